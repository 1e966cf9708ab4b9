"""The trained trees over the features in `quality.py`."""

# The F1 to expect of a selection.
QUALITY_TREES = """
result.best_f1 <= 0.91
 page.confidence <= 0.68
  type.product <= 0.02
   result.recall <= 0.75
    +90
    +100
   page.best_guess <= 0.83
    +90
    +97
  +101
 +107

result.best_f1 <= 0.77
 page.title_match <= 2
  -14
  -8
 result.best_f1 <= 0.93
  result.best_f1 <= 0.85
   -5
   result.f1 <= 0.79
    -8
    -1
  +3

result.doubtful <= 1
 result.doubtful <= 0.16
  +3
  result.best_f1 <= 0.94
   result.best_f1 <= 0.81
    page.title_match <= 0
     -14
     -5
    -1
   +2
 -6

result.best_f1 <= 0.89
 result.holes <= 0.091
  page.title_match <= 1
   -5
   -1
  page.mean <= 0.48
   -6
   -3
 result.holes <= 0.066
  +3
  +0

result.best_f1 <= 0.89
 type.collection <= 0.004
  -2
  result.styles <= 2
   -12
   result.holes <= 0.049
    -1
    -5
 result.best_f1 <= 0.97
  +1
  +3

result.best_f1 <= 0.95
 result.best_f1 <= 0.77
  -5
  type.collection <= 0.004
   +0
   page.mean <= 0.073
    -11
    result.run_size <= 18
     -10
     -2
 +3

result.best_f1 <= 0.77
 -4
 result.doubt <= 0.13
  result.best_f1 <= 0.97
   result.best_f1 <= 0.93
    -1
    +2
   +3
  result.doubt <= 0.28
   -1
   -3

result.precision <= 0.87
 result.f1 <= 0.66
  result.repeated <= 0.015
   -8
   -4
  -1
 result.recall <= 0.92
  page.title_match <= 0
   -11
   +0
  +3

result.holes <= 0.091
 result.precision <= 0.87
  type.product <= 0.008
   +0
   -2
  +2
 type.collection <= 0.015
  result.recall <= 0.92
   -3
   +0
  -3

result.best_f1 <= 0.89
 result.holes <= 0.17
  page.mass <= 160
   -8
   result.structure <= -1
    +0
    -2
  -3
 type.article <= 0.34
  +0
  +2

result.f1 <= 0.88
 result.precision <= 0.67
  result.precision <= 0.37
   -7
   -3
  -1
 result.best_f1 <= 0.95
  result.paragraphs <= 0.074
   -5
   +1
  +3

result.f1 <= 0.95
 result.recall <= 0.84
  result.first_guess <= 0.81
   type.collection <= 0.004
    -1
    -3
   +0
  type.discussion <= 0.007
   +0
   -1
 +3

result.doubt <= 0.2
 result.doubt <= 0.088
  result.doubtful <= 0.06
   +3
   +1
  result.lost_headings <= 5
   +0
   -3
 type.product <= 0.005
  -1
  -2

result.precision <= 0.92
 result.recall <= 0.75
  result.repeated <= 0.015
   -5
   -1
  page.size <= 1300
   type.listing <= 0.025
    +1
    -6
   +0
 +2

result.doubtful <= 0.19
 result.first_guess <= 0.77
  type.collection <= 0.35
   result.linked <= 0.21
    +0
    -18
   -14
  +2
 result.precision <= 0.71
  -2
  +0

result.precision <= 0.95
 result.doubt <= 0.24
  result.holes <= 0.091
   +1
   -1
  result.styles <= 1
   -5
   result.holes <= 0.41
    -1
    -3
 +3

result.doubt <= 0.2
 result.holes <= 0.066
  result.doubtful <= 0.027
   +3
   type.product <= 0.012
    +1
    -1
  +0
 result.first_guess <= 0.85
  -1
  +0

result.doubt <= 0.054
 +2
 result.precision <= 0.89
  result.precision <= 0.37
   -5
   -1
  result.lost_headings <= 3
   +1
   page.size <= 24000
    -1
    -11

result.best_f1 <= 0.95
 result.holes <= 0.41
  type.discussion <= 0.013
   type.collection <= 0.029
    result.holes <= 0.035
     +1
     +0
    -1
   -1
  -2
 +2

result.doubt <= 0.054
 +2
 result.lost_headings <= 3
  result.doubt <= 0.24
   +1
   -1
  page.confidence <= 0.88
   -1
   result.has_lead <= -1
    -1
    -8

result.f1 <= 0.96
 type.product <= 0.27
  type.collection <= 0.35
   result.holes <= 0.091
    +1
    -1
   type.service <= 0.007
    +0
    -3
  -2
 +2

result.doubt <= 0.088
 +2
 type.collection <= 0.003
  result.holes <= 0.26
   +1
   page.prices <= 1
    +0
    -3
  page.size <= 640
   -5
   -1

result.best_f1 <= 0.95
 type.collection <= 0.004
  result.size_share <= 0.97
   +0
   result.structure <= 0.34
    +0
    -16
  -1
 result.recall <= 0.75
  -9
  +2

result.f1 <= 0.82
 -1
 result.f1 <= 0.92
  type.product <= 0.27
   +0
   page.size <= 12000
    -1
    page.size <= 21000
     +2
     -16
  +1

type.article <= 0.84
 result.lost_headings <= 3
  +0
  page.mass <= 7200
   -1
   -2
 result.recall <= 0.9
  result.holes <= 0.001
   +3
   -2
  +1

result.lost_headings <= 1
 result.type_score <= 0.83
  +0
  result.styles <= 8
   +1
   +0
 result.holes <= 0.26
  page.has_lead <= 0
   +1
   -2
  -1

result.doubt <= 0.044
 +2
 result.holes <= 0.12
  result.precision <= 0.96
   type.documentation <= 0.27
    +0
    +1
   +2
  page.main_mean <= 0.93
   -1
   -8

result.f1 <= 0.96
 type.product <= 0.008
  +0
  result.f1 <= 0.66
   -2
   result.paragraphs <= 0.24
    page.mean <= 0.17
     +1
     -2
    +0
 +2

type.collection <= 0.001
 result.doubt <= 0.039
  +2
  +0
 type.documentation <= 0.27
  result.holes <= 0.12
   +0
   result.in_units <= 0.11
    -2
    +0
  +2

result.holes <= 0.41
 result.doubtful <= 0.073
  page.confidence <= 0.68
   result.in_units <= 0.86
    +1
    -7
   +2
  +0
 result.in_units <= 0.86
  -2
  +1

result.lost_headings <= 0
 result.doubtful <= 0.049
  result.first_guess <= 0.53
   -7
   +2
  +0
 result.first_guess <= 0.17
  -5
  result.styles <= 5
   +1
   -1

result.precision <= 0.97
 result.f1 <= 0.82
  -1
  type.product <= 0.012
   +1
   page.prices <= 37
    result.size_share <= 0.9
     -1
     +3
    -3
 +2

result.f1 <= 0.94
 page.prices <= 0
  +0
  result.f1 <= 0.66
   result.doubt <= 0.28
    -7
    page.prices <= 9
     -3
     +0
   +0
 +1

result.precision <= 0.71
 -1
 result.precision <= 0.96
  page.confidence <= 0.23
   -5
   page.size <= 640
    page.title_match <= 0
     +3
     -10
    +0
  +2

result.holes <= 0.26
 type.article <= 0.84
  page.main_mean <= 0.2
   result.in_units <= 0
    -6
    +1
   +0
  +1
 result.doubtful <= 0.72
  -2
  -1

result.size <= 330
 -3
 result.lost_headings <= 0
  result.paragraphs <= 0.63
   type.product <= 0.27
    +0
    result.linked <= 0.024
     -1
     -5
   +1
  +0

result.best_f1 <= 0.94
 page.mass <= 8200
  +0
  result.structure <= 0.85
   type.collection <= 0.001
    +1
    -1
   page.best_guess <= 0.95
    -9
    -2
 +1

result.size <= 13000
 +0
 result.has_lead <= -1
  page.best_guess <= 0.96
   +1
   result.doubt <= 0.15
    +0
    -3
  result.styles <= 4
   +2
   -3

result.precision <= 0.37
 type.listing <= 0.041
  -6
  -1
 result.paragraphs <= 0.24
  result.in_units <= 0.11
   result.first_guess <= 0.17
    -6
    -1
   +0
  +0

result.f1 <= 0.66
 result.repeated <= 0.005
  result.linked <= 0.15
   -4
   +0
  result.styles <= 5
   +2
   -1
 result.doubt <= 0.044
  +1
  +0

result.doubt <= 0.049
 page.size <= 36000
  +1
  -9
 type.product <= 0.27
  +0
  result.size <= 13000
   page.main_mean <= 0.61
    -2
    +1
   -9

result.doubt <= 0.039
 +2
 type.listing <= 0.025
  result.lost_headings <= 0
   +1
   +0
  type.service <= 0.017
   +0
   page.size <= 10000
    -1
    +0

result.f1 <= 0.66
 -1
 result.precision <= 0.97
  type.documentation <= 0.012
   result.lost_prose <= 0.2
    +0
    result.in_units <= 0.86
     +0
     +2
   +1
  +2

result.holes <= 0.26
 +0
 result.in_units <= 0.86
  result.best_f1 <= 0.89
   -1
   type.collection <= 0.008
    -1
    -9
  page.prices <= 0
   +1
   -1

page.mass <= 2900
 +0
 page.mass <= 5700
  +1
  result.in_units <= 0.11
   page.mass <= 8200
    +1
    +0
   result.precision <= 0.67
    -3
    +0

result.precision <= 0.98
 result.precision <= 0.96
  page.mass <= 160
   -3
   page.best_guess <= 0.41
    +2
    result.precision <= 0.37
     -3
     +0
  +1
 +3

type.article <= 0.84
 +0
 result.recall <= 0.96
  result.has_lead <= -1
   +1
   result.precision <= 0.95
    result.lost_headings <= 5
     -1
     -5
    +1
  +1

result.f1 <= 0.96
 page.prices <= 0
  type.documentation <= 0.27
   +0
   result.lost_headings <= 0
    +2
    page.main_mean <= 0.81
     +1
     -13
  +0
 +1

page.mass <= 160
 -3
 page.mass <= 8200
  +0
  result.run_size <= 91
   -3
   page.has_lead <= 0
    +1
    result.best_f1 <= 0.81
     -3
     -1

page.best_guess <= 0.96
 +0
 page.size <= 21000
  type.collection <= 0.015
   +0
   -1
  result.lost_headings <= 1
   +0
   result.has_lead <= -1
    -1
    -7

page.size <= 28000
 +0
 result.has_lead <= -1
  result.run_size <= 100
   -2
   +1
  result.run_size <= 220
   -1
   result.run_size <= 290
    +0
    -7

type.documentation <= 0.27
 result.f1 <= 0.98
  +0
  +1
 page.size <= 15000
  result.doubtful <= 0
   -12
   +2
  result.run_size <= 420
   +0
   -10

type.documentation <= 0.012
 result.f1 <= 0.97
  +0
  +1
 result.f1 <= 0.79
  result.linked <= 0.051
   +2
   -1
  page.mean <= 0.073
   -7
   +1

result.doubt <= 0.021
 +2
 result.size <= 330
  result.size_share <= 0.31
   result.paragraphs <= 0.68
    -2
    -4
   +0
  page.mean <= 0.45
   +0
   +0

result.precision <= 0.37
 result.run_size <= 130
  -1
  -5
 type.collection <= 0.001
  +0
  result.styles <= 15
   result.size_share <= 0.9
    +0
    +1
   +0

result.doubt <= 0.021
 +2
 result.size <= 30000
  result.precision <= 0.96
   result.precision <= 0.67
    -1
    +0
   +1
  page.confidence <= 0.68
   +4
   -2

result.paragraphs <= 0.76
 type.discussion <= 0.007
  page.has_lead <= 0
   +0
   page.size <= 21000
    result.holes <= 0.091
     +1
     -3
    -4
  +0
 +0

result.f1 <= 0.97
 page.size <= 28000
  +0
  result.paragraphs <= 0.68
   -2
   type.article <= 0.035
    page.mean <= 0.81
     +0
     -6
    +2
 +1

result.precision <= 0.97
 result.linked <= 0.01
  page.mass <= 5000
   +0
   -1
  +0
 result.styles <= 3
  +2
  result.size <= 30000
   +0
   -20

result.run_size <= 18
 result.paragraphs <= 0.35
  result.repeated <= 0.12
   -5
   -1
  +3
 result.lost_prose <= 0.15
  result.paragraphs <= 0.76
   +0
   +0
  +0

result.size <= 13000
 +0
 result.structure <= 0.85
  result.lost_prose <= 0
   +2
   -1
  result.linked <= 0.11
   result.linked <= 0.033
    -8
    -3
   +0

result.f1 <= 0.45
 result.structure <= 0.34
  -3
  -1
 type.product <= 0.033
  result.size <= 13000
   +0
   result.has_lead <= -1
    +0
    -2
  +0

page.mass <= 8200
 +0
 result.styles <= 4
  +2
  result.structure <= 0.34
   result.paragraphs <= 0.35
    -2
    page.best_guess <= 0.96
     +2
     -1
   -2

type.product <= 0.002
 type.collection <= 0.35
  result.f1 <= 0.45
   -2
   +0
  +4
 page.mean <= 0.073
  result.repeated <= 0.008
   -6
   +2
  +0

page.size <= 1300
 result.in_units <= 0.11
  page.title_match <= 2
   -1
   type.listing <= 0.011
    +0
    result.paragraphs <= 0.24
     -11
     -1
  +2
 +0

type.documentation <= 0.082
 page.prices <= 37
  +0
  result.recall <= 0.98
   +0
   result.linked <= 0.024
    -6
    +1
 page.prices <= 37
  +0
  +4

type.documentation <= 0.012
 result.lost_prose <= 0.2
  +0
  +0
 result.size_share <= 0.44
  page.title_match <= 1
   -4
   +0
  page.mean <= 0.073
   -6
   +1

result.size <= 13000
 page.mean <= 0.48
  +0
  +1
 page.best_guess <= 0.96
  result.in_units <= 0.86
   +2
   type.collection <= 0.003
    -5
    +1
  -1

result.precision <= 0.98
 result.size <= 15000
  +0
  page.main_mean <= 0.85
   result.type_score <= 0.75
    result.run_size <= 130
     +3
     -1
    -1
   +0
 +2

type.documentation <= 0.082
 +0
 result.run_size <= 420
  type.discussion <= 0.037
   result.doubtful <= 0.09
    -1
    +1
   +2
  result.best_f1 <= 0.71
   -5
   +0

type.documentation <= 0.012
 page.best_guess <= 0.41
  +2
  page.best_guess <= 0.98
   result.size_share <= 0.97
    +0
    result.run_size <= 290
     +3
     -11
   -1
 +0

result.first_guess <= 0.79
 page.best_guess <= 0.96
  result.styles <= 22
   +0
   +1
  type.product <= 0.003
   -3
   -1
 result.lost_headings <= 3
  +1
  +0

page.mean <= 0.41
 result.precision <= 0.95
  result.run_size <= 140
   result.in_units <= 0.11
    -1
    type.service <= 0.007
     +1
     +0
   -1
  +3
 +0

result.first_guess <= 0.79
 type.service <= 0.6
  page.confidence <= 0.82
   result.linked <= 0.013
    -1
    +0
   result.best_f1 <= 0.85
    -7
    -1
  +1
 +0

type.product <= 0.27
 +0
 result.best_f1 <= 0.71
  result.lost_prose <= 0.2
   -4
   +0
  page.mass <= 12000
   result.repeated <= 0.023
    +0
    +2
   -5

result.f1 <= 0.97
 +0
 result.size <= 30000
  result.styles <= 9
   +1
   page.has_lead <= 0
    type.documentation <= 0.96
     -3
     +3
    -15
  -7

result.run_size <= 18
 result.precision <= 0.57
  +2
  result.repeated <= 0.12
   -6
   -1
 result.lost_prose <= 0.2
  result.precision <= 0.71
   +0
   +0
  +0

type.documentation <= 0.012
 result.f1 <= 0.97
  result.styles <= 15
   +0
   +0
  result.size <= 30000
   +1
   -6
 page.confidence <= 0.23
  -3
  +1

result.holes <= 0.26
 +0
 result.doubtful <= 0.72
  type.collection <= 0.004
   type.discussion <= 0.037
    -2
    +0
   type.discussion <= 0.009
    -5
    -1
  +0

result.lost_headings <= 0
 +0
 result.lost_prose <= 0.017
  type.listing <= 0.088
   result.lost_headings <= 5
    +0
    -2
   result.lost_headings <= 9
    -4
    +1
  +0

result.holes <= 0.26
 result.lost_prose <= 0.15
  +0
  +1
 type.discussion <= 0.019
  page.has_lead <= 0
   +0
   -2
  page.has_lead <= 0
   +0
   +2

page.mass <= 2900
 type.collection <= 0.004
  +0
  -1
 result.size <= 13000
  +0
  result.styles <= 8
   +0
   result.lost_prose <= 0.04
    +0
    -2

result.size <= 330
 result.precision <= 0.87
  +0
  -5
 result.lost_headings <= 0
  +0
  page.best_guess <= 0.97
   +0
   result.precision <= 0.67
    -3
    +0

type.service <= 0.6
 type.product <= 0.27
  +0
  result.size <= 13000
   result.linked <= 0.01
    +1
    page.mass <= 7200
     -2
     +1
   -5
 +0

result.size <= 3200
 type.service <= 0.002
  result.structure <= 0.85
   +0
   +2
  result.styles <= 2
   result.lost_prose <= 0.008
    +0
    -4
   +0
 +0

type.listing <= 0.001
 +0
 page.best_guess <= 0.98
  +0
  type.collection <= 0.015
   result.lost_headings <= 3
    result.linked <= 0
     -5
     +1
    -2
   -2

type.documentation <= 0.006
 result.best_f1 <= 0.87
  page.mean <= 0.45
   +0
   +1
  +0
 page.mass <= 840
  -1
  result.repeated <= 0
   +1
   +0

result.f1 <= 0.98
 result.precision <= 0.67
  result.paragraphs <= 0.51
   result.structure <= 0.34
    -1
    +1
   type.service <= 0.029
    -2
    +0
  +0
 +1

result.f1 <= 0.45
 result.styles <= 7
  -4
  +0
 result.holes <= 0.26
  +0
  result.doubtful <= 0.6
   -2
   type.article <= 0.003
    -1
    +1

type.documentation <= 0.012
 page.size <= 36000
  +0
  result.doubt <= 0.42
   result.run_size <= 290
    result.run_size <= 160
     -4
     +1
    -4
   +1
 +0

page.best_guess <= 0.95
 page.best_guess <= 0.93
  +0
  result.linked <= 0.038
   +2
   type.discussion <= 0.019
    result.run_size <= 140
     +2
     -3
    -2
 +0

result.paragraphs <= 0.24
 type.collection <= 0.003
  +1
  result.structure <= -1
   -2
   page.has_lead <= 0
    result.in_units <= 0
     -5
     +0
    +2
 +0

page.best_guess <= 0.98
 +0
 result.lost_headings <= 5
  result.linked <= 0.017
   -1
   type.discussion <= 0.019
    result.linked <= 0.033
     +1
     -1
    +2
  -2

result.doubt <= 0.021
 +2
 result.f1 <= 0.45
  -1
  result.best_f1 <= 0.87
   result.best_f1 <= 0.85
    +0
    +1
   page.prices <= 21
    +0
    -1

result.holes <= 0.41
 page.best_guess <= 0.95
  +0
  +0
 result.in_units <= 0.86
  result.lost_prose <= 0.059
   type.article <= 0.017
    -1
    -3
   +0
  +1

result.linked <= 0.01
 result.size <= 9000
  page.confidence <= 0.45
   -2
   result.first_guess <= 0.6
    +2
    page.prices <= 6
     +0
     +1
  -1
 +0

result.lost_prose <= 0.2
 +0
 result.best_f1 <= 0.71
  +1
  result.type_score <= 0.75
   page.has_lead <= 0
    result.paragraphs <= 0.97
     -1
     -6
    +1
   +0

page.best_guess <= 0.97
 +0
 result.linked <= 0.15
  result.paragraphs <= 0.76
   result.f1 <= 0.9
    type.listing <= 0.011
     +1
     -1
    -1
   +0
  -3

type.documentation <= 0.27
 +0
 page.best_guess <= 0.89
  result.styles <= 5
   +6
   +1
  page.has_lead <= 0
   +1
   result.doubt <= 0.088
    -5
    +0

page.title_match <= 2
 result.size <= 2300
  type.service <= 0.1
   result.paragraphs <= 0.89
    +1
    -3
   result.doubtful <= 0.06
    +3
    -3
  +1
 +0
"""
