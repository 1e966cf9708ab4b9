"""The trained trees over the features in `bodies.py`."""

# Whether a series of boxes are the bodies of posts.
POST_TREES = """
series.mean <= 0.53
 series.mass_share <= 0.035
  -88
  series.linked <= 0.08
   -76
   -86
 series.name_below <= 0.57
  series.median_size <= 2400
   -77
   -86
  series.ends_in_repeat <= 0.8
   series.mass_share <= 0.066
    -76
    -53
   -74

series.conversation <= 0.32
 series.linked <= 0.15
  series.prose_share_within <= 0.17
   -7
   series.named_comment <= 0
    series.linked <= 0.051
     series.prose_share_within <= 0.99
      +0
      +6
     -1
    +23
  -8
 series.linked <= 0.024
  +26
  +14

series.linked <= 0.12
 series.date_above <= 0.62
  series.linked <= 0
   -5
   +0
  series.ends_in_repeat <= 0.5
   series.linked <= 0.051
    series.ends_in_repeat <= 0.33
     +14
     +5
    +5
   -2
 series.linked <= 0.21
  -3
  -8

series.prose_share_within <= 0.17
 -8
 series.date_above <= 0.62
  series.median_size <= 2400
   series.median_size <= 300
    -3
    +2
   -7
  series.prose_beside <= 0.28
   series.median_size <= 2400
    series.prose_just_below <= 0.6
     +13
     +2
    -2
   -1

series.conversation <= 0.32
 series.prose_share_within <= 0.005
  -8
  series.prose_just_below <= 0
   series.dash_below <= 0.67
    series.discussion <= 0.74
     +3
     -1
    +15
   -4
 series.like_openings <= 0.86
  series.date_inside <= 0.67
   +14
   +2
  -1

series.last_score <= 0.31
 series.prose_share <= 0.042
  -8
  series.date_above <= 0
   series.count <= 5
    -7
    +0
   +0
 series.prose_share <= 0.016
  -7
  series.name_above <= 0.8
   series.date_above <= 0.62
    +0
    +7
   +10

series.mean <= 0.46
 series.prose_share_within <= 0.005
  -8
  series.mean <= 0.12
   -7
   -1
 series.linked <= 0.08
  series.prose_share_within <= 0.51
   -1
   series.like_openings <= 0.86
    +7
    +2
  series.per_date <= 0.18
   -4
   +1

series.linked <= 0.15
 series.date_beside <= 0.71
  series.prose_beside <= 0.5
   series.runs <= 11
    series.prose_share_within <= 0.17
     -6
     +3
    -7
   -5
  series.prose_beside <= 0
   series.is_copy <= 0
    +11
    +1
   +2
 -6

series.last_score <= 0.31
 series.mean <= 0.18
  -7
  series.from_title <= 4
   -4
   +0
 series.is_paragraph <= 0
  series.date_inside <= 0.67
   series.prose_just_below <= 0.6
    series.last_score <= 0.44
     +3
     +10
    -1
   +1
  -2

series.mass_share <= 0.035
 -6
 series.runs <= 32
  series.is_copy <= 0
   series.linked <= 0.15
    series.runs <= 1
     +2
     series.like_openings <= 0.33
      +10
      +3
    -2
   series.runs <= 3
    -3
    +2
  -8

series.prose_share <= 0.016
 -7
 series.date_beside <= 0.29
  series.name_above <= 0.5
   -4
   series.last_score <= 0.22
    -2
    +2
  series.like_openings <= 0.33
   series.last_score <= 0.11
    +0
    series.is_paragraph <= 0
     +9
     +1
   +1

series.mass_share <= 0.017
 -6
 series.runs <= 32
  series.prose_beside <= 0.28
   series.like_endings <= 0
    series.ends_in_repeat <= 0.5
     +7
     +0
    series.like_openings <= 0.86
     +3
     -1
   series.like_openings <= 0
    -4
    +1
  -7

series.conversation <= 0.32
 series.discussion <= 0.74
  series.prose_beside <= 0.043
   series.like_endings <= 0
    +7
    +0
   +0
  series.dash_below <= 0.67
   -2
   +10
 series.is_copy <= 0
  series.date_inside <= 0.67
   +8
   -2
  -1

series.median_size <= 65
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

series.prose_share_within <= 0.005
 -8
 series.last_score <= 0.11
  series.date_beside <= 0.29
   -4
   -1
  series.date_beside <= 0.71
   series.prose_share_within <= 0.51
    series.share_of_look <= 0.5
     +2
     -4
    +1
   series.date_inside <= 0.17
    +6
    +2

series.prose_share_within <= 0.005
 -8
 series.mass_share <= 0.017
  -4
  series.name_above <= 0.8
   series.per_date <= 0.18
    -3
    series.mass_share <= 0.3
     -2
     +2
   series.discussion <= 0.99
    +4
    series.per_date <= 0.25
     -2
     +2

series.prose_share <= 0.016
 -6
 series.date_above <= 0.62
  series.count <= 5
   -3
   +1
  series.date_inside <= 0.67
   series.is_copy <= 0.14
    series.prose_just_below <= 0.6
     +6
     +0
    -2
   series.prose_share <= 0.3
    +2
    -3

series.median_size <= 65
 -6
 series.named_comment <= 0
  series.last_score <= 0.22
   series.from_title <= 1
    -4
    -1
   series.is_paragraph <= 0
    series.like_openings <= 0.86
     series.last_score <= 0.61
      +2
      +6
     -1
    -1
  +9

series.prose_share <= 0.016
 -6
 series.runs <= 32
  series.runs <= 1
   series.name_above <= 0.5
    series.prose_share <= 0.64
     -5
     +1
    series.is_copy <= 0.14
     +3
     -4
   series.like_endings <= 0
    +4
    +1
  -7

series.prose_share_within <= 0.005
 -7
 series.share_of_look <= 0.29
  series.name_above <= 0.5
   +0
   series.from_title <= 8
    -1
    +7
  series.mass_share <= 0.12
   -3
   series.per_date <= 0.25
    series.from_title <= 4
     -4
     +0
    +1

series.runs <= 32
 series.median_size <= 200
  series.prose_share <= 0.042
   -6
   series.conversation <= 0
    -2
    series.is_copy <= 0.14
     series.is_paragraph <= 0
      +7
      -2
     -3
  series.runs <= 11
   +2
   +0
 -6

series.prose_share_within <= 0.005
 -7
 series.named_comment <= 0
  series.date_beside <= 0
   series.per_date <= 0.86
    series.date_above <= 0.62
     -5
     -1
    series.date_above <= 0
     series.from_title <= 32
      +4
      -3
     -2
   +1
  +7

series.runs <= 32
 series.runs <= 1
  series.is_copy <= 0.14
   series.name_above <= 0.5
    series.date_above <= 0.43
     -5
     +0
    +2
   -5
  series.like_endings <= 0
   series.is_copy <= 0.38
    +3
    -1
   +0
 -6

series.runs <= 32
 series.prose_share_within <= 0.005
  -7
  series.prose_beside <= 0.28
   series.last_score <= 0.057
    -2
    series.runs <= 3
     +4
     +1
   series.runs <= 2
    series.mass_share <= 0.3
     -5
     +0
    +1
 -6

series.linked <= 0.21
 series.date_beside <= 0
  series.name_below <= 0.38
   -2
   series.linked <= 0.004
    -2
    +1
  series.linked <= 0.024
   series.prose_share <= 0.016
    -3
    +3
   +0
 series.name_below <= 0.57
  -6
  -1

series.mass_share <= 0.017
 -4
 series.named_comment <= 0
  series.from_title <= -1
   -2
   series.prose_beside <= 0.5
    +1
    series.like_endings <= 0.5
     series.mass_share <= 0.7
      -4
      +1
     +1
  series.like_endings <= 0.25
   +8
   -1

series.runs <= 32
 series.mass_share <= 0.009
  -5
  series.discussion <= 0.74
   series.from_title <= -1
    -1
    series.runs <= 6.9
     +4
     +0
   series.date_beside <= 0.29
    series.mass_share <= 0.12
     -3
     +0
    +1
 -6

series.prose_share_within <= 0.005
 -7
 series.runs <= 32
  series.share_of_look <= 0.29
   series.prose_beside <= 0.043
    +5
    +1
   series.mass_share <= 0.7
    series.share_of_look <= 0.92
     series.prose_beside <= 0.5
      +2
      -2
     -3
    +1
  -5

series.mean <= 0.12
 -5
 series.prose_share <= 0.002
  -6
  series.mean <= 0.75
   series.like_endings <= 0
    series.prose_beside <= 0.5
     +2
     series.like_openings <= 0.5
      -4
      +1
    -1
   series.median_size <= 200
    -1
    +2

series.mean <= 0.12
 -5
 series.runs <= 32
  series.prose_beside <= 0.28
   series.is_copy <= 0
    series.date_inside <= 0.17
     +4
     +0
    -1
   series.runs <= 2
    series.prose_beside <= 0.5
     +0
     -4
    +1
  -5

series.mean <= 0.12
 -5
 series.prose_share <= 0.002
  -6
  series.mean <= 0.75
   series.from_title <= 8
    series.count <= 3
     series.prose_share <= 0.3
      -1
      -5
     +0
    +1
   series.from_title <= 13
    +2
    -1

series.discussion <= 0.74
 series.prose_from_title <= 0
  +0
  series.prose_from_title <= 37
   +6
   series.runs <= 6.9
    series.discussion <= 0.35
     +5
     series.ends_in_repeat <= 0.8
      -2
      +4
    -3
 series.runs <= 32
  +0
  -6

series.prose_share <= 0.002
 -6
 series.named_comment <= 0
  series.median_size <= 300
   -1
   series.prose_share <= 0.042
    series.date_above <= 0.62
     -2
     +6
    series.per_date <= 0.57
     +0
     series.last_score <= 0.44
      +0
      +3
  +5

series.named_comment <= 0
 series.is_quoted <= 0
  series.mass_share <= 0.009
   -3
   series.like_openings <= 0.5
    series.conversation <= 0
     series.from_title <= -1
      -3
      +0
     +2
    series.conversation <= 0.32
     +0
     -3
  -3
 +5

series.share_of_look <= 0.13
 series.from_title <= 13
  +0
  +4
 series.mean <= 0.12
  -5
  series.prose_just_below <= 0.6
   series.mean <= 0.75
    +0
    series.from_title <= 13
     +2
     -2
   series.linked <= 0.024
    -4
    +0

series.prose_share <= 0.002
 -6
 series.prose_beside <= 0.043
  series.name_below <= 0.86
   +0
   +2
  series.median_size <= 200
   series.prose_beside <= 0.67
    +0
    -3
   series.count <= 15
    series.ends_in_repeat <= 0.8
     -1
     +2
    +2

series.prose_share <= 0.002
 -6
 series.discussion <= 0.94
  series.linked <= 0.21
   series.per_date <= 0.091
    series.last_score <= 0.8
     series.prose_share <= 0.016
      -3
      +5
     -1
    +1
   -2
  series.linked <= 0.3
   +0
   -4

series.mean <= 0.073
 -4
 series.prose_share <= 0.002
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
  series.last_score <= 0.8
   series.date_inside <= 0
    series.is_copy <= 0.14
     +6
     +1
    +0
   -2
 series.prose_just_below <= 0.6
  +0
  -2

series.runs <= 32
 series.prose_share <= 0.002
  -6
  series.discussion <= 0.99
   series.date_above <= 0.62
    +0
    +1
   series.prose_share <= 0.96
    -1
    +2
 series.discussion <= 0.74
  series.discussion <= 0.35
   -3
   +7
  -6

series.mean <= 0.073
 -4
 series.share_of_look <= 0.13
  series.prose_from_title <= 2100
   +0
   +4
  series.prose_share <= 0.081
   series.share_of_look <= 0.67
    series.prose_beside <= 0.28
     +3
     -2
    -3
   series.mean <= 0.75
    +0
    +1

series.median_size <= 37
 -4
 series.date_beside <= 0
  series.discussion <= 0.74
   +1
   series.ends_in_repeat <= 0.8
    series.prose_beside <= 0.28
     -1
     -4
    +1
  series.prose_beside <= 0
   series.is_copy <= 0
    +3
    -1
   +0

series.mean <= 0.073
 -4
 series.share_of_look <= 0.13
  series.mean <= 0.46
   +4
   series.median_size <= 200
    -3
    +1
  series.like_openings <= 0.86
   series.prose_beside <= 0.5
    +1
    -2
   series.prose_beside <= 0.5
    -2
    +1

series.named_comment <= 0
 series.prose_share <= 0.002
  -5
  series.share_of_look <= 0.13
   series.mass_share <= 0.066
    +3
    +0
   series.mass_share <= 0.7
    series.share_of_look <= 0.92
     +0
     series.date_above <= 0.2
      -4
      -1
    +0
 +4

series.prose_share_within <= 0.005
 -5
 series.discussion <= 0.74
  series.prose_beside <= 0.043
   series.like_openings <= 0.33
    series.share_of_look <= 0.92
     +8
     +1
    series.discussion <= 0.35
     -5
     series.last_score <= 0.31
      +6
      -1
   +0
  +0

series.linked <= 0.3
 series.is_quoted <= 0
  series.ends_in_repeat <= 0.8
   series.like_openings <= 0.86
    series.is_paragraph <= 0
     series.from_title <= -1
      -2
      +2
     -1
    -1
   +1
  -3
 series.name_below <= 0.86
  -5
  +3

series.dash_below <= 0.67
 series.linked <= 0.49
  series.prose_just_below <= 0.6
   series.linked <= 0.024
    +1
    series.conversation <= 0.32
     +0
     -1
   series.linked <= 0.15
    series.share_of_look <= 0.13
     +1
     -3
    +5
  -4
 +5

series.runs <= 32
 series.runs <= 1
  series.prose_beside <= 0.67
   series.date_beside <= 0
    series.per_date <= 0.86
     -2
     +1
    series.per_date <= 0.57
     series.prose_beside <= 0.5
      +5
      -2
     +0
   -4
  +0
 -4

series.mean <= 0.073
 series.name_below <= 0.57
  -5
  +1
 series.prose_from_title <= 360
  series.mean <= 0.36
   -4
   +0
  series.share_of_look <= 0.92
   series.prose_beside <= 0.28
    series.name_below <= 0.86
     +0
     +5
    +0
   -1

series.runs <= 32
 series.prose_share_within <= 0.005
  -4
  series.dash_below <= 0.67
   series.runs <= 1
    series.prose_beside <= 0.67
     series.mass_share <= 0.3
      -1
      series.prose_beside <= 0.043
       +5
       +0
     -4
    +0
   +5
 -3

series.named_comment <= 0
 series.discussion <= 0.74
  +1
  series.date_beside <= 0
   series.name_above <= 0.8
    -3
    +0
   series.like_openings <= 0.33
    series.ends_in_repeat <= 0
     +3
     series.last_score <= 0.61
      -3
      +2
    +0
 +3

series.runs <= 32
 series.median_size <= 300
  series.runs <= 6.9
   series.runs <= 1
    series.name_above <= 0.29
     -3
     +0
    series.like_endings <= 0
     +3
     +0
   -3
  +0
 series.median_size <= 27000
  -4
  +4

series.prose_share <= 0.002
 -4
 series.runs <= 32
  series.median_size <= 7700
   series.runs <= 11
    +0
    series.mean <= 0.75
     -2
     +3
   +4
  series.mean <= 0.67
   -5
   series.median_size <= 7700
    -3
    +5

series.named_comment <= 0
 series.is_quoted <= 0
  series.like_openings <= 0.5
   series.from_title <= -1
    -2
    series.is_paragraph <= 0
     series.last_score <= 0.44
      +0
      +3
     -1
   series.last_score <= 0.61
    +0
    -2
  -2
 +2
"""

# Whether a page is a thread, given its best series.
THREAD_TREES = """

"""
