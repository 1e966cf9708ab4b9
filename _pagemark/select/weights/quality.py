"""The trained trees over the features in `choice.py`."""

# The F1 to expect of a selection.
QUALITY_TREES = """
result.holes <= 0.085
 type.collection <= 0.11
  result.best_f1 <= 0.91
   +102
   +110
  +95
 result.doubtful <= 0.81
  +101
  +87

page.confidence <= 0.72
 result.f1 <= 0.9
  type.documentation <= 0.15
   -11
   +3
  +3
 result.doubtful <= 0.26
  +5
  -2

result.best_f1 <= 0.88
 page.size <= 1900
  page.mean <= 0.24
   -30
   -9
  -6
 result.best_f1 <= 0.93
  -1
  +5

result.best_f1 <= 0.91
 result.recall <= 0.82
  -8
  page.mass <= 160
   -25
   type.collection <= 0.014
    -1
    -5
 +4

result.best_f1 <= 0.95
 page.main_mean <= 0.67
  result.lost_headings <= 0
   type.collection <= 0.11
    +0
    -7
   -7
  +0
 +5

result.best_f1 <= 0.88
 -3
 page.mean <= 0.074
  -23
  type.collection <= 0.014
   +4
   page.prices <= 22
    -1
    -18

type.article <= 0.71
 page.confidence <= 0.53
  result.styles <= 1
   -20
   -4
  -1
 result.best_f1 <= 0.94
  +0
  +5

result.f1 <= 0.92
 result.precision <= 0.8
  result.size <= 3200
   -5
   -1
  +0
 result.doubtful <= 0.09
  +5
  +1

result.precision <= 0.94
 result.holes <= 0.31
  +0
  type.product <= 0.008
   -2
   -6
 page.size <= 640
  -20
  +5

result.f1 <= 0.94
 type.collection <= 0.11
  result.holes <= 0.14
   result.best_f1 <= 0.96
    +1
    -13
   -2
  -4
 +4

result.doubtful <= 0.18
 +3
 type.collection <= 0.11
  +0
  result.size <= 1000
   result.f1 <= 0.85
    -6
    -19
   -2

result.f1 <= 0.96
 result.first_guess <= 0.49
  result.f1 <= 0.41
   -10
   result.styles <= 1
    -11
    -1
  +0
 +4

result.recall <= 0.95
 -1
 type.documentation <= 0
  -26
  result.type_score <= 0.76
   page.confidence <= 0.22
    -10
    -1
   +2

result.doubtful <= 0.18
 type.article <= 0.71
  +0
  +4
 result.lost_headings <= 1
  result.styles <= 4
   -2
   +1
  -2

result.precision <= 0.88
 result.type_score <= 0.97
  -1
  +0
 result.doubt <= 0.014
  type.collection <= 0.004
   +6
   -39
  +2

result.precision <= 0.64
 -3
 result.precision <= 0.94
  result.paragraphs <= 0.29
   page.best_guess <= 0.93
    +0
    -5
   +1
  +3

result.first_guess <= 0.49
 -2
 result.holes <= 0.14
  page.size <= 640
   -13
   result.doubtful <= 0.09
    +3
    +1
  -1

result.precision <= 0.38
 -7
 result.holes <= 0.31
  result.holes <= 0.005
   page.title_match <= 0
    -2
    +2
   +0
  -1

type.listing <= 0.01
 type.product <= 0.019
  +1
  page.best_guess <= 0.95
   +0
   -4
 result.holes <= 0.085
  +0
  -2

result.lost_headings <= 0
 type.service <= 0.015
  +2
  result.doubt <= 0.014
   -13
   result.has_lead <= -1
    -1
    +3
 -1

result.doubtful <= 0.04
 type.collection <= 0.014
  +4
  page.main_mean <= 0.85
   result.paragraphs <= 0.82
    +8
    -18
   +4
 +0

type.collection <= 0.004
 result.doubtful <= 0.023
  +4
  type.discussion <= 0
   -2
   +1
 type.discussion <= 0.09
  +0
  -3

type.product <= 0.019
 result.structure <= -1
  +1
  result.linked <= 0.056
   result.repeated <= 0.003
    -7
    -1
   +0
 -1

result.f1 <= 0.72
 result.lost_prose <= 0.24
  -4
  +1
 result.size <= 13000
  +1
  type.collection <= 0
   -18
   -1

result.lost_headings <= 5
 +0
 page.best_guess <= 0.97
  result.recall <= 0.4
   -6
   +0
  result.size <= 24000
   -4
   -18

type.documentation <= 0.15
 result.structure <= -1
  +0
  -1
 page.best_guess <= 0.91
  +5
  page.has_lead <= 0
   +1
   -4

result.precision <= 0.96
 result.run_size <= 150
  result.precision <= 0.64
   -1
   +1
  -1
 result.run_size <= 94
  -15
  +3

result.size <= 10000
 result.size <= 3200
  -1
  +1
 result.structure <= -1
  +0
  type.product <= 0.004
   -8
   +1

type.product <= 0.019
 +0
 page.best_guess <= 0.97
  +0
  result.lost_headings <= 5
   result.size <= 13000
    +0
    -11
   -11

result.holes <= 0.31
 +0
 type.product <= 0.019
  result.type_score <= 0.98
   result.lost_headings <= 1
    +2
    -3
   +3
  -2

result.doubtful <= 0.04
 result.structure <= -1
  result.first_guess <= 0.84
   result.best_f1 <= 0.98
    +6
    -9
   +3
  -7
 +0

result.precision <= 0.64
 result.precision <= 0.38
  -5
  type.documentation <= 0.001
   -2
   result.structure <= 0.88
    +3
    -4
 +0

result.precision <= 0.38
 -4
 page.mass <= 160
  result.run_size <= 19
   +2
   page.title_match <= 1
    -11
    +0
  +0

page.prices <= 0
 +1
 result.precision <= 0.93
  result.run_size <= 350
   -1
   result.first_guess <= 0.84
    +2
    -16
  +2

page.best_guess <= 0.95
 +0
 result.run_size <= 49
  -5
  type.collection <= 0.014
   +0
   result.first_guess <= 0.77
    -5
    -1

result.size <= 17000
 +0
 page.has_lead <= 0
  result.linked <= 0.007
   type.article <= 0
    -22
    -1
   +2
  -7

result.doubtful <= 0.023
 page.mean <= 0.7
  +4
  type.service <= 0.001
   +3
   page.mass <= 770
    -9
    +1
 +0

result.run_size <= 19
 result.paragraphs <= 0
  -7
  +0
 result.size <= 10000
  +0
  result.structure <= 0.88
   +0
   -6

result.size <= 2400
 result.in_units <= 0
  -1
  result.styles <= 3
   +7
   +0
 page.best_guess <= 0.96
  +1
  -1

type.documentation <= 0.15
 page.size <= 1900
  result.repeated <= 0.008
   result.linked <= 0.056
    -1
    -9
   +1
  +0
 +2

result.f1 <= 0.97
 +0
 page.main_mean <= 0.85
  result.type_score <= 0.98
   result.paragraphs <= 0.82
    +1
    -11
   +3
  +3

type.discussion <= 0.008
 +0
 type.service <= 0.049
  +0
  result.lost_prose <= 0.24
   -1
   result.linked <= 0.007
    -18
    -4

type.documentation <= 0.001
 result.paragraphs <= 0.97
  -1
  +2
 page.has_lead <= 0
  result.first_guess <= 0.16
   -6
   +1
  +2

result.doubtful <= 0.04
 result.structure <= 0.88
  page.mass <= 1400
   type.collection <= 0.004
    +6
    -2
   +3
  -10
 +0

type.product <= 0.019
 result.precision <= 0.96
  result.size <= 8200
   result.run_size <= 19
    -5
    +1
   -1
  +2
 +0

page.best_guess <= 0.96
 result.size <= 1000
  result.precision <= 0.38
   -8
   result.doubt <= 0.014
    -14
    +0
  +1
 -1

page.best_guess <= 0.95
 +0
 result.run_size <= 350
  +0
  type.product <= 0.004
   type.collection <= 0.001
    -2
    -20
   +5

type.documentation <= 0.004
 +0
 type.service <= 0.049
  result.holes <= 0.31
   page.confidence <= 0.22
    -8
    +2
   -2
  +0

page.best_guess <= 0.97
 +0
 page.main_mean <= 0.77
  result.run_size <= 210
   -1
   type.article <= 0.28
    -16
    -3
  +0

type.documentation <= 0.15
 result.doubtful <= 0.061
  +1
  page.size <= 640
   -10
   +0
 page.best_guess <= 0.39
  +13
  +1
"""
