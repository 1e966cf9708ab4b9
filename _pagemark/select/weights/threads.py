"""The trained trees over the features in `bodies.py`."""

# Whether a series of boxes are the bodies of posts.
POST_TREES = """
series.mean <= 0.56
 series.mean <= 0.38
  -88
  series.size_spread <= 3.4
   -87
   series.prose_beside <= 0.32
    series.ends_in_repeat <= 0.4
     -68
     -83
    -84
 series.prose_beside <= 0.32
  series.date_inside <= 0.88
   series.holds_title <= 0
    series.ends_in_repeat <= 0.5
     -59
     -75
    -83
   -84
  -82

series.prose_share_within <= 0.091
 -5
 series.linked <= 0.092
  series.prose_beside <= 0.32
   series.median_size <= 2700
    series.prose_just_below <= 0.71
     series.date_inside <= 0.88
      series.from_title <= 77
       +15
       +0
      +6
     +0
    -1
   series.date_inside <= 0.5
    -1
    +4
  series.median_size <= 2700
   -1
   -5

series.last_score <= 0.35
 series.prose_share_within <= 0.091
  -5
  series.lines_beside <= 0
   -3
   series.prose_beside <= 0
    +7
    +0
 series.prose_beside <= 0.32
  series.prose_share_within <= 0.091
   -4
   series.like_openings <= 0.6
    series.is_quoted <= 0.5
     +14
     -1
    +5
  series.like_openings <= 0
   -3
   +3

series.prose_share <= 0.05
 -5
 series.runs <= 15
  series.touches_previous <= 0
   series.prose_share <= 0.32
    series.named_comment <= 0
     series.per_name <= 0.1
      +6
      +0
     +13
    series.like_openings <= 0.6
     series.last_score <= 0.2
      +5
      +12
     +4
   +1
  series.runs <= 35
   +0
   -5

series.prose_share <= 0.05
 series.prose_share <= 0.009
  -5
  -2
 series.name_below <= 0.64
  series.lines_beside <= 0
   -3
   series.last_score <= 0.28
    +0
    series.prose_beside <= 0.48
     +6
     +1
  series.last_score <= 0.35
   series.repeat_inside <= 0
    +8
    +1
   series.is_copy <= 0.33
    +9
    +0

series.prose_share <= 0.05
 series.prose_share <= 0.009
  -5
  -2
 series.runs <= 15
  series.date_above <= 0.91
   series.median_size <= 290
    -1
    series.linked <= 0.17
     +3
     -3
   series.prose_beside <= 0.48
    series.ends_in_repeat <= 0.5
     +9
     +3
    -1
  series.runs <= 35
   +0
   -5

series.mass_share <= 0.074
 series.median_size <= 110
  -5
  series.mean <= 0.11
   -5
   +1
 series.runs <= 15
  series.prose_beside <= 0.32
   series.date_above <= 0.91
    series.name_above <= 0.75
     +0
     +5
    +7
   series.median_size <= 380
    -1
    +3
  series.runs <= 35
   +0
   -5

series.prose_share <= 0.023
 -5
 series.runs <= 35
  series.name_above <= 0.75
   series.mass_share <= 0.31
    series.runs <= 2
     -3
     +1
    +2
   series.first_score <= 0.33
    series.share_of_look <= 0.21
     +5
     series.prose_share <= 0.53
      -1
      +3
    series.prose_just_below <= 0.71
     +7
     +1
  -5

series.last_score <= 0.35
 series.named_comment <= 0
  series.runs <= 2
   -4
   series.runs <= 35
    +0
    -5
  +9
 series.date_below <= 0.5
  series.date_below <= 0
   +2
   -2
  series.lines_beside <= 0
   +1
   series.name_inside <= 0.8
    series.prose_just_above <= 0.88
     +7
     +1
    +0

series.prose_share_within <= 0.091
 -5
 series.name_below <= 0.5
  series.per_date <= 0.2
   -3
   series.date_below <= 0.43
    series.opens_with_line <= 0.6
     -2
     +2
    +4
  series.last_score <= 0.35
   series.signed_below <= 0.67
    +1
    +9
   series.prose_share_within <= 0.49
    +1
    series.like_openings <= 0.88
     +6
     +2

series.prose_share <= 0.023
 -5
 series.date_below <= 0.67
  series.per_date <= 0.2
   -3
   series.name_inside <= 0.5
    +0
    +2
  series.repeat_inside <= 0.5
   series.lines_beside <= 0.5
    series.prose_share <= 0.32
     -1
     +6
    +7
   series.first_score <= 0.33
    +0
    series.is_copy <= 0.33
     +4
     +0

series.linked <= 0.14
 series.prose_beside <= 0.48
  series.name_below <= 0.64
   series.date_inside <= 0
    series.mass_before <= 0.56
     +2
     -2
    -1
   series.like_openings <= 0.88
    series.linked <= 0
     +2
     +5
    +1
  series.like_openings <= 0.1
   -3
   +1
 series.linked <= 0.26
  -2
  -5

series.prose_share_within <= 0.091
 -5
 series.name_above <= 0.5
  series.mass_share <= 0.016
   -4
   series.discussion <= 0.92
    +2
    -1
  series.like_openings <= 0.6
   series.is_copy <= 0.33
    series.mass_share <= 0.007
     -2
     series.prose_just_above <= 0.14
      +6
      +2
    -1
   series.share_of_look <= 0.21
    +3
    +0

series.prose_share <= 0.009
 -5
 series.runs <= 35
  series.date_above <= 0.91
   series.mass_share <= 0.31
    series.name_inside <= 0.8
     -3
     +2
    series.name_below <= 0.33
     +0
     +3
   series.prose_share <= 0.32
    series.prose_just_below <= 0.5
     +2
     -2
    series.one_part <= 0
     +2
     +5
  -4

series.prose_share_within <= 0.091
 -5
 series.linked <= 0.12
  series.lines_beside <= 0.25
   series.name_below <= 0.5
    -1
    series.mass_share <= 0.18
     -1
     +3
   series.linked <= 0.036
    series.date_above <= 0.71
     +2
     +5
    +1
  series.name_below <= 0.64
   series.is_copy <= 0.25
    -4
    +0
   +0

series.first_score <= 0.28
 series.lines_beside <= 0.7
  series.from_title <= 15
   -4
   -2
  series.date_inside <= 0.88
   series.signed_below <= 0.67
    -3
    +6
   +1
 series.lines_beside <= 0.25
  series.prose_just_below <= 0
   +1
   -2
  series.heading_inside <= 0
   series.ends_in_repeat <= 0.4
    +4
    +1
   -1

series.prose_share <= 0.009
 -5
 series.last_score <= 0.087
  series.lines_beside <= 0
   series.is_copy <= 0.33
    -4
    +1
   +0
  series.prose_beside <= 0.14
   series.is_copy <= 0.11
    series.first_score <= 0.11
     -1
     +4
    series.prose_share <= 0.53
     -3
     +2
   series.prose_share <= 0.32
    -2
    +1

series.prose_share <= 0.009
 -5
 series.linked <= 0.14
  series.named_comment <= 0
   series.mean <= 0.17
    -3
    series.name_above <= 0.75
     series.mass_share <= 0.58
      +0
      series.per_date <= 0.12
       -3
       +2
     series.last_score <= 0.63
      +1
      series.per_date <= 0.2
       +1
       +4
   +6
  -2

series.prose_share <= 0.009
 -5
 series.linked <= 0.14
  series.lines_beside <= 0.25
   series.per_date <= 0.4
    -2
    series.name_above <= 0.75
     -1
     +3
   series.prose_beside <= 0.003
    series.repeat_inside <= 0.5
     +6
     +2
    series.linked <= 0.056
     +2
     +0
  series.first_score <= 0.46
   -2
   +1

series.mean <= 0.22
 series.named_comment <= 0
  -4
  +4
 series.median_size <= 68
  -3
  series.median_size <= 2700
   series.touches_previous <= 0.36
    series.prose_just_below <= 0.5
     series.last_score <= 0.63
      +2
      +3
     -1
    +0
   series.mean <= 0.77
    series.prose_from_title <= 2500
     -4
     +3
    +1

series.prose_share_within <= 0.091
 -4
 series.runs <= 35
  series.date_above <= 0.91
   series.runs <= 1
    series.prose_beside <= 0.67
     series.mass_share <= 0.31
      -2
      +2
     -4
    +1
   series.prose_beside <= 0.48
    series.ends_in_repeat <= 0.4
     series.mass_share <= 0.007
      -2
      +3
     +1
    -1
  -4

series.linked <= 0.21
 series.lines_beside <= 0
  series.discussion <= 0.86
   series.last_score <= 0.24
    -2
    +2
   series.linked <= 0
    -3
    series.mass_before <= 0.003
     -3
     +0
  series.linked <= 0.036
   series.is_copy <= 0
    series.date_below <= 0.83
     +2
     +4
    +0
   +0
 -4

series.prose_share_within <= 0.091
 -4
 series.name_below <= 0.64
  series.size_spread <= 1.6
   -2
   series.date_below <= 0.83
    +0
    +3
  series.is_copy <= 0.11
   series.size_spread <= 1.3
    series.discussion <= 0.99
     series.share_of_look <= 0.21
      +6
      +0
     -1
    +3
   series.mass_share_within <= 0.45
    -2
    +1

series.mass_share <= 0.01
 -4
 series.linked <= 0.14
  series.prose_just_below <= 0.5
   series.date_above <= 0.91
    +0
    series.like_endings <= 0.2
     series.prose_beside <= 0.14
      +4
      +0
     series.linked <= 0.023
      +2
      +0
   series.mass_share <= 0.18
    -3
    series.date_above <= 0.91
     -2
     +3
  -2

series.prose_share_within <= 0.091
 -4
 series.linked <= 0.075
  series.is_quoted <= 0.5
   series.name_above <= 0.75
    +1
    series.like_openings <= 0.6
     +3
     series.prose_from_title <= 890
      -1
      +2
   -2
  series.prose_share_within <= 0.99
   +1
   series.is_copy <= 0.25
    series.name_above <= 0.5
     -3
     +0
    +0

series.median_size <= 51
 -4
 series.mean <= 0.11
  -4
  series.holds_title <= 0
   series.named_comment <= 0
    series.prose_just_below <= 0
     series.linked <= 0.036
      series.lines_beside <= 0.5
       +1
       +3
      series.median_size <= 2700
       +1
       -3
     series.median_size <= 220
      -2
      +1
    +5
   -1

series.prose_share_within <= 0.091
 -4
 series.date_above <= 0.71
  series.opens_with_line <= 0.6
   series.linked <= 0.14
    -1
    -3
   +1
  series.discussion <= 0.86
   +3
   series.last_score <= 0.63
    series.named_comment <= 0
     -1
     +3
    series.lines_beside <= 0
     +0
     series.opens_with_line <= 0.6
      +3
      -1

series.mass_share <= 0.01
 -4
 series.named_comment <= 0
  series.mass_share_within <= 0.45
   series.ends_in_repeat <= 0
    +0
    -2
   series.date_below <= 0.5
    series.per_name <= 0.15
     series.mass_share <= 0.58
      +1
      -4
     +0
    series.per_name <= 0.65
     series.prose_beside <= 0.003
      +2
      +0
     +3
  +4

series.mean <= 0.17
 series.named_comment <= 0
  -4
  +3
 series.discussion <= 0.86
  series.from_title <= 0
   +0
   +2
  series.prose_just_above <= 0.14
   series.mean <= 0.66
    series.from_title <= 7
     series.size_spread <= 2
      -4
      -1
     series.is_copy <= 0.11
      +1
      -1
    +1
   -2

series.lines_beside <= 0
 series.name_above <= 0.5
  series.per_name <= 2.5
   -3
   +1
  series.name_below <= 0.8
   -2
   +1
 series.repeat_inside <= 0
  series.from_title <= 0
   series.per_name <= 2.5
    -3
    +3
   series.is_paragraph <= 0
    +3
    +0
  series.heading_inside <= 0
   +0
   -1

series.mean <= 0.17
 -3
 series.runs <= 35
  series.mass_share_within <= 0.45
   series.ends_in_repeat <= 0
    +0
    -2
   series.touches_previous <= 0
    series.like_endings <= 0.2
     series.per_date <= 0.64
      series.named_body <= 0
       +0
       +3
      +4
     +0
    series.date_inside <= 0.88
     -1
     +1
  -4

series.prose_share <= 0.001
 -5
 series.from_title <= 0
  series.count <= 10
   -2
   +1
  series.is_paragraph <= 0
   series.repeat_inside <= 0.5
    series.mass_before <= 0.82
     series.ends_in_repeat <= 0.11
      +3
      series.per_date <= 0.44
       -1
       +2
     -2
    series.mass_before <= 0.32
     +0
     +1
   -1

series.median_size <= 51
 -4
 series.named_comment <= 0
  series.discussion <= 0.86
   series.mass_share <= 0.007
    -2
    +1
   series.lines_beside <= 0.7
    series.name_above <= 0.33
     -3
     series.mass_share <= 0.18
      -2
      +1
    series.last_score <= 0.63
     +0
     +2
  series.like_endings <= 0.2
   +5
   +0

series.prose_share <= 0.001
 -4
 series.runs <= 35
  series.prose_beside <= 0.14
   series.like_openings <= 0.33
    series.ends_in_repeat <= 0.4
     series.discussion <= 0.99
      series.mass_share <= 0.007
       -2
       +4
      +1
     +0
    +0
   series.runs <= 1
    series.prose_beside <= 0.67
     +0
     -3
    +0
  -4

series.prose_share <= 0.001
 -4
 series.mean <= 0.082
  -4
  series.discussion <= 0.86
   series.date_above <= 0.91
    +1
    series.like_openings <= 0.88
     +4
     series.size_spread <= 3.4
      +2
      -3
   series.per_name <= 0.15
    series.prose_share <= 0.72
     +0
     -4
    series.mean <= 0.66
     +0
     +1

series.mass_share <= 0.007
 -4
 series.prose_just_below <= 0.25
  series.prose_beside <= 0.003
   series.repeat_inside <= 0.5
    series.from_title <= 1
     -1
     +3
    -1
   series.opens_with_line <= 0.33
    +0
    +1
  series.prose_beside <= 0.48
   series.prose_beside <= 0
    -3
    series.name_above <= 0.75
     -1
     +2
   -3

series.prose_share <= 0.001
 -4
 series.mean <= 0.082
  -3
  series.discussion <= 0.86
   series.linked <= 0.012
    series.first_score <= 0.46
     +4
     +1
    +0
   series.signed_below <= 0.25
    series.from_title <= 1
     series.per_name <= 0.19
      -3
      +0
     series.heading_inside <= 0
      +0
      -1
    +4

series.prose_share_within <= 0.004
 -4
 series.mean <= 0.082
  -3
  series.from_title <= 0
   series.mean <= 0.77
    series.per_date <= 0.25
     -3
     -1
    +1
   series.prose_just_above <= 0.14
    series.heading_inside <= 0
     +1
     series.mass_share <= 0.027
      +4
      series.mean <= 0.77
       -2
       +2
    -1

series.median_size <= 51
 -3
 series.runs <= 35
  series.named_comment <= 0
   series.is_quoted <= 0
    series.runs <= 1
     series.name_above <= 0.5
      -2
      +1
     series.runs <= 1.8
      +3
      series.prose_from_title <= 890
       series.median_size <= 470
        -1
        +1
       +1
    -2
   +3
  -3

series.prose_share <= 0.001
 -4
 series.share_of_look <= 0.14
  series.mass_share <= 0.79
   series.discussion <= 0.99
    +3
    +0
   -2
  series.per_name <= 0.15
   series.mass_share <= 0.79
    -1
    -3
   series.prose_share <= 0.085
    -3
    series.prose_beside <= 0.038
     series.like_openings <= 0.33
      +2
      +0
     +0

series.linked <= 0.26
 series.runs <= 35
  series.runs <= 1
   series.is_copy <= 0
    series.prose_just_below <= 0
     +0
     -2
    -3
   series.linked <= 0.012
    series.prose_just_below <= 0.5
     +2
     -1
    series.heading_inside <= 0
     +1
     -1
  -3
 series.last_score <= 0.24
  -4
  +0

series.prose_share <= 0.001
 -4
 series.runs <= 35
  series.median_size <= 290
   series.prose_beside <= 0.77
    +0
    series.runs <= 1
     -4
     -1
   series.per_date <= 0.04
    +2
    series.per_name <= 0.15
     series.prose_from_title <= 2500
      series.prose_from_title <= 14
       +1
       -2
      +2
     +1
  -3

series.prose_share <= 0.001
 -4
 series.runs <= 35
  series.is_quoted <= 0
   series.share_of_look <= 0.21
    series.discussion <= 0.99
     +3
     +0
    series.prose_share <= 0.53
     series.share_of_look <= 0.92
      +0
      series.has_lead <= 0
       series.one_part <= 0
        -1
        -3
       +1
     +1
   -2
  -3

series.prose_share_within <= 0.004
 -4
 series.discussion <= 0.86
  series.date_above <= 0.5
   +0
   series.repeat_inside <= 0.5
    +3
    series.size_spread <= 7
     +2
     -2
  series.signed_below <= 0.25
   series.is_paragraph <= 0
    series.first_score <= 0.71
     +0
     +1
    series.ends_with_line <= 0.5
     -1
     +1
   +4

series.median_size <= 51
 -3
 series.linked <= 0.26
  series.discussion <= 0.86
   series.linked <= 0.012
    +2
    +0
   series.prose_just_above <= 0.14
    series.like_openings <= 0.6
     +1
     series.prose_beside <= 0.14
      -1
      +0
    series.like_openings <= 0
     -2
     +0
  series.name_below <= 0.8
   -3
   +1

series.prose_share_within <= 0.004
 -4
 series.named_comment <= 0
  series.discussion <= 0.86
   series.date_above <= 0.71
    +0
    series.prose_just_below <= 0.5
     series.like_endings <= 0.2
      +3
      series.prose_from_title <= 0
       -2
       +2
     -2
   series.prose_just_above <= 0.14
    +0
    -1
  series.like_endings <= 0.2
   +4
   -1

series.linked <= 0.26
 series.named_comment <= 0
  series.is_quoted <= 0
   series.discussion <= 0.92
    series.linked <= 0.012
     series.prose_just_below <= 0
      +2
      -1
     series.per_date <= 0.067
      +2
      +0
    series.size_spread <= 1.6
     -1
     +0
   -2
  series.like_endings <= 0.2
   +4
   -1
 -2

series.prose_share <= 0.001
 -4
 series.runs <= 35
  series.median_size <= 290
   series.prose_beside <= 0.77
    series.is_copy <= 0.11
     series.count <= 2
      -1
      series.heading_inside <= 0
       +1
       -2
     -1
    series.mass_share <= 0.79
     -3
     +0
   series.date_above <= 0
    +0
    +1
  -3

series.mean <= 0.082
 series.named_comment <= 0
  -4
  +1
 series.named_comment <= 0
  series.mean <= 0.66
   series.from_title <= 1
    series.size_spread <= 2.6
     -4
     +0
    series.repeat_inside <= 0
     series.date_below <= 0.83
      -1
      series.mean <= 0.56
       +3
       -1
     +0
   +0
  +2

series.median_size <= 39
 -3
 series.name_below <= 0.33
  series.from_title <= 26
   series.median_size <= 1300
    +0
    series.median_size <= 26000
     -2
     +3
   series.median_size <= 380
    -3
    +0
  series.from_title <= 0
   -1
   series.prose_just_above <= 0
    series.like_endings <= 0.2
     +1
     +0
    +0

series.prose_share_within <= 0.004
 -4
 series.runs <= 35
  series.is_quoted <= 0
   series.named_comment <= 0
    series.linked <= 0.42
     series.prose_just_above <= 0.14
      series.lines_beside <= 0.25
       +0
       +1
      +0
     -3
    series.ends_with_line <= 0.18
     +4
     -1
   -2
  series.discussion <= 0.68
   +1
   -3

series.prose_share <= 0.001
 -4
 series.count <= 18
  series.heading_inside <= 0
   series.linked <= 0.26
    series.discussion <= 0.99
     series.per_date <= 0.04
      +2
      +0
     series.ends_with_line <= 0.18
      -1
      +1
    -2
   series.date_inside <= 0.88
    -2
    series.linked <= 0.075
     +1
     -1
  +1

series.prose_share_within <= 0.004
 -4
 series.signed_below <= 0.25
  series.mass_share <= 0.007
   -2
   series.is_core <= 0
    series.from_title <= -1
     -1
     series.prose_just_above <= 0.14
      series.is_copy <= 0.11
       series.date_above <= 0.71
        +0
        +1
       +0
      +0
    series.one_part <= 0.25
     -3
     +1
  +3

series.runs <= 76
 series.mass_share <= 0.007
  -2
  series.is_quoted <= 0
   series.prose_beside <= 0.038
    series.runs <= 3.1
     +1
     +0
    series.runs <= 1
     series.prose_beside <= 0.67
      +0
      -3
     series.runs <= 15
      series.prose_from_title <= 330
       +0
       +1
      -1
   -2
 -3

series.prose_share <= 0.001
 -3
 series.mass_before <= 0.98
  series.discussion <= 0.86
   series.linked <= 0.012
    series.first_score <= 0.46
     +3
     +0
    series.per_date <= 0.067
     +2
     +0
   series.is_paragraph <= 0
    series.prose_from_title <= 330
     series.prose_from_title <= 0
      +0
      -1
     +1
    -1
  -3

series.mass_share <= 0.007
 -2
 series.named_comment <= 0
  series.mass_share_within <= 0.21
   series.touches_previous <= 0
    series.per_name <= 0.083
     +1
     -2
    +2
   series.date_above <= 0.91
    series.opens_with_line <= 0.6
     -1
     +1
    series.like_endings <= 0.2
     +1
     +0
  series.like_endings <= 0
   +3
   -1

series.runs <= 76
 series.mass_share <= 0.007
  -2
  series.is_quoted <= 0
   series.signed_below <= 0
    series.discussion <= 0.86
     series.prose_from_title <= 0
      +0
      series.runs <= 6.8
       +2
       series.prose_from_title <= 24
        +2
        -2
     series.runs <= 1
      -1
      +0
    +3
   -2
 -3

series.median_size <= 39
 -2
 series.count <= 18
  series.prose_from_title <= -63
   series.size_spread <= 3.4
    -4
    +0
   series.mass_before <= 0.98
    series.median_size <= 26000
     +0
     +3
    -2
  series.is_paragraph <= 0
   series.is_copy <= 0
    +2
    +0
   series.count <= 65
    +0
    -2

series.mean <= 0.082
 -3
 series.runs <= 35
  series.median_size <= 39
   -2
   series.prose_just_below <= 0.25
    series.like_openings <= 0.5
     series.touches_previous <= 0.36
      +1
      series.name_above <= 0.33
       -1
       +1
     +0
    series.median_size <= 220
     -2
     +0
  series.mean <= 0.66
   -4
   +0

series.share_of_look <= 0.14
 series.mass_share <= 0.79
  series.first_score <= 0.46
   +2
   +0
  -2
 series.linked <= 0.42
  series.per_name <= 0.15
   -1
   series.mass_share_within <= 0.21
    series.touches_previous <= 0
     -2
     +1
    series.prose_just_above <= 0.14
     series.like_openings <= 0.6
      +1
      +0
     -1
  -3

series.prose_share <= 0.001
 -3
 series.named_comment <= 0
  series.count <= 18
   series.from_title <= -4
    series.per_name <= 0.5
     -3
     series.first_score <= 0.057
      +2
      -1
    +0
   series.is_paragraph <= 0
    series.ends_in_repeat <= 0
     +3
     +0
    series.per_name <= 2.5
     +0
     -2
  +2

series.mean <= 0.082
 -3
 series.prose_share <= 0.001
  -3
  series.heading_inside <= 0
   series.prose_beside <= 0.14
    series.repeat_inside <= 0.8
     +1
     +0
    series.last_score <= 0.35
     +1
     -1
   series.mean <= 0.77
    series.opens_with_line <= 0.6
     series.prose_share <= 0.13
      +0
      -3
     +0
    +2

series.prose_share_within <= 0.004
 -3
 series.share_of_look <= 0.21
  series.discussion <= 0.99
   series.mass_share <= 0.79
    +2
    -1
   series.prose_from_title <= 890
    -2
    +1
  series.mass_share <= 0.58
   series.share_of_look <= 0.92
    +0
    series.repeat_inside <= 0.36
     -2
     +0
   series.date_inside <= 0.14
    +1
    +0

series.mean <= 0.082
 -3
 series.share_of_look <= 0.21
  series.discussion <= 0.99
   series.size_spread <= 1
    +3
    +0
   +0
  series.size_spread <= 1.6
   series.date_above <= 0.33
    series.mean <= 0.77
     -3
     +0
    series.linked <= 0
     -2
     series.prose_share <= 0.72
      +1
      -1
   +0

series.mean <= 0.082
 -2
 series.runs <= 76
  series.share_of_look <= 0.21
   series.prose_share <= 0.53
    +1
    -1
   series.mass_share_within <= 0.21
    series.share_of_look <= 0.45
     +1
     -2
    series.ends_with_line <= 0.5
     series.ends_with_line <= 0
      +0
      series.count <= 6
       -2
       +0
     +1
  -3

series.prose_share_within <= 0.004
 -3
 series.named_comment <= 0
  series.is_quoted <= 0
   series.name_below <= 0.33
    +0
    series.date_below <= 0.14
     +1
     series.lines_beside <= 0
      -1
      series.prose_beside <= 0
       series.like_openings <= 0.5
        +2
        -1
       series.one_part <= 0.67
        -1
        +1
   -1
  +2

series.runs <= 76
 series.signed_below <= 0.25
  series.runs <= 1
   series.name_above <= 0.5
    -2
    +0
   series.count <= 18
    series.runs <= 9.5
     +0
     series.date_inside <= 0.88
      -2
      series.first_score <= 0.047
       -2
       +1
    series.ends_in_repeat <= 0
     +2
     +0
  +3
 -2

series.discussion <= 0.86
 series.prose_beside <= 0.038
  series.like_openings <= 0.1
   series.prose_just_below <= 0.71
    series.ends_with_line <= 0.5
     series.headline_above <= 0.6
      +3
      -1
     -2
    -2
   series.discussion <= 0.57
    series.date_inside <= 0.88
     -3
     +0
    series.count <= 3
     +3
     -1
  +0
 +0

series.prose_share <= 0.001
 -3
 series.share_of_look <= 0.21
  series.from_title <= 8
   series.from_title <= 6
    +0
    -3
   +1
  series.from_title <= 26
   series.size_spread <= 1.6
    series.from_title <= 5
     -1
     +0
    +0
   series.one_part <= 0.5
    +0
    series.name_inside <= 0.8
     -3
     +1

series.prose_share <= 0.001
 -3
 series.share_of_look <= 0.14
  series.mass_share <= 0.074
   series.prose_beside <= 0.32
    series.discussion <= 0.99
     +5
     +0
    +1
   +0
  series.named_comment <= 0
   series.prose_share <= 0.98
    series.size_spread <= 1.6
     -1
     +0
    series.linked <= 0.075
     +1
     -1
   +2

series.signed_below <= 0.25
 series.discussion <= 0.86
  series.is_cut_short <= 0.29
   series.like_openings <= 0.1
    series.prose_beside <= 0.67
     series.prose_just_below <= 0.1
      series.touches_previous <= 0
       series.size_spread <= 3.4
        +1
        +4
       +0
      -1
     -2
    +0
   -3
  series.is_cut_short <= 0.36
   +0
   +2
 +3

series.mean <= 0.065
 -3
 series.signed_below <= 0.67
  series.is_core <= 0
   series.median_size <= 470
    +0
    series.mean <= 0.77
     series.prose_from_title <= 2500
      series.per_name <= 0.19
       series.prose_share <= 0.32
        +0
        -2
       +0
      +2
     series.last_score <= 0.16
      +2
      +0
   -2
  +3

series.prose_share <= 0.001
 -3
 series.signed_below <= 0.67
  series.is_core <= 0
   series.mass_before <= 0.007
    series.prose_share <= 0.53
     series.from_title <= -1
      -1
      +2
     series.per_name <= 0.067
      -3
      series.prose_share <= 0.98
       +0
       +1
    +0
   series.count <= 14
    -2
    +1
  +3

series.mean <= 0.049
 -3
 series.median_size <= 39
  -2
  series.mass_share <= 0.016
   series.per_name <= 0.19
    +3
    -1
   series.is_quoted <= 0
    series.median_size <= 26000
     series.headline_above <= 0.67
      +0
      -2
     series.per_name <= 0.067
      -1
      +4
    series.median_size <= 470
     -2
     +1

series.mass_before <= 0.007
 +0
 series.mass_before <= 0.32
  series.repeat_inside <= 0.5
   series.size_spread <= 1.6
    -1
    series.prose_just_above <= 0.14
     +1
     -1
   -1
  series.name_below <= 0.33
   -1
   series.prose_just_below <= 0.5
    series.prose_just_above <= 0.5
     +2
     -1
    series.repeat_inside <= 0.5
     -2
     +1

series.runs <= 76
 series.median_size <= 12000
  series.runs <= 15
   series.prose_share <= 0.001
    -3
    series.signed_below <= 0.67
     series.runs <= 1
      series.prose_beside <= 0.77
       +0
       -3
      series.prose_share <= 0.2
       +1
       +0
     +3
   series.first_score <= 0.09
    -2
    +0
  +5
 -2

series.mean <= 0.082
 series.date_below <= 0.27
  -3
  +0
 series.median_size <= 26000
  series.median_size <= 39
   -1
   series.mean <= 0.27
    series.median_size <= 140
     +0
     series.name_inside <= 0.8
      +3
      +0
    +0
  series.last_score <= 0.16
   series.linked <= 0.036
    +5
    -1
   -1

series.prose_share <= 0.001
 -2
 series.per_date <= 10
  series.per_date <= 0.04
   series.median_size <= 12000
    series.mass_before <= 0.006
     +3
     series.mass_share <= 0.31
      +1
      -2
    -2
   series.median_size <= 26000
    series.count <= 18
     +0
     +0
    +4
  series.is_paragraph <= 0
   +3
   -1

series.linked <= 0.42
 series.per_date <= 10
  series.per_name <= 1.2
   series.prose_from_title <= -63
    -2
    series.prose_from_title <= 2500
     +0
     series.name_above <= 0.33
      -2
      series.per_name <= 0.1
       +2
       series.prose_just_below <= 0.5
        +1
        -2
   series.repeat_inside <= 0.67
    +1
    +0
  +1
 -2

series.runs <= 140
 series.per_date <= 0.04
  series.discussion <= 0.99
   +2
   series.per_date <= 0.023
    +1
    -2
  series.runs <= 1
   series.mass_share <= 0.31
    series.share_of_look <= 0.8
     -1
     -3
    series.name_above <= 0.75
     +0
     +2
   series.runs <= 1.8
    +1
    +0
 -3

series.runs <= 76
 series.named_comment <= 0
  series.share_of_look <= 0.14
   +1
   series.mass_share_within <= 0.21
    series.share_of_look <= 0.45
     +1
     series.like_endings <= 0.75
      -3
      +0
    +0
  series.like_endings <= 0
   +3
   -1
 series.ends_in_repeat <= 0.9
  -3
  series.has_lead <= 0
   +3
   -1

series.signed_below <= 0.67
 series.runs <= 140
  series.prose_share <= 0.001
   -2
   series.runs <= 1
    series.prose_from_title <= 38
     series.headline_above <= 0.14
      +0
      +3
     -1
    series.prose_from_title <= 890
     series.runs <= 1.8
      series.one_part <= 0.67
       -2
       +3
      +0
     +1
  -3
 +3

series.median_size <= 68
 series.prose_beside <= 0.77
  +0
  -3
 series.median_size <= 26000
  series.ends_with_line <= 0.5
   series.ends_with_line <= 0
    series.prose_beside <= 0.003
     series.last_score <= 0.77
      +0
      +2
     series.last_score <= 0.77
      +0
      -1
    -1
   series.prose_beside <= 0
    -1
    +1
  +3

series.mean <= 0.034
 -3
 series.signed_below <= 0.25
  series.discussion <= 0.86
   series.linked <= 0.012
    series.prose_just_below <= 0
     series.ends_with_line <= 0
      +2
      -1
     -1
    series.per_date <= 0.067
     series.per_date <= 0.033
      -1
      +3
     series.mass_share <= 0.027
      +2
      +0
   +0
  +2

series.mean <= 0.082
 series.discussion <= 0.43
  +1
  -3
 series.prose_from_title <= -63
  series.size_spread <= 15
   -3
   +1
  series.mean <= 0.27
   series.prose_from_title <= 1200
    +0
    +2
   series.mean <= 0.66
    series.heading_inside <= 0
     +0
     -1
    series.linked <= 0.17
     +0
     +3

series.mean <= 0.034
 -3
 series.signed_below <= 0.67
  series.mass_before <= 0.004
   series.prose_share <= 0.53
    series.mass_share <= 0.01
     -2
     +2
    series.prose_share <= 0.98
     -1
     +1
   series.from_title <= 1
    -1
    series.mass_share <= 0.016
     series.from_title <= 12
      -1
      +2
     +0
  +3

series.linked <= 0.42
 series.count <= 18
  series.heading_inside <= 0
   +0
   series.per_date <= 0.14
    series.name_inside <= 0.11
     series.prose_beside <= 0.77
      series.last_score <= 0.77
       +4
       +0
      -1
     +0
    series.prose_beside <= 0.14
     -3
     +0
  +0
 series.last_score <= 0.24
  -3
  +1

series.runs <= 15
 series.linked <= 0.42
  series.mass_share_within <= 0.033
   series.size_spread <= 2.6
    -1
    +3
   series.runs <= 1
    series.prose_beside <= 0.77
     +0
     -3
    series.one_part <= 0.25
     +0
     +1
  -2
 series.linked <= 0.023
  +2
  series.ends_in_repeat <= 0.8
   -2
   +0

series.signed_below <= 0.67
 series.is_core <= 0
  series.mass_before <= 0.007
   series.first_score <= 0.39
    series.like_endings <= 0.75
     -1
     +1
    series.per_name <= 0.033
     +3
     series.last_score <= 0.053
      -1
      +1
   series.from_title <= -1
    -1
    +0
  series.count <= 14
   -2
   +1
 +3

series.signed_below <= 0.67
 series.is_core <= 0
  series.prose_share_within <= 0.004
   -2
   series.discussion <= 0.86
    series.prose_beside <= 0.038
     series.discussion <= 0.14
      series.first_score <= 0.39
       -2
       +1
      +1
     series.first_score <= 0.71
      +0
      -1
    +0
  series.size_spread <= 4.8
   -3
   +0
 +2
"""

# Whether a page is a thread, given its best series.
THREAD_TREES = """
type.discussion <= 0.35
 best.chance <= 0.92
  type.discussion <= 0.2
   +3
   +9
  +12
 type.discussion <= 0.61
  +12
  +19

type.discussion <= 0.35
 best.conversation <= 0
  type.discussion <= 0.27
   -8
   -1
  +0
 type.discussion <= 0.61
  +0
  +7

type.discussion <= 0.49
 best.chance <= 0.94
  type.discussion <= 0.2
   -7
   -2
  +2
 type.discussion <= 0.61
  +1
  +7

type.article <= 0.041
 best.mass_in_posts <= 0.71
  +0
  +6
 best.conversation_opens <= 0.026
  best.conversation <= 0
   -5
   +0
  +4

type.article <= 0.041
 type.listing <= 0.28
  +6
  -2
 best.conversation_opens <= 0.026
  type.listing <= 0.004
   -1
   -5
  +3

type.discussion <= 0.35
 best.conversation <= 0
  type.discussion <= 0.27
   -6
   -1
  +0
 type.discussion <= 0.61
  +1
  +6

type.discussion <= 0.35
 best.chance <= 0.92
  page.mass <= 17000
   -6
   +0
  +1
 type.discussion <= 0.61
  +1
  +6

type.discussion <= 0.35
 type.discussion <= 0.2
  -5
  -1
 type.discussion <= 0.61
  type.documentation <= 0.007
   -1
   +2
  +5

best.conversation_opens <= 0
 best.chance <= 0.72
  -4
  type.service <= 0.002
   +3
   -2
 type.listing <= 0.063
  +5
  +0

best.conversation_opens <= 0
 best.chance <= 0.72
  best.median_size <= 67
   +0
   -5
  best.chance <= 0.93
   -1
   +3
 +4

best.story_size <= 76
 best.prose_from_title <= 42
  best.opening_size <= 150
   +1
   +4
  -1
 best.opening_share <= 0.41
  +0
  -4

type.discussion <= 0.35
 type.discussion <= 0.2
  page.mass <= 17000
   -5
   +0
  -1
 type.discussion <= 0.61
  +1
  +5

best.speakers <= 1
 type.listing <= 0.003
  +1
  -4
 type.listing <= 0.28
  best.opens_alike <= 0
   +1
   +5
  -2

type.product <= 0.002
 best.chance <= 0.66
  -1
  +4
 best.chance <= 0.92
  best.conversation <= 0.55
   -3
   +1
  +2

type.collection <= 0.001
 best.dated <= 0.6
  +0
  +4
 best.conversation_opens <= 0.026
  page.mass <= 550
   +0
   -3
  +2

best.conversation_opens <= 0.026
 best.chance <= 0.81
  best.linked <= 0.06
   -4
   best.median_size <= 570
    +2
    -2
  +1
 +4

type.collection <= 0.001
 best.chance <= 0.72
  -1
  +4
 best.chance <= 0.93
  best.prose_from_title <= 25
   -1
   -4
  +2

type.discussion <= 0.27
 -3
 best.story_size <= 1200
  page.title_match <= 2
   +0
   type.product <= 0.023
    +5
    +0
  -1

type.product <= 0.002
 best.story_size <= 76
  +4
  +0
 best.chance <= 0.93
  page.size <= 3000
   +0
   -3
  +2

type.product <= 0.002
 best.opens_alike <= 0
  +0
  +4
 page.size <= 3000
  best.posts <= 1
   -1
   +2
  -2

type.product <= 0.002
 best.opens_alike <= 0
  +0
  +4
 best.named <= 0.33
  -3
  best.opening_share <= 0.84
   +1
   -1

type.discussion <= 0.2
 -3
 type.article <= 0.24
  best.is_cut_short <= 0.091
   +4
   +0
  type.collection <= 0.001
   +2
   -1

type.discussion <= 0.2
 -3
 type.discussion <= 0.61
  page.prices <= 0
   best.prose_from_title <= 63
    +2
    -1
   -2
  +4

best.named <= 0.6
 -2
 best.median_size <= 1300
  page.title_match <= 3
   -1
   +3
  type.service <= 0.002
   +1
   -2

type.discussion <= 0.27
 best.median_size <= 67
  +1
  best.conversation_opens <= 0.026
   -3
   +0
 type.discussion <= 0.61
  +1
  +4

type.article <= 0.041
 +3
 best.dated <= 0.6
  page.best_guess <= 0.96
   -3
   +0
  page.best_guess <= 0.85
   +2
   -1

type.discussion <= 0.2
 -3
 best.story_size <= 1200
  best.named <= 0
   -1
   best.mass_in_posts <= 0.61
    +0
    +4
  -2

type.collection <= 0.001
 type.documentation <= 0.002
  +3
  -1
 page.main_mean <= 0.74
  page.size <= 6800
   +1
   -2
  -3

best.conversation_opens <= 0.026
 type.listing <= 0.003
  +2
  best.median_size <= 67
   best.opening_share <= 0.41
    -2
    +2
   -2
 +3

best.chance <= 0.55
 best.dated <= 0.4
  -3
  +0
 best.opens_alike <= 0
  +0
  type.listing <= 0.17
   +3
   -1

type.article <= 0.041
 type.product <= 0.1
  +3
  -1
 best.chance <= 0.94
  page.best_guess <= 0.81
   +0
   -2
  +2

best.conversation_opens <= 0.026
 type.listing <= 0.004
  +1
  page.mass <= 550
   +1
   best.opening_share <= 0.004
    +1
    -2
 +3

best.chance <= 0.55
 -2
 best.prose_from_title <= 33
  best.from_title <= 3
   +0
   +4
  page.best_guess <= 0.92
   -2
   +1

type.article <= 0.041
 +2
 best.dated <= 0.6
  -2
  page.main_mean <= 0.74
   best.from_title <= 9
    +3
    -1
   -2

type.discussion <= 0.2
 -2
 type.article <= 0.24
  type.listing <= 0.42
   +3
   -1
  type.collection <= 0.001
   +1
   -1

best.speakers <= 1
 type.collection <= 0.001
  page.best_guess <= 0.95
   +2
   -1
  -2
 best.from_title <= 32
  +3
  -1

type.discussion <= 0.13
 -3
 best.story_size <= 1200
  best.named <= 0
   -1
   page.title_match <= 3
    +0
    +4
  -2

type.discussion <= 0.2
 page.mass <= 17000
  best.chance <= 0.93
   -3
   +1
  +1
 best.chance <= 0.55
  -1
  +2

best.prose_from_title <= 63
 best.prose_in_posts <= 0.95
  best.chance <= 0.55
   +0
   +3
  type.collection <= 0.001
   +2
   -3
 -2

type.discussion <= 0.49
 best.prose_from_title <= 63
  best.from_title <= 3
   type.listing <= 0.08
    -2
    +1
   +2
  -2
 +2

type.collection <= 0.001
 +1
 best.prose_in_posts <= 0.95
  best.mass_in_posts <= 0.95
   -1
   +2
  best.posts <= 16
   -3
   +1

best.speakers <= 1
 page.mean <= 0.16
  +1
  -2
 type.listing <= 0.28
  best.prose_from_title <= 1400
   +3
   -1
  -1

type.discussion <= 0.13
 -2
 page.title_match <= 3
  page.prices <= 0
   +1
   -2
  page.main_mean <= 0.81
   +3
   +0

type.discussion <= 0.13
 -2
 best.story_size <= 1200
  best.speakers <= 0
   -1
   page.main_mean <= 0.74
    +3
    +0
  -2

best.speakers <= 1
 page.mean <= 0.16
  +1
  -2
 best.story_size <= 1200
  best.mass_in_posts <= 0.61
   -1
   +3
  -1

best.named <= 0.6
 -2
 page.main_mean <= 0.74
  page.size <= 6800
   +3
   +0
  best.opening_share <= 0.69
   +1
   -2

best.named <= 0.6
 best.has_lead <= 0
  page.mass <= 370
   +1
   -2
  +1
 best.opening_size <= 1700
  +2
  -1

best.prose_from_title <= 63
 best.dated <= 0.4
  -1
  page.confidence <= 0.79
   best.prose_from_title <= 42
    +3
    -1
   +0
 -2

type.article <= 0.041
 +2
 best.chance <= 0.94
  page.best_guess <= 0.81
   +0
   type.service <= 0.011
    -3
    +0
  +2

type.discussion <= 0.49
 best.median_size <= 120
  best.opening_share <= 0.33
   -1
   +2
  -2
 page.title_match <= 0
  -1
  +2

type.discussion <= 0.13
 -2
 best.story_size <= 1200
  page.title_match <= 3
   +0
   best.speakers <= 0
    -1
    +3
  -2

best.prose_from_title <= 63
 best.dated <= 0.4
  best.prose_from_title <= 12
   -2
   +1
  page.main_mean <= 0.74
   +3
   +0
 -1

best.chance <= 0.93
 best.linked <= 0.06
  best.opening_share <= 0.004
   +1
   page.size <= 3000
    +0
    -2
  +1
 +2

best.speakers <= 1
 page.size <= 1200
  +1
  -1
 best.speakers <= 5
  type.product <= 0.063
   +2
   -1
  -1

type.article <= 0.041
 +2
 best.dated <= 0.6
  best.posts <= 12
   -2
   +1
  best.posts <= 4
   +1
   -1

best.chance <= 0.55
 page.main_mean <= 0.29
  +1
  -2
 page.mean <= 0.42
  +0
  page.main_mean <= 0.74
   +3
   +0

best.prose_from_title <= 63
 best.prose_in_posts <= 0.95
  best.dated <= 0.4
   +0
   page.main_mean <= 0.78
    +3
    +0
  -1
 -1

type.discussion <= 0.13
 best.prose_from_title <= 33
  +0
  -2
 best.story_size <= 1200
  type.listing <= 0.28
   +2
   +0
  -1

type.listing <= 0.003
 +2
 page.mass <= 550
  +1
  best.speakers <= 1
   -2
   best.speakers <= 5
    +1
    -1

type.collection <= 0.015
 best.story_size <= 230
  +2
  best.prose_in_posts <= 0.64
   +2
   -2
 page.size <= 1800
  +1
  -2

best.from_title <= 3
 page.size <= 1800
  +1
  -2
 best.from_title <= 32
  best.dated <= 0.6
   +0
   +2
  -1

type.article <= 0.041
 +2
 page.main_mean <= 0.74
  page.main_mean <= 0.58
   page.mass <= 550
    +1
    -2
   +2
  -1

type.discussion <= 0.13
 best.opening_size <= 4700
  -2
  +1
 best.opening_size <= 1400
  type.article <= 0.24
   +2
   +0
  -1

page.title_match <= 3
 type.article <= 0.69
  -2
  +1
 best.named <= 0.33
  -2
  type.article <= 0.59
   +2
   +0

type.article <= 0.041
 +1
 best.prose_in_posts <= 0.95
  best.story_size <= 1200
   best.speakers <= 0
    -1
    +1
   -1
  -1

best.chance <= 0.94
 type.article <= 0.041
  +1
  page.main_mean <= 0.74
   best.prose_from_title <= 25
    +1
    -1
   -2
 +2

page.title_match <= 3
 page.mean <= 0.46
  -2
  page.mean <= 0.58
   +2
   -1
 best.speakers <= 0
  -1
  +1

best.chance <= 0.94
 best.conversation_opens <= 0.043
  type.service <= 0.016
   page.size <= 3000
    +1
    -2
   +0
  +1
 +2

best.prose_from_title <= 63
 best.dated <= 0.4
  best.prose_from_title <= 12
   -2
   +1
  page.main_mean <= 0.74
   +2
   +0
 -1

type.listing <= 0.003
 +1
 best.linked <= 0.06
  page.mean <= 0.42
   -2
   +0
  best.median_size <= 570
   +2
   -1
"""
