"""The trained trees over the features in `choice.py`."""

# The F1 to expect of a selection.
QUALITY_TREES = """
result.doubt <= 0.2
 result.doubt <= 0.094
  +111
  +106
 page.mean <= 0.42
  page.size <= 1900
   +74
   +92
  +99

result.doubtful <= 0.81
 result.doubtful <= 0.18
  +5
  result.structure <= -1
   +1
   -6
 page.confidence <= 0.22
  -23
  -9

result.holes <= 0.14
 page.mass <= 160
  -20
  result.best_score <= 0.97
   -1
   +4
 result.holes <= 1.5
  -6
  -21

result.holes <= 0.083
 page.mass <= 160
  -14
  result.wording <= 17
   +0
   +4
 result.wording <= -0.4
  -10
  -3

result.doubtful <= 0.38
 result.precision <= 0.91
  +0
  +5
 result.variety <= 0.66
  page.prices <= 1
   -1
   -4
  -8

result.f1 <= 0.9
 result.f1 <= 0.72
  result.lost_headings <= 0
   -3
   -8
  -2
 result.f1 <= 0.94
  +1
  +5

result.doubt <= 0.15
 result.f1 <= 0.94
  +1
  +4
 page.prices <= 99
  result.f1 <= 0.72
   -5
   -1
  -12

result.threshold <= 0.5
 type.product <= 0.02
  result.described <= 0
   +3
   -1
  result.described <= 0.4
   -7
   -3
 +4

result.doubt <= 0.15
 result.wording <= 19
  +1
  +4
 type.collection <= 0.012
  type.article <= 0
   -4
   +0
  -4

result.doubtful <= 0.14
 +4
 type.collection <= 0.012
  type.collection <= 0
   -4
   result.lost_headings <= 0
    +2
    -1
  -3

result.f1 <= 0.94
 page.mass <= 160
  -8
  result.f1 <= 0.8
   -2
   +0
 result.threshold <= 0.37
  -2
  +4

result.f1 <= 0.94
 type.documentation <= 0.16
  result.holes <= 1.5
   -1
   -6
  +3
 result.threshold <= 0.36
  -12
  +3

result.threshold <= 0.5
 result.threshold <= 0.25
  -8
  result.described <= 0
   +1
   -1
 result.doubtful <= 0.09
  +4
  +1

result.doubtful <= 0.14
 page.size <= 1900
  -4
  +3
 result.variety <= 0.66
  page.size <= 3500
   +4
   +0
  -3

result.f1 <= 0.96
 page.mass <= 160
  -6
  result.lost_headings <= 2
   +0
   page.best_guess <= 0.98
    -1
    -8
 +3

result.f1 <= 0.96
 type.product <= 0.02
  type.listing <= 0.024
   +1
   -1
  -2
 result.doubt <= 0.014
  -7
  +3

type.collection <= 0.012
 result.precision <= 0.96
  result.precision <= 0.64
   -2
   +1
  +4
 result.paragraphs <= 0.97
  -1
  -7

result.threshold <= 0.5
 result.threshold <= 0.25
  -6
  type.documentation <= 0.16
   page.mass <= 160
    -6
    +0
   +3
 +2

result.variety <= 0.66
 result.lost_headings <= 0
  +1
  -1
 result.described <= 0.56
  type.service <= 0.015
   +0
   -6
  +1

result.precision <= 0.94
 result.described <= 0
  result.f1 <= 0.72
   -2
   +3
  -1
 result.precision <= 0.99
  +2
  -16

result.wording <= 20
 +0
 result.recall <= 0.95
  result.doubt <= 0.35
   -2
   +5
  result.threshold <= 0.34
   -7
   +3

result.paragraphs <= 0.3
 result.variety <= 0.66
  page.mass <= 9100
   +1
   -4
  -4
 result.threshold <= 0.25
  -7
  +1

type.product <= 0.02
 result.precision <= 0.97
  result.described <= 0
   +2
   +0
  +4
 result.described <= 0.79
  -2
  +1

result.variety <= 0.38
 type.documentation <= 0.004
  type.discussion <= 0.11
   -2
   -8
  +2
 result.variety <= 0.61
  +1
  -1

page.prices <= 99
 result.threshold <= 0.25
  -4
  result.f1 <= 0.97
   result.threshold <= 0.36
    +1
    -1
   +3
 -4

result.wording <= 24
 result.described <= 0
  result.f1 <= 0.72
   -2
   page.main_mean <= 0.18
    -6
    +3
  +0
 +2

result.variety <= 0.38
 -1
 result.variety <= 0.58
  page.mass <= 1400
   +5
   +1
  result.paragraphs <= 0.3
   -2
   +0

page.size <= 30000
 type.article <= 0.68
  +0
  +1
 page.best_guess <= 0.98
  -1
  page.main_mean <= 0.85
   -11
   -1

result.described <= 0
 result.f1 <= 0.72
  -2
  +3
 result.described <= 0.56
  page.size <= 1900
   -7
   -1
  +0

page.prices <= 99
 result.precision <= 0.64
  result.best_score <= 0.94
   +0
   -5
  result.wording <= -19
   -5
   +0
 -3

page.size <= 30000
 +0
 result.variety <= 0.49
  page.has_lead <= 0
   result.wording <= 12
    -7
    +0
   -6
  +3

type.product <= 0.02
 +0
 page.best_guess <= 0.97
  page.mass <= 3700
   -1
   +2
  page.size <= 15000
   -1
   -7

result.paragraphs <= 0.67
 result.threshold <= 0.38
  +0
  -1
 type.discussion <= 0.008
  +1
  page.title_match <= 0
   -7
   +0

result.variety <= 0.38
 page.has_lead <= 0
  +0
  result.f1 <= 0.92
   -2
   type.article <= 0.23
    -20
    -3
 +0

result.holes <= 0.083
 +1
 page.size <= 6300
  +1
  result.precision <= 0.91
   -1
   result.variety <= 0.47
    -15
    -1

result.wording <= 24
 page.prices <= 99
  result.paragraphs <= 0.3
   -1
   +0
  -4
 page.prices <= 0
  +3
  +0

result.variety <= 0.61
 page.size <= 3500
  result.variety <= 0.38
   -4
   +5
  page.size <= 30000
   +0
   -1
 -1

result.described <= 0
 page.main_mean <= 0.18
  -5
  result.recall <= 0.98
   result.best_score <= 0.98
    +1
    -4
   +4
 +0

result.wording <= 24
 result.threshold <= 0.36
  +0
  -1
 result.lost_headings <= 0
  page.confidence <= 0.85
   +5
   +1
  -1

result.threshold <= 0.25
 -2
 result.f1 <= 0.98
  page.best_guess <= 0.96
   result.paragraphs <= 0.041
    -1
    +1
   -1
  +3

result.described <= 0
 +1
 result.described <= 0.56
  type.discussion <= 0.008
   +0
   page.title_match <= 1
    -9
    -2
  +0

page.size <= 65000
 result.holes <= 0.083
  +0
  page.main_mean <= 0.83
   +0
   type.listing <= 0.009
    -1
    -6
 -4

result.variety <= 0.58
 page.mass <= 770
  +4
  +0
 result.wording <= -0.4
  result.doubtful <= 0.81
   +2
   -3
  +0

page.best_guess <= 0.91
 +0
 type.collection <= 0.012
  result.doubtful <= 0
   +5
   +0
  type.collection <= 0.084
   -3
   +0

result.holes <= 1.5
 result.best_score <= 0.68
  +2
  type.listing <= 0.024
   +0
   result.doubt <= 0.075
    -5
    +0
 -2
"""
