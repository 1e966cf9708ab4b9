"""The trained trees over the features in `bodies.py`."""

# Whether a series of boxes are the bodies of posts.
POST_TREES = """
series.mean <= 0.53
 series.mass_share <= 0.036
  -88
  series.linked <= 0.081
   -75
   -86
 series.name_below <= 0.57
  series.median_size <= 2500
   -77
   -86
  series.ends_in_repeat <= 0.8
   series.mass_share <= 0.067
    -76
    -53
   -74

series.conversation <= 0.33
 series.linked <= 0.15
  series.prose_share_within <= 0.19
   -7
   series.named_comment <= 0
    series.linked <= 0.051
     series.prose_share_within <= 0.99
      +0
      +6
     -1
    +23
  -8
 series.linked <= 0.025
  +25
  +14

series.linked <= 0.12
 series.date_above <= 0.62
  series.linked <= 0
   -5
   +0
  series.ends_in_repeat <= 0.33
   series.linked <= 0.051
    +14
    +5
   series.linked <= 0
    -4
    +3
 series.linked <= 0.21
  -3
  -8

series.prose_share_within <= 0.19
 -7
 series.date_above <= 0.62
  series.median_size <= 2500
   series.median_size <= 300
    -3
    +2
   -7
  series.prose_beside <= 0.28
   series.median_size <= 2500
    series.ends_in_repeat <= 0.5
     +13
     +5
    -3
   -1

series.conversation <= 0.33
 series.prose_share_within <= 0.006
  -8
  series.prose_just_below <= 0
   series.dash_below <= 0.67
    series.discussion <= 0.74
     +3
     -1
    +16
   -4
 series.like_openings <= 0.88
  series.date_inside <= 0.71
   +14
   +2
  -1

series.last_score <= 0.31
 series.prose_share <= 0.044
  -8
  series.date_above <= 0
   series.count <= 5
    -7
    +0
   +0
 series.prose_share <= 0.019
  -7
  series.name_above <= 0.8
   series.date_above <= 0.62
    +0
    +7
   +10

series.mean <= 0.37
 series.share_of_look <= 0.29
  +0
  -6
 series.linked <= 0.081
  series.prose_share_within <= 0.52
   series.share_of_look <= 0.5
    +4
    -5
   series.like_openings <= 0.88
    +7
    +2
  series.per_date <= 0.18
   -4
   +1

series.linked <= 0.15
 series.date_beside <= 0.71
  series.prose_beside <= 0.5
   series.runs <= 12
    series.prose_share_within <= 0.006
     -7
     +3
    -7
   -5
  series.prose_beside <= 0
   series.prose_share_within <= 0.006
    -6
    +10
   +2
 -6

series.last_score <= 0.31
 series.mean <= 0.12
  -8
  series.from_title <= 8
   series.mean <= 0.75
    -5
    +2
   +1
 series.is_paragraph <= 0
  series.date_inside <= 0.71
   series.prose_just_below <= 0.6
    +9
    -2
   +1
  -2

series.mass_share <= 0.036
 -6
 series.runs <= 33
  series.is_copy <= 0
   series.linked <= 0.15
    series.runs <= 1
     +2
     series.like_openings <= 0.33
      +10
      +3
    -2
   series.runs <= 1
    -6
    +1
  -8

series.prose_share <= 0.044
 -6
 series.date_beside <= 0.29
  series.name_above <= 0.8
   -4
   series.last_score <= 0.22
    -2
    +4
  series.like_openings <= 0.33
   series.last_score <= 0.11
    +0
    series.is_paragraph <= 0
     +9
     +1
   +1

series.mass_share <= 0.018
 -6
 series.runs <= 33
  series.prose_beside <= 0.28
   series.like_endings <= 0
    series.ends_in_repeat <= 0.5
     +7
     +0
    series.like_openings <= 0.88
     +3
     -1
   series.like_openings <= 0
    -4
    +1
  -7

series.conversation <= 0.33
 series.discussion <= 0.74
  series.prose_beside <= 0.043
   +4
   +0
  series.dash_below <= 0.67
   series.prose_beside <= 0.98
    -2
    -6
   +10
 series.is_copy <= 0
  series.date_inside <= 0.71
   +8
   -2
  -1

series.median_size <= 66
 -7
 series.date_beside <= 0
  series.name_below <= 0.57
   -4
   series.per_date <= 0.33
    -2
    +4
  series.prose_beside <= 0
   series.ends_in_repeat <= 0
    +8
    +3
   series.per_date <= 0.18
    -1
    +2

series.prose_share_within <= 0.006
 -8
 series.last_score <= 0.11
  series.date_beside <= 0
   -4
   -1
  series.date_beside <= 0.71
   series.conversation <= 0.33
    series.share_of_look <= 0.29
     +3
     -2
    +3
   series.date_inside <= 0.17
    +6
    +2

series.prose_share_within <= 0.006
 -8
 series.mass_share <= 0.018
  -4
  series.name_above <= 0.8
   series.per_date <= 0.18
    -3
    series.mass_share <= 0.31
     -2
     +2
   series.discussion <= 0.99
    +4
    series.per_date <= 0.25
     -2
     +2

series.prose_share <= 0.019
 -6
 series.prose_just_below <= 0.6
  series.date_above <= 0.62
   series.count <= 5
    -2
    +1
   series.date_inside <= 0.71
    series.is_copy <= 0.14
     +6
     -1
    series.prose_share <= 0.31
     +2
     -3
  -3

series.median_size <= 66
 -6
 series.named_comment <= 0
  series.last_score <= 0.22
   series.median_size <= 2500
    -1
    -4
   series.is_paragraph <= 0
    series.like_openings <= 0.33
     series.prose_from_title <= 710
      +6
      +2
     +0
    -1
  +9

series.prose_share <= 0.002
 -7
 series.runs <= 33
  series.linked <= 0.21
   series.runs <= 1
    series.name_above <= 0.5
     -3
     series.is_copy <= 0.14
      +3
      -3
    series.like_endings <= 0
     +4
     +1
   -3
  -7

series.prose_share_within <= 0.006
 -7
 series.share_of_look <= 0.29
  series.name_above <= 0.5
   -1
   series.from_title <= 8
    -1
    +7
  series.mass_share <= 0.13
   series.share_of_look <= 0.67
    +0
    -4
   series.per_date <= 0.18
    -3
    +1

series.runs <= 33
 series.prose_share <= 0.002
  -7
  series.median_size <= 300
   series.prose_share <= 0.083
    -3
    series.is_copy <= 0.14
     series.conversation <= 0
      -1
      series.date_inside <= 0.17
       +7
       -2
     -2
   +2
 -6

series.prose_share_within <= 0.006
 -7
 series.named_comment <= 0
  series.date_beside <= 0
   series.per_date <= 0.86
    series.date_above <= 0.62
     -5
     -1
    series.date_above <= 0
     +3
     -2
   series.from_title <= 1
    -1
    +1
  +7

series.runs <= 33
 series.runs <= 1
  series.name_above <= 0.5
   series.date_above <= 0.62
    -5
    +0
   series.is_copy <= 0.14
    +2
    -4
  series.like_endings <= 0
   series.is_copy <= 0.38
    +4
    -2
   +0
 -6

series.prose_share_within <= 0.006
 -7
 series.runs <= 33
  series.prose_beside <= 0.28
   series.last_score <= 0.11
    -1
    series.runs <= 3
     +4
     +1
   series.runs <= 2
    series.mass_share <= 0.31
     -5
     +0
    +1
  -6

series.prose_share <= 0.002
 -7
 series.date_beside <= 0
  series.name_below <= 0.38
   series.count <= 11
    -4
    +0
   series.linked <= 0.051
    -1
    +2
  series.linked <= 0.051
   series.ends_in_repeat <= 0.33
    +3
    +1
   -1

series.mass_share <= 0.009
 -5
 series.named_comment <= 0
  series.from_title <= -1
   -2
   series.prose_beside <= 0.5
    series.like_endings <= 0
     +2
     +0
    series.mass_share <= 0.71
     series.like_endings <= 0.5
      -4
      +1
     +1
  +6

series.runs <= 33
 series.mass_share <= 0.009
  -5
  series.prose_just_below <= 0.6
   series.discussion <= 0.74
    series.from_title <= -1
     -1
     series.runs <= 7
      +4
      +0
    series.date_beside <= 0.29
     -1
     +1
   -2
 -5

series.prose_share_within <= 0.006
 -7
 series.runs <= 33
  series.share_of_look <= 0.13
   +3
   series.mass_share <= 0.71
    series.share_of_look <= 0.92
     series.prose_beside <= 0.5
      +2
      series.runs <= 3
       -5
       +0
     -3
    +1
  -5

series.mean <= 0.12
 -5
 series.prose_share <= 0.002
  -6
  series.prose_beside <= 0.043
   series.like_openings <= 0.33
    +4
    series.prose_share <= 0.31
     +2
     -2
   series.like_openings <= 0
    series.prose_beside <= 0.66
     +0
     -4
    +1

series.mean <= 0.12
 -5
 series.runs <= 33
  series.per_date <= 0.045
   +3
   series.mean <= 0.75
    series.runs <= 12
     series.is_copy <= 0
      series.runs <= 4.6
       +2
       -2
      -1
     -3
    +1
  -5

series.mean <= 0.12
 -5
 series.prose_share <= 0.002
  -6
  series.prose_beside <= 0.043
   series.date_inside <= 0.17
    +2
    -1
   series.date_inside <= 0.71
    series.prose_beside <= 0.5
     +0
     -2
    series.conversation <= 0
     +2
     -2

series.discussion <= 0.74
 series.prose_from_title <= 0
  +0
  series.prose_from_title <= 37
   +6
   series.runs <= 7
    +3
    -3
 series.runs <= 33
  series.runs <= 1
   series.is_copy <= 0.14
    -1
    -4
   +0
  -6

series.prose_share <= 0.002
 -6
 series.named_comment <= 0
  series.median_size <= 300
   series.prose_share <= 0.083
    -3
    +0
   series.prose_share <= 0.044
    series.date_above <= 0.62
     -2
     +7
    series.per_date <= 10
     +0
     +6
  +5

series.named_comment <= 0
 series.is_quoted <= 0
  series.mass_share <= 0.009
   -3
   series.per_date <= 10
    series.like_openings <= 0.5
     series.from_title <= -1
      -3
      +1
     series.conversation <= 0.33
      +0
      -3
    +4
  -4
 +4

series.mean <= 0.12
 -4
 series.share_of_look <= 0.13
  +2
  series.prose_just_below <= 0.6
   series.mean <= 0.75
    series.dash_below <= 0.67
     +0
     +5
    series.from_title <= 13
     +2
     -2
   series.linked <= 0.051
    -4
    +1

series.prose_share <= 0.002
 -6
 series.is_quoted <= 0
  series.name_below <= 0.38
   series.count <= 11
    series.median_size <= 27000
     -2
     +6
    +1
   series.prose_from_title <= 350
    +0
    series.prose_beside <= 0.28
     +3
     -1
  -3

series.discussion <= 0.94
 series.linked <= 0.21
  series.per_date <= 0.091
   +3
   +1
  -2
 series.linked <= 0.3
  series.per_date <= 10
   series.linked <= 0.005
    -2
    +0
   +4
  series.last_score <= 0.31
   -6
   +2

series.mean <= 0.075
 -4
 series.prose_share_within <= 0.006
  -5
  series.is_quoted <= 0
   series.prose_beside <= 0.043
    series.like_endings <= 0
     series.count <= 11
      +2
      +5
     series.ends_in_repeat <= 0.8
      -1
      +2
    +0
   -3

series.share_of_look <= 0.29
 series.name_above <= 0.5
  series.prose_just_below <= 0.25
   +0
   -5
  series.last_score <= 0.81
   series.date_inside <= 0
    series.is_copy <= 0.14
     +6
     +1
    +0
   -2
 series.prose_just_below <= 0.6
  +0
  -2

series.runs <= 33
 series.prose_share <= 0.002
  -5
  series.discussion <= 0.99
   series.date_above <= 0.62
    +0
    +1
   series.prose_share <= 0.96
    -1
    +1
 series.discussion <= 0.74
  series.discussion <= 0.35
   -3
   +7
  -6

series.mean <= 0.075
 series.name_below <= 0.57
  -6
  +1
 series.prose_share <= 0.002
  -5
  series.share_of_look <= 0.13
   series.prose_from_title <= 2100
    +0
    +4
   series.mean <= 0.75
    +0
    series.prose_beside <= 0.043
     +2
     +0

series.median_size <= 66
 -3
 series.discussion <= 0.99
  series.prose_beside <= 0.28
   series.mass_share <= 0.31
    series.is_copy <= 0.14
     +4
     +0
    series.mass_share <= 0.71
     -2
     +1
   series.ends_in_repeat <= 0.8
    -1
    +2
  -1

series.mean <= 0.075
 -4
 series.median_size <= 210
  series.prose_beside <= 0.8
   +0
   -3
  series.like_openings <= 0.5
   series.prose_beside <= 0.5
    series.like_endings <= 0.5
     +3
     -1
    -2
   series.prose_beside <= 0.5
    -1
    +1

series.named_comment <= 0
 series.prose_share <= 0.002
  -5
  series.count <= 15
   series.share_of_look <= 0.92
    series.mass_share <= 0.93
     +1
     -3
    series.prose_share <= 0.64
     -2
     +0
   series.share_of_look <= 0.92
    -1
    +2
 +4

series.prose_share_within <= 0.006
 -5
 series.discussion <= 0.74
  series.share_of_look <= 0.67
   series.like_openings <= 0.5
    series.prose_beside <= 0.5
     +6
     -2
    +0
   series.prose_from_title <= 37
    +1
    series.count <= 11
     -4
     +2
  +0

series.ends_in_repeat <= 0.8
 series.like_openings <= 0.88
  series.is_paragraph <= 0
   series.from_title <= -1
    -2
    series.ends_in_repeat <= 0
     series.per_date <= 0.13
      +0
      +4
     +0
   -1
  -1
 series.like_openings <= 0.5
  -1
  +2

series.dash_below <= 0.25
 series.linked <= 0.48
  series.prose_just_below <= 0.6
   series.linked <= 0.025
    +1
    +0
   series.linked <= 0.15
    series.share_of_look <= 0.13
     +1
     series.date_inside <= 0.17
      -3
      +0
    +4
  -4
 +5

series.runs <= 33
 series.date_beside <= 0
  series.runs <= 1
   series.prose_beside <= 0.28
    +0
    -4
   series.prose_beside <= 0
    -1
    +1
  series.prose_beside <= 0.043
   series.like_endings <= 0
    +3
    +0
   +0
 -4

series.mean <= 0.075
 series.name_below <= 0.57
  -5
  +1
 series.prose_from_title <= -34
  series.count <= 11
   -5
   +2
  series.share_of_look <= 0.13
   series.mean <= 0.67
    +3
    -1
   series.mean <= 0.75
    +0
    +1

series.runs <= 33
 series.prose_share_within <= 0.006
  -5
  series.dash_below <= 0.67
   series.runs <= 1
    series.prose_beside <= 0.66
     series.mass_share <= 0.31
      -1
      series.count <= 15
       +4
       +0
     -4
    +0
   +5
 -3

series.named_comment <= 0
 series.discussion <= 0.74
  +1
  series.date_beside <= 0
   series.ends_in_repeat <= 0.33
    -2
    series.last_score <= 0.22
     +2
     series.last_score <= 0.62
      -2
      +2
   series.like_openings <= 0
    +1
    +0
 +3

series.runs <= 33
 series.median_size <= 7800
  series.median_size <= 66
   series.prose_share_within <= 0.52
    -4
    +0
   series.runs <= 12
    +0
    series.like_openings <= 0
     +3
     -2
  +5
 series.median_size <= 27000
  -4
  +4

series.mean <= 0.075
 series.name_below <= 0.57
  -5
  +1
 series.runs <= 33
  series.median_size <= 7800
   series.median_size <= 210
    -1
    +0
   +5
  series.mean <= 0.67
   -5
   series.median_size <= 7800
    -3
    +5

series.named_comment <= 0
 series.is_quoted <= 0
  series.from_title <= -1
   series.date_beside <= 0.71
    -3
    +0
   series.like_openings <= 0.5
    series.is_paragraph <= 0
     series.last_score <= 0.44
      +0
      +3
     -1
    +0
  -2
 +2
"""

# Whether a page is a thread, given its best series.
THREAD_TREES = """

"""
