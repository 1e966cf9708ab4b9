"""The trained trees over the features in `bodies.py`."""

# Whether a series of boxes are the bodies of posts.
POST_TREES = """
series.conversation <= 0.33
 series.mean <= 0.53
  series.dash_below <= 0.67
   -87
   -58
  series.runs <= 33
   series.median_size <= 200
    -82
    -70
   -88
 series.is_copy <= 0.17
  series.last_score <= 0.22
   -73
   -43
  -72

series.prose_share <= 0.042
 -8
 series.runs <= 12
  series.linked <= 0.12
   series.is_paragraph <= 0
    series.like_openings <= 0.33
     series.mass_share <= 0.065
      +2
      series.ends_in_repeat <= 0.33
       +25
       +9
     +8
    +1
   -1
  -6

series.last_score <= 0.44
 series.mass_share <= 0.034
  -8
  series.median_size <= 2400
   series.prose_share_within <= 0.17
    -6
    +2
   -6
 series.name_above <= 0.8
  series.median_size <= 300
   -2
   +7
  series.prose_share_within <= 0.17
   -4
   +15

series.median_size <= 65
 -8
 series.name_below <= 0.57
  series.median_size <= 2400
   series.named_comment <= 0
    -2
    +13
   -7
  series.prose_beside <= 0.5
   series.like_openings <= 0.86
    series.is_copy <= 0.38
     +14
     +2
    +3
   -3

series.linked <= 0.15
 series.date_beside <= 0.71
  series.discussion <= 0.73
   +3
   series.date_beside <= 0
    -3
    +2
  series.linked <= 0.052
   series.ends_in_repeat <= 0.33
    +12
    +3
   +2
 series.linked <= 0.21
  -4
  -7

series.conversation <= 0.33
 series.mean <= 0.27
  -7
  series.runs <= 33
   series.median_size <= 200
    series.median_size <= 65
     -6
     -1
    series.date_above <= 0.62
     +1
     +8
   -8
 series.like_openings <= 0.86
  +11
  +0

series.prose_share <= 0.016
 -8
 series.linked <= 0.081
  series.prose_just_below <= 0.6
   series.mean <= 0.12
    -5
    series.date_inside <= 0.67
     series.is_copy <= 0.17
      +8
      +1
     +3
   -2
  series.per_date <= 0.18
   -5
   +0

series.conversation <= 0.33
 series.linked <= 0.15
  series.share_of_look <= 0.29
   series.name_above <= 0.8
    -1
    +9
   series.dash_below <= 0.67
    series.linked <= 0
     -4
     +0
    +12
  -6
 series.is_copy <= 0
  +8
  +3

series.mass_share <= 0.034
 -6
 series.runs <= 33
  series.date_above <= 0.62
   series.runs <= 2
    series.date_above <= 0
     +0
     -6
    +1
   series.prose_just_below <= 0.6
    series.runs <= 4.6
     +7
     +3
    +0
  -7

series.linked <= 0.21
 series.conversation <= 0.33
  series.prose_just_below <= 0
   series.linked <= 0.052
    series.name_above <= 0.5
     +1
     series.discussion <= 0.99
      +7
      +2
    -1
   -3
  series.date_inside <= 0.67
   +7
   -1
 -6

series.mass_share <= 0.017
 -7
 series.name_below <= 0.57
  series.mean <= 0.67
   -2
   +0
  series.date_inside <= 0.67
   series.prose_just_below <= 0.6
    series.like_endings <= 0.5
     +7
     +2
    series.discussion <= 0.98
     +3
     -4
   +0

series.last_score <= 0.31
 series.date_beside <= 0.71
  series.named_comment <= 0
   -5
   +7
  +0
 series.prose_beside <= 0.28
  series.is_copy <= 0.38
   series.like_endings <= 0
    +8
    +3
   -2
  series.date_beside <= 0
   -5
   +0

series.prose_share <= 0.016
 -7
 series.linked <= 0.081
  series.prose_just_below <= 0
   series.linked <= 0.025
    +4
    series.count <= 1
     -2
     +2
   series.prose_share <= 0.65
    -2
    +4
  series.from_title <= -1
   -5
   +0

series.prose_share_within <= 0.004
 -8
 series.linked <= 0.15
  series.median_size <= 2400
   series.median_size <= 200
    series.prose_just_below <= 0
     +1
     -4
    series.like_openings <= 0.5
     +4
     +1
   series.linked <= 0.052
    +2
    -7
  -3

series.last_score <= 0.31
 series.named_comment <= 0
  series.date_beside <= 0.71
   -4
   -1
  +9
 series.date_above <= 0.62
  series.is_paragraph <= 0
   +1
   -4
  series.date_beside <= 0.29
   +1
   series.opens_with_name <= 0
    +5
    +0

series.prose_share <= 0.016
 -7
 series.name_below <= 0.4
  series.date_beside <= 0
   series.discussion <= 0.86
    -1
    -5
   +1
  series.date_beside <= 0.29
   series.prose_from_title <= -34
    -5
    +1
   series.like_endings <= 0
    +6
    +2

series.prose_share <= 0.002
 -8
 series.last_score <= 0.11
  series.linked <= 0.21
   -1
   -6
  series.date_beside <= 0.29
   series.discussion <= 0.73
    +3
    -1
   series.like_openings <= 0.33
    series.ends_in_repeat <= 0
     +7
     +1
    +1

series.prose_share_within <= 0.004
 -7
 series.prose_beside <= 0.28
  series.date_above <= 0.62
   series.name_below <= 0.2
    -5
    +1
   series.date_inside <= 0.67
    series.is_copy <= 0
     +7
     +0
    -1
  series.date_inside <= 0.67
   -3
   +1

series.prose_share <= 0.002
 -7
 series.runs <= 33
  series.runs <= 1
   series.name_below <= 0.57
    -3
    series.prose_share_within <= 0.17
     -4
     +2
   series.like_openings <= 0
    +5
    series.share_of_look <= 0.13
     +5
     +0
  -6

series.prose_share <= 0.002
 -7
 series.prose_beside <= 0.28
  series.last_score <= 0.11
   -2
   series.date_inside <= 0.67
    +4
    series.prose_share <= 0.3
     +4
     -3
  series.date_inside <= 0.67
   series.prose_beside <= 0.67
    -1
    -4
   +1

series.prose_share_within <= 0.004
 -7
 series.runs <= 33
  series.prose_beside <= 0.28
   series.named_comment <= 0
    series.mass_share <= 0.009
     -4
     +2
    +8
   series.like_openings <= 0
    series.mass_share <= 0.3
     -5
     -1
    +0
  -6

series.mean <= 0.12
 -6
 series.prose_share_within <= 0.004
  -7
  series.named_comment <= 0
   series.date_beside <= 0
    series.per_date <= 0.33
     -3
     series.mean <= 0.27
      -5
      +2
    series.linked <= 0.025
     +2
     +0
   +7

series.mean <= 0.12
 -6
 series.median_size <= 65
  -4
  series.from_title <= 1
   series.mean <= 0.84
    -2
    +3
   series.share_of_look <= 0.13
    series.prose_from_title <= 2100
     +1
     +7
    series.date_beside <= 0
     -1
     +1

series.prose_share <= 0.002
 -7
 series.runs <= 33
  series.runs <= 1
   series.date_above <= 0.62
    series.per_date <= 0.86
     -6
     -1
    series.is_copy <= 0
     +2
     -4
   series.share_of_look <= 0.13
    +4
    +1
  -6

series.mean <= 0.12
 -5
 series.name_below <= 0.4
  +0
  series.is_copy <= 0
   series.like_openings <= 0.86
    series.per_date <= 0.18
     +0
     +4
    series.mass_share <= 0.3
     +2
     -3
   series.mean <= 0.53
    -3
    +1

series.prose_share <= 0.002
 -7
 series.share_of_look <= 0.29
  +2
  series.prose_share <= 0.3
   series.share_of_look <= 0.5
    +1
    -3
   series.like_openings <= 0.33
    series.is_paragraph <= 0
     series.last_score <= 0.22
      -1
      +5
     +0
    +0

series.mean <= 0.12
 -5
 series.named_comment <= 0
  series.prose_beside <= 0.044
   series.mean <= 0.84
    series.prose_from_title <= 350
     series.mean <= 0.46
      -5
      +0
     +2
    +4
   series.per_date <= 0.43
    -2
    +0
  +6

series.mean <= 0.12
 -5
 series.named_comment <= 0
  series.discussion <= 0.73
   series.prose_from_title <= 0
    +0
    +3
   series.median_size <= 2400
    series.median_size <= 200
     -1
     series.discussion <= 0.99
      +1
      +0
    -4
  +5

series.prose_share <= 0.002
 -7
 series.mean <= 0.073
  -4
  series.opens_with_name <= 0.5
   series.date_above <= 0.62
    series.conversation <= 0
     -2
     +2
    series.mass_share <= 0.034
     series.median_size <= 200
      +0
      +6
     +1
   +2

series.median_size <= 65
 series.mass_share <= 0.3
  -5
  +1
 series.count <= 15
  series.share_of_look <= 0.91
   series.mass_share <= 0.93
    +1
    -3
   series.mean <= 0.6
    -3
    +1
  series.share_of_look <= 0.91
   +0
   +3

series.prose_share_within <= 0.004
 -6
 series.prose_beside <= 0.044
  series.date_inside <= 0.17
   series.is_copy <= 0
    series.from_title <= -1
     -2
     +4
    series.prose_share_within <= 0.94
     -3
     +1
   -1
  series.count <= 11
   -1
   +0

series.runs <= 33
 series.runs <= 1
  series.dash_below <= 0.67
   series.discussion <= 0.35
    series.share_of_look <= 0.5
     +7
     -2
    -2
   +6
  series.like_endings <= 0
   series.count <= 11
    +1
    +4
   +0
 -5

series.prose_share <= 0.002
 -6
 series.prose_beside <= 0.5
  series.date_above <= 0
   series.per_date <= 0.33
    -4
    +0
   series.is_copy <= 0
    +2
    +0
  series.prose_share <= 0.65
   series.linked <= 0
    -5
    -1
   +1

series.mean <= 0.073
 -4
 series.prose_beside <= 0.044
  series.like_endings <= 0
   series.is_copy <= 0.17
    series.date_inside <= 0.17
     +4
     -1
    -3
   +0
  series.like_endings <= 0
   series.prose_beside <= 0.5
    +0
    -2
   +0

series.named_comment <= 0
 series.median_size <= 38
  -4
  series.count <= 15
   series.share_of_look <= 0.29
    +1
    series.date_above <= 0
     series.count <= 5
      -4
      +0
     +0
   +1
 series.like_endings <= 0
  +7
  -2

series.prose_share <= 0.002
 -6
 series.from_title <= -1
  series.prose_share <= 0.65
   -4
   +0
  series.share_of_look <= 0.13
   series.from_title <= 8
    -2
    +3
   series.from_title <= 84
    series.like_openings <= 0.86
     +1
     -1
    -3

series.runs <= 33
 series.prose_share_within <= 0.004
  -6
  series.runs <= 1
   series.is_copy <= 0.17
    +0
    -4
   series.prose_from_title <= 4400
    series.like_openings <= 0
     +2
     +0
    series.name_below <= 0
     -2
     +5
 -4

series.discussion <= 0.73
 series.share_of_look <= 0.67
  series.prose_share <= 0.14
   +5
   series.prose_from_title <= 0
    -2
    +2
  series.prose_share <= 0.3
   -4
   series.share_of_look <= 0.91
    -1
    +2
 series.prose_share <= 0.002
  -5
  +0

series.prose_share <= 0.002
 -5
 series.named_comment <= 0
  series.opens_with_name <= 0.5
   series.prose_from_title <= -34
    series.count <= 11
     -5
     +2
    series.median_size <= 300
     series.share_of_look <= 0.5
      +1
      -1
     +0
   +1
  +4

series.runs <= 33
 series.median_size <= 7700
  series.runs <= 1
   series.mass_share <= 0.3
    series.share_of_look <= 0.67
     +0
     -4
    +1
   +0
  +5
 series.discussion <= 0.73
  series.discussion <= 0.35
   -3
   +7
  -6

series.prose_beside <= 0.044
 series.like_openings <= 0.33
  series.discussion <= 0.99
   series.ends_in_repeat <= 0.5
    series.date_above <= 0.62
     +1
     +7
    -1
   +0
  series.ends_in_repeat <= 0.5
   -2
   +2
 series.like_openings <= 0
  -2
  +0

series.prose_share_within <= 0.004
 -5
 series.dash_below <= 0.67
  series.prose_just_below <= 0.6
   +0
   series.prose_share_within <= 0.5
    -4
    series.share_of_look <= 0.13
     series.from_title <= 21
      -2
      +6
     series.share_of_look <= 0.5
      -3
      +1
  +5

series.mean <= 0.073
 series.name_below <= 0.57
  -5
  +1
 series.discussion <= 0.73
  series.prose_beside <= 0.044
   +3
   +0
  series.date_beside <= 0
   -1
   series.prose_beside <= 0
    series.date_inside <= 0.67
     +3
     -1
    +0

series.is_quoted <= 0
 series.prose_beside <= 0.67
  series.name_below <= 0.2
   series.last_score <= 0.31
    series.median_size <= 27000
     series.date_beside <= 0
      -4
      -1
     +6
    +0
   +1
  series.date_inside <= 0.67
   -3
   +0
 -3

series.opens_with_name <= 0.5
 series.date_above <= 0
  series.per_date <= 0.86
   series.median_size <= 27000
    -3
    +5
   +0
  series.median_size <= 38
   -4
   series.last_score <= 0.44
    series.count <= 4
     +2
     +0
    +0
 +1

series.runs <= 33
 series.prose_share_within <= 0.004
  -5
  series.prose_beside <= 0.5
   series.like_endings <= 0
    series.named_comment <= 0
     +1
     +6
    +0
   series.runs <= 2
    -3
    series.conversation <= 0
     +1
     -2
 -4

series.runs <= 33
 series.median_size <= 7700
  series.prose_share_within <= 0.004
   -4
   series.prose_just_below <= 0.6
    series.runs <= 7
     +1
     -1
    series.name_above <= 0.8
     -4
     +0
  +4
 series.median_size <= 27000
  -5
  +3

series.mean <= 0.073
 -3
 series.discussion <= 0.99
  series.last_score <= 0.44
   series.share_of_look <= 0.29
    series.count <= 1
     +6
     +1
    series.prose_share <= 0.042
     -4
     +1
   +0
  series.count <= 5
   -2
   +0

series.linked <= 0.3
 series.prose_from_title <= 350
  series.like_openings <= 0.33
   +1
   -1
  series.like_openings <= 0
   series.prose_from_title <= 710
    +3
    -1
   series.conversation <= 0.33
    +2
    -2
 series.name_below <= 0.86
  -5
  +2

series.prose_share <= 0.002
 -4
 series.dash_below <= 0.25
  series.prose_share <= 0.86
   +0
   series.like_endings <= 0
    series.median_size <= 2400
     +2
     -3
    series.median_size <= 7700
     series.is_copy <= 0.17
      -1
      +1
     +3
  +4

series.is_quoted <= 0
 series.mean <= 0.073
  -3
  series.prose_from_title <= 350
   series.mean <= 0.36
    -3
    series.mean <= 0.75
     -1
     series.prose_from_title <= 37
      +1
      -2
   series.mean <= 0.84
    +1
    -2
 -3

series.runs <= 33
 series.prose_share <= 0.86
  series.prose_from_title <= 350
   -1
   +0
  series.runs <= 2
   +3
   series.linked <= 0.025
    series.runs <= 12
     series.prose_from_title <= 0
      -1
      +3
     +6
    +0
 -3

series.count <= 15
 series.ends_in_repeat <= 0.8
  series.date_above <= 0.62
   series.linked <= 0.15
    series.linked <= 0
     -2
     +0
    -4
   series.share_of_look <= 0.67
    series.is_copy <= 0
     +2
     -3
    -1
  +1
 +1

series.discussion <= 0.73
 series.last_score <= 0.44
  +2
  +0
 series.count <= 15
  series.prose_from_title <= -34
   -4
   series.prose_from_title <= 0
    +0
    series.prose_from_title <= 350
     -2
     +0
  series.prose_share <= 0.081
   -4
   +1
"""

# Whether a page is a thread, given its best series.
THREAD_TREES = """

"""
