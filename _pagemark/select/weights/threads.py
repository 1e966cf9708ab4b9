"""The trained trees over the features in `bodies.py`."""

# Whether a series of boxes are the bodies of posts.
POST_TREES = """
series.linked <= 0.12
 series.date_below <= 0.5
  -81
  series.ends_in_repeat <= 0.5
   series.prose_beside <= 0.28
    series.size_spread <= 3.3
     series.ends_in_repeat <= 0
      -62
      -83
     series.like_endings <= 0.5
      -45
      -75
    -79
   -81
 -87

series.linked <= 0.12
 series.date_above <= 0.62
  -1
  series.repeat_inside <= 0.62
   series.ends_in_signature <= 0.38
    series.linked <= 0
     +10
     +19
    -5
   series.like_openings <= 0
    -4
    +4
 series.linked <= 0.21
  -3
  -8

series.conversation <= 0.33
 series.prose_share <= 0.044
  -8
  series.runs <= 33
   series.date_beside <= 0.71
    +0
    series.last_score <= 0.31
     +3
     +11
   -8
 series.like_openings <= 0.88
  series.last_score <= 0.22
   +7
   +21
  +4

series.median_size <= 66
 -8
 series.name_above <= 0.5
  series.per_name <= 0.2
   -6
   series.median_size <= 300
    -3
    series.date_below <= 0
     +1
     +8
  series.like_endings <= 0.5
   series.prose_just_above <= 0
    +11
    +4
   +1

series.conversation <= 0.33
 series.prose_beside <= 0.98
  series.from_title <= -1
   -5
   series.is_copy <= 0
    series.date_above <= 0.62
     -3
     series.prose_beside <= 0.5
      +5
      -4
    -4
  -7
 series.repeat_inside <= 0.83
  +13
  +5

series.mass_share <= 0.036
 -7
 series.runs <= 33
  series.first_score <= 0.4
   series.per_name <= 0.048
    +9
    +1
   series.runs <= 1
    series.count <= 1
     +9
     series.mass_share <= 0.31
      -4
      +4
    +11
  -8

series.mass_share <= 0.067
 series.share_of_look <= 0.13
  +4
  series.named_comment <= 0
   -7
   +10
 series.median_size <= 2400
  series.conversation <= 0.33
   series.median_size <= 210
    -1
    +4
   series.like_openings <= 0.88
    +9
    +1
  -5

series.mean <= 0.53
 series.prose_share <= 0.044
  -7
  series.name_below <= 0
   -5
   +1
 series.name_below <= 0.57
  series.median_size <= 2400
   series.median_size <= 210
    -2
    +4
   -5
  series.date_inside <= 0.71
   +9
   +3

series.last_score <= 0.31
 series.date_beside <= 0.71
  -5
  -1
 series.runs <= 1
  series.name_above <= 0.8
   -3
   series.ends_in_repeat <= 0.33
    +6
    -4
  series.date_inside <= 0.17
   series.is_quoted <= 0
    +9
    -2
   +2

series.name_below <= 0.57
 series.prose_just_below <= 0.25
  series.from_title <= 50
   -1
   -5
  -5
 series.is_copy <= 0
  series.prose_beside <= 0.28
   series.name_above <= 0.33
    series.from_title <= 4
     -6
     +5
    +7
   -2
  -2

series.median_size <= 66
 -7
 series.date_beside <= 0
  series.per_date <= 0.33
   series.share_of_look <= 0.29
    series.name_above <= 0.8
     -4
     +4
    -5
   series.name_above <= 0.8
    -2
    +6
  series.named_comment <= 0
   +3
   +12

series.median_size <= 66
 -7
 series.runs <= 33
  series.first_score <= 0.23
   series.runs <= 2
    -4
    +0
   series.is_paragraph <= 0
    series.prose_just_below <= 0.6
     series.like_endings <= 0
      +8
      +3
     -2
    -1
  -7

series.mass_share <= 0.036
 -6
 series.first_score <= 0.55
  series.named_comment <= 0
   series.median_size <= 2400
    series.prose_just_below <= 0.25
     +1
     -4
    -4
   +10
  series.prose_just_below <= 0
   +5
   series.conversation <= 0.33
    -2
    +7

series.mean <= 0.46
 series.share_of_look <= 0.29
  +2
  series.mean <= 0.12
   -7
   -3
 series.is_paragraph <= 0
  series.mean <= 0.75
   series.like_endings <= 0
    +4
    +0
   +5
  series.date_beside <= 0
   -4
   +2

series.prose_share_within <= 0.006
 -8
 series.mean <= 0.12
  -6
  series.name_below <= 0.38
   +0
   series.prose_just_below <= 0.6
    series.heading_inside <= 0
     series.discussion <= 0.99
      +6
      series.last_score <= 0.62
       +1
       +5
     -2
    -2

series.mass_share <= 0.018
 -6
 series.median_size <= 2400
  series.median_size <= 66
   -4
   series.prose_just_below <= 0
    series.like_openings <= 0.33
     series.date_above <= 0.62
      +1
      +6
     +1
    series.median_size <= 210
     -4
     +1
  -3

series.median_size <= 66
 -6
 series.last_score <= 0.22
  series.size_spread <= 1.4
   -3
   +0
  series.prose_beside <= 0.28
   series.date_inside <= 0.71
    +5
    -1
   series.like_openings <= 0
    series.prose_beside <= 0.5
     +1
     -5
    +1

series.prose_share_within <= 0.006
 -8
 series.linked <= 0.081
  series.named_comment <= 0
   series.prose_share_within <= 0.52
    series.is_copy <= 0
     +2
     -5
    +2
   +9
  series.median_size <= 2400
   series.mean <= 0.12
    -6
    +0
   -6

series.prose_share_within <= 0.006
 -8
 series.runs <= 33
  series.prose_beside <= 0.043
   series.like_endings <= 0
    series.mass_share <= 0.009
     -3
     +5
    +1
   series.runs <= 1
    series.prose_beside <= 0.66
     +0
     -6
    +1
  -7

series.linked <= 0.21
 series.runs <= 33
  series.prose_share <= 0.002
   -7
   series.share_of_look <= 0.13
    +4
    series.prose_share <= 0.64
     series.share_of_look <= 0.92
      +1
      -2
     series.linked <= 0.025
      +4
      +1
  -6
 -5

series.prose_share_within <= 0.006
 -7
 series.mean <= 0.12
  -5
  series.prose_just_below <= 0.6
   series.date_below <= 0.8
    +0
    series.last_score <= 0.078
     -1
     series.prose_share_within <= 0.18
      -3
      +3
   series.prose_share_within <= 0.52
    -5
    +0

series.linked <= 0.21
 series.runs <= 33
  series.prose_just_below <= 0.6
   series.mass_share <= 0.009
    -4
    series.linked <= 0.025
     series.runs <= 1
      series.repeat_inside <= 0.33
       +1
       -5
      +4
     +1
   -2
  -6
 -5

series.prose_share_within <= 0.006
 -7
 series.prose_from_title <= -34
  series.count <= 11
   -6
   +3
  series.prose_just_above <= 0
   series.like_openings <= 0.5
    series.is_copy <= 0.14
     series.last_score <= 0.057
      -1
      +4
     -2
    +0
   -1

series.mean <= 0.12
 -6
 series.named_comment <= 0
  series.discussion <= 0.74
   +2
   series.mean <= 0.6
    series.prose_from_title <= 1300
     -3
     +1
    series.is_paragraph <= 0
     series.median_size <= 2400
      +2
      -3
     -2
  +7

series.linked <= 0.21
 series.date_beside <= 0
  series.name_above <= 0.8
   -3
   +0
  series.linked <= 0.051
   series.is_copy <= 0
    series.prose_from_title <= 350
     +2
     +6
    +0
   +0
 series.conversation <= 0.33
  -5
  +3

series.prose_share <= 0.002
 -7
 series.runs <= 33
  series.date_beside <= 0.29
   series.mass_share <= 0.13
    series.median_size <= 300
     -4
     +0
    +1
   series.ends_in_repeat <= 0
    series.date_above <= 0.2
     -1
     +3
    +0
  -6

series.prose_share_within <= 0.006
 -7
 series.name_below <= 0.38
  series.size_spread <= 1.4
   -3
   series.from_title <= 32
    +0
    -3
  series.date_below <= 0
   +4
   series.prose_share_within <= 0.52
    series.dash_below <= 0.67
     -2
     +5
    +1

series.runs <= 33
 series.runs <= 1
  series.is_copy <= 0.14
   series.date_above <= 0.62
    series.per_date <= 0.86
     -5
     +0
    +1
   -5
  series.like_openings <= 0
   series.is_paragraph <= 0
    +4
    -4
   +0
 -5

series.prose_share_within <= 0.006
 -7
 series.prose_beside <= 0.043
  series.like_openings <= 0.33
   series.ends_in_repeat <= 0.33
    series.per_name <= 0.2
     +2
     +6
    -1
   -1
  series.like_openings <= 0
   series.prose_beside <= 0.66
    +0
    -5
   +0

series.prose_share <= 0.002
 -7
 series.named_comment <= 0
  series.mean <= 0.075
   -5
   series.count <= 15
    series.linked <= 0.15
     series.prose_just_below <= 0.6
      +0
      -2
     series.name_below <= 0.57
      -4
      +1
    +1
  +5

series.prose_share <= 0.002
 -7
 series.runs <= 33
  series.discussion <= 0.74
   +2
   series.dash_below <= 0.25
    series.runs <= 1
     series.prose_share <= 0.31
      -3
      +1
     +0
    +6
  series.discussion <= 0.74
   +2
   -6

series.prose_share <= 0.002
 -6
 series.share_of_look <= 0.29
  series.from_title <= 8
   -2
   series.count <= 1
    +5
    series.is_paragraph <= 0
     +4
     -2
  series.per_name <= 0.14
   -2
   series.prose_share <= 0.083
    -4
    +0

series.prose_share <= 0.002
 -6
 series.runs <= 33
  series.named_comment <= 0
   series.discussion <= 0.99
    +1
    series.prose_share <= 0.96
     -1
     +1
   series.like_endings <= 0.25
    +7
    -1
  series.discussion <= 0.74
   +2
   -6

series.mean <= 0.12
 -4
 series.prose_share_within <= 0.006
  -5
  series.prose_beside <= 0.043
   series.like_openings <= 0
    series.discussion <= 0.99
     +5
     +0
    +0
   series.like_openings <= 0
    series.prose_beside <= 0.66
     +0
     -4
    +0

series.prose_share_within <= 0.006
 -6
 series.heading_inside <= 0
  series.date_beside <= 0.29
   series.name_above <= 0.33
    -2
    +0
   series.linked <= 0.051
    +2
    +0
  series.median_size <= 7800
   series.count <= 15
    -3
    +1
   +4

series.mean <= 0.12
 -4
 series.discussion <= 0.74
  series.prose_beside <= 0.043
   series.like_openings <= 0.33
    +6
    series.per_date <= 0.093
     +8
     -2
   +0
  series.prose_just_above <= 0
   series.count <= 15
    +0
    +1
   -2

series.prose_share_within <= 0.006
 -6
 series.discussion <= 0.74
  series.from_title <= -1
   series.date_inside <= 0.71
    -4
    +2
   series.like_openings <= 0.5
    +3
    +0
  series.from_title <= 1
   series.count <= 5
    -3
    +0
   +0

series.prose_share <= 0.002
 -6
 series.share_of_look <= 0.29
  series.prose_share <= 0.31
   series.first_score <= 0.76
    +3
    -1
   -1
  series.prose_share <= 0.083
   series.ends_in_repeat <= 0.8
    -3
    +2
   series.count <= 15
    +0
    +1

series.prose_share <= 0.002
 -5
 series.date_beside <= 0
  series.ends_in_repeat <= 0.8
   series.count <= 11
    series.share_of_look <= 0.5
     series.from_title <= 8
      -3
      +1
     -3
    +1
   +1
  series.linked <= 0.025
   +2
   +0

series.runs <= 12
 series.median_size <= 300
  series.prose_share <= 0.044
   -3
   +0
  series.prose_share <= 0.044
   +5
   +1
 series.date_inside <= 0.71
  series.first_score <= 0.55
   -6
   +3
  series.median_size <= 27000
   -1
   +5

series.heading_inside <= 0
 series.dash_below <= 0.67
  series.is_quoted <= 0
   series.share_of_look <= 0.29
    +1
    series.prose_share <= 0.083
     -3
     +0
   -3
  +5
 series.median_size <= 7800
  series.repeat_inside <= 0.83
   -4
   -1
  +3

series.runs <= 33
 series.prose_share_within <= 0.006
  -5
  series.date_beside <= 0.29
   series.linked <= 0.051
    -1
    +1
   series.linked <= 0
    +3
    +0
 series.discussion <= 0.74
  series.discussion <= 0.35
   -3
   +5
  -5

series.prose_share_within <= 0.006
 -5
 series.dash_below <= 0.67
  series.heading_inside <= 0
   series.ends_in_signature <= 0.38
    series.date_above <= 0.62
     series.ends_in_repeat <= 0
      -2
      +0
     +0
    series.date_above <= 0.62
     +4
     -1
   -1
  +5

series.mean <= 0.075
 series.date_below <= 0.5
  -6
  +1
 series.is_quoted <= 0
  series.from_title <= -1
   series.mean <= 0.84
    series.size_spread <= 3.3
     -4
     +0
    +3
   series.mass_share <= 0.036
    +2
    +0
  -2

series.per_date <= 10
 series.named_comment <= 0
  series.date_beside <= 0
   series.prose_just_above <= 0.86
    -1
    series.prose_beside <= 0.28
     +4
     -1
   series.prose_beside <= 0
    series.ends_in_signature <= 0
     +3
     -2
    +0
  +3
 +4

series.mean <= 0.075
 series.name_below <= 0.57
  -5
  +1
 series.share_of_look <= 0.13
  series.prose_from_title <= 2100
   +0
   +4
  series.mean <= 0.75
   +0
   series.is_paragraph <= 0
    +2
    series.from_title <= 13
     +0
     -5

series.per_date <= 10
 series.prose_share <= 0.002
  -5
  series.dash_below <= 0.67
   series.median_size <= 300
    series.ends_in_signature <= 0.38
     -1
     series.conversation <= 0
      +4
      -2
    series.prose_share <= 0.044
     +3
     +0
   +5
 +3

series.named_comment <= 0
 series.per_date <= 10
  series.prose_share_within <= 0.006
   -4
   series.ends_in_repeat <= 0.8
    series.like_openings <= 0.5
     +0
     -1
    series.prose_share_within <= 0.94
     series.last_score <= 0.22
      +1
      -5
     +1
  +3
 +3

series.prose_share <= 0.002
 -4
 series.dash_below <= 0.67
  series.median_size <= 300
   series.share_of_look <= 0.5
    +1
    series.prose_share <= 0.64
     -2
     series.share_of_look <= 0.92
      -2
      series.like_endings <= 0
       +4
       +0
   +0
  +4

series.runs <= 33
 series.discussion <= 0.74
  series.prose_from_title <= 0
   -1
   series.runs <= 7
    +3
    series.prose_from_title <= 37
     +3
     -3
  +0
 series.discussion <= 0.74
  series.discussion <= 0.35
   -3
   +5
  -5

series.mean <= 0.075
 series.conversation <= 0
  -4
  +2
 series.named_comment <= 0
  series.like_endings <= 0.5
   +0
   series.mean <= 0.67
    series.from_title <= 13
     -1
     +1
    +2
  series.like_endings <= 0.25
   +5
   -3

series.per_date <= 10
 series.prose_just_above <= 0
  series.date_above <= 0
   series.count <= 5
    series.median_size <= 27000
     -2
     +5
    +0
   +0
  series.headline_above <= 0
   -1
   +2
 series.count <= 23
  +4
  -2

series.dash_below <= 0.67
 series.per_name <= 1.7
  series.like_endings <= 0.5
   series.name_above <= 0.8
    -2
    +0
   +0
  series.repeat_inside <= 0
   series.like_openings <= 0.33
    series.is_paragraph <= 0
     +5
     +1
    -2
   +0
 +4

series.runs <= 12
 series.prose_beside <= 0.5
  series.runs <= 3
   +1
   +0
  series.runs <= 2
   series.per_date <= 0.58
    -6
    -1
   series.runs <= 4.6
    +2
    +0
 series.size_spread <= 55
  -1
  -5
"""

# Whether a page is a thread, given its best series.
THREAD_TREES = """

"""
