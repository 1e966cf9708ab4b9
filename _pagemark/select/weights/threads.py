"""The trained trees over the features in `bodies.py`."""

# Whether a series of boxes are the bodies of posts.
POST_TREES = """
series.prose_share <= 0.022
 -89
 series.name_above <= 0.82
  series.per_name <= 0.17
   -88
   series.touches_previous <= 0.25
    series.per_name <= 2
     -80
     -68
    -82
  series.repeat_inside <= 0.91
   series.mass_share <= 0.17
    series.mass_share <= 0.036
     -83
     -73
    -59
   series.prose_from_title <= 890
    -81
    -73

series.prose_share_within <= 0.16
 -5
 series.name_below <= 0.5
  series.size_spread <= 1.5
   -3
   series.mass_before <= 0.79
    series.prose_beside <= 0.11
     series.date_inside <= 0.25
      +14
      +1
     +2
    -5
  series.prose_beside <= 0.3
   series.name_above <= 0.36
    +0
    series.date_inside <= 0.5
     +16
     +7
   +2

series.name_above <= 0.52
 series.per_name <= 2
  -3
  series.date_below <= 0.5
   +0
   +8
 series.ends_with_line <= 0.5
  series.repeat_inside <= 0.78
   series.mass_before <= 0.94
    series.prose_just_below <= 0.73
     series.like_endings <= 0.37
      series.like_openings <= 0
       +6
       +12
      +1
     -1
    -5
   +0
  -3

series.mass_share <= 0.036
 series.mass_share <= 0.015
  -5
  -2
 series.linked <= 0.088
  series.runs <= 51
   series.prose_beside <= 0.3
    series.like_endings <= 0.37
     +12
     +6
    series.runs <= 1.5
     -1
     +6
   -5
  series.runs <= 20
   series.linked <= 0.14
    +4
    -1
   -5

series.mean <= 0.38
 series.mean <= 0.22
  -5
  series.prose_from_title <= 360
   -4
   +2
 series.date_below <= 0.5
  series.linked <= 0.14
   series.opens_with_line <= 0.17
    series.discussion <= 0.43
     +4
     -1
    +4
   -3
  series.linked <= 0.11
   series.mean <= 0.66
    +6
    +10
   +1

series.linked <= 0.14
 series.date_below <= 0.5
  series.named_body <= 0
   series.linked <= 0
    -3
    +0
   +3
  series.prose_beside <= 0.48
   series.linked <= 0
    series.has_lead <= 0
     +3
     +10
    series.date_inside <= 0.5
     +9
     +4
   -2
 series.linked <= 0.23
  -2
  -5

series.mass_share_within <= 0.089
 series.from_title <= 29
  -5
  +0
 series.name_above <= 0.5
  series.mass_before <= 0.79
   series.from_title <= 0
    -3
    +1
   -5
  series.like_endings <= 0.37
   series.named_body <= 0
    series.mass_before <= 0.94
     series.from_title <= 5
      +0
      +5
     -4
    +8
   +0

series.mean <= 0.32
 series.mean <= 0.14
  -5
  series.mass_before <= 0.25
   -4
   +1
 series.name_below <= 0.5
  series.per_name <= 0.17
   -4
   series.prose_just_below <= 0.05
    +3
    -1
  series.mean <= 0.66
   series.name_above <= 0.52
    -4
    +4
   series.prose_just_below <= 0.73
    +7
    +0

series.lines_beside <= 0.67
 series.name_above <= 0.5
  series.discussion <= 0.87
   -1
   -4
  series.prose_beside <= 0.69
   series.prose_beside <= 0
    -1
    +2
   -4
 series.prose_beside <= 0.3
  series.name_inside <= 0.5
   series.date_above <= 0.72
    -3
    +7
   -1
  series.date_inside <= 0.5
   -4
   +1

series.median_size <= 66
 -5
 series.linked <= 0.088
  series.median_size <= 9500
   series.median_size <= 220
    series.prose_just_above <= 0
     +4
     +0
    series.linked <= 0.043
     +6
     series.median_size <= 3900
      +3
      -4
   -2
  series.linked <= 0.23
   series.median_size <= 3900
    +1
    -5
   -4

series.prose_share <= 0.022
 series.prose_share <= 0.002
  -5
  -3
 series.name_above <= 0.82
  series.per_date <= 0.17
   series.prose_share <= 0.63
    +0
    -3
   series.prose_share <= 0.35
    -1
    +3
  series.like_endings <= 0.37
   series.heading_inside <= 0.96
    +6
    -1
   series.heading_inside <= 0
    +2
    -2

series.prose_share_within <= 0.013
 -5
 series.date_above <= 0.72
  series.opens_with_line <= 0.5
   series.mass_share <= 0.023
    -4
    series.median_size <= 1600
     series.prose_just_below <= 0.05
      +1
      -2
     -3
   +2
  series.name_inside <= 0.5
   series.lines_beside <= 0.48
    series.median_size <= 290
     +1
     +5
    +6
   +0

series.runs <= 1
 series.prose_beside <= 0.69
  series.repeat_inside <= 0.33
   +0
   -3
  -5
 series.like_endings <= 0.2
  series.runs <= 20
   series.prose_beside <= 0.027
    +6
    +2
   -4
  series.runs <= 51
   series.mass_before <= 0.94
    series.prose_beside <= 0.98
     +0
     -4
    -5
   -5

series.prose_share_within <= 0.013
 -5
 series.mass_before <= 0.94
  series.date_inside <= 0.25
   series.name_above <= 0.82
    series.mass_share <= 0.34
     -1
     series.is_paragraph <= 0
      series.mass_share <= 0.97
       +6
       +1
      +0
    series.prose_just_below <= 0.5
     +5
     +2
   series.mass_before <= 0
    -3
    +1
  -4

series.mass_share <= 0.023
 series.mass_share <= 0.01
  -5
  -2
 series.runs <= 20
  series.linked <= 0.14
   series.date_below <= 0.75
    series.runs <= 1
     +0
     +3
    series.prose_just_below <= 0.5
     series.linked <= 0.043
      +5
      +2
     +1
   -1
  series.linked <= 0.024
   +2
   -4

series.linked <= 0.14
 series.mass_share_within <= 0.033
  -4
  series.prose_beside <= 0.48
   series.holds_title <= 0
    series.like_endings <= 0.37
     series.heading_inside <= 0.071
      +4
      -1
     +1
    -2
   series.name_inside <= 0
    -2
    series.linked <= 0.043
     +4
     +0
 series.linked <= 0.23
  -1
  -4

series.prose_share_within <= 0.013
 -5
 series.date_above <= 0.72
  series.per_date <= 0.17
   -3
   series.named_body <= 0
    series.lines_beside <= 0.12
     -1
     +1
    series.like_endings <= 0.2
     +4
     +1
  series.date_inside <= 0.5
   series.lines_beside <= 0.12
    +2
    series.like_endings <= 0.37
     +5
     +1
   +0

series.prose_share <= 0.022
 series.prose_share <= 0.002
  -5
  -2
 series.linked <= 0.066
  series.date_below <= 0.75
   series.mass_share <= 0.34
    +0
    +2
   series.from_title <= 0
    -1
    +4
  series.mass_share <= 0.97
   series.mass_share <= 0.015
    -4
    +1
   series.size_spread <= 1
    -4
    -1

series.prose_share <= 0.022
 series.prose_share <= 0.002
  -5
  series.per_name <= 0.17
   +0
   -4
 series.date_below <= 0.5
  series.opens_with_line <= 0.5
   series.from_title <= 0
    -3
    series.mass_share <= 0.015
     -3
     +0
   +1
  series.like_endings <= 0.37
   series.per_name <= 0.46
    +2
    +4
   +1

series.prose_share <= 0.009
 -5
 series.date_below <= 0.5
  series.mean <= 0.66
   series.count <= 2
    -3
    +0
   +1
  series.prose_share <= 0.35
   series.mass_before <= 0.42
    series.has_lead <= 0
     +0
     +3
    +3
   series.one_part <= 0
    +1
    series.ends_in_repeat <= 0.5
     +5
     +0

series.mass_share <= 0.015
 -4
 series.linked <= 0.066
  series.lines_beside <= 0.67
   series.mass_share <= 0.34
    series.ends_in_repeat <= 0.83
     -1
     +2
    +2
   series.linked <= 0.024
    +4
    +2
  series.name_below <= 0.5
   series.size_spread <= 1.8
    -3
    series.linked <= 0.18
     +0
     -2
   +0

series.prose_share <= 0.009
 -4
 series.mean <= 0.079
  -4
  series.median_size <= 3900
   series.median_size <= 290
    series.name_above <= 0.82
     -1
     series.prose_share <= 0.35
      +0
      +3
    series.like_openings <= 0.32
     series.is_paragraph <= 0
      +4
      +1
     +1
   series.mean <= 0.87
    -3
    +2

series.median_size <= 66
 -4
 series.runs <= 51
  series.linked <= 0.14
   series.discussion <= 0.87
    series.date_below <= 0.33
     series.median_size <= 170
      -2
      +3
     +4
    series.median_size <= 290
     +0
     series.runs <= 6
      +2
      +0
   series.date_above <= 0.72
    -3
    +1
  -5

series.median_size <= 66
 -4
 series.runs <= 51
  series.prose_just_above <= 0.11
   series.like_openings <= 0.32
    series.is_paragraph <= 0
     +4
     +0
    series.median_size <= 480
     +0
     series.runs <= 7.6
      +3
      series.median_size <= 3900
       -1
       +4
   series.runs <= 1
    -2
    +0
  -5

series.prose_share <= 0.002
 -5
 series.name_below <= 0.38
  series.discussion <= 0.87
   series.date_below <= 0.33
    series.prose_share <= 0.35
     -3
     +1
    +3
   -1
  series.mass_share_within <= 0.26
   series.per_date <= 0.19
    +2
    -2
   series.discussion <= 0.99
    +3
    series.per_date <= 0.22
     -1
     +2

series.median_size <= 50
 -4
 series.runs <= 51
  series.median_size <= 290
   series.name_above <= 0.82
    series.lines_beside <= 0.12
     -3
     +0
    series.prose_just_above <= 0.11
     series.like_endings <= 0.82
      series.lines_beside <= 0.67
       +1
       +4
      -1
     -2
   series.runs <= 6
    +2
    +0
  -4

series.prose_share <= 0.002
 -5
 series.name_below <= 0.38
  series.count <= 10
   series.date_below <= 0.33
    -2
    +1
   series.prose_share <= 0.19
    -3
    +1
  series.prose_just_above <= 0.11
   series.repeat_inside <= 0.33
    series.size_spread <= 1.5
     +1
     +4
    +1
   series.date_below <= 0
    +4
    -1

series.linked <= 0.23
 series.discussion <= 0.87
  series.prose_beside <= 0.027
   series.repeat_inside <= 0.65
    series.mass_before <= 0.94
     +5
     -2
    +1
   +1
  series.prose_just_above <= 0.11
   series.linked <= 0.066
    series.mass_before <= 0.94
     series.prose_beside <= 0.027
      +2
      +0
     -3
    -1
   -2
 -3

series.prose_share_within <= 0.013
 -5
 series.from_title <= 0
  series.size_spread <= 1.8
   -3
   +0
  series.mass_before <= 0.94
   series.prose_share_within <= 0.44
    series.from_title <= 16
     -3
     +1
    series.date_inside <= 0
     series.prose_from_title <= 14
      series.per_date <= 0.39
       +5
       +2
      +1
     +1
   -4

series.prose_share_within <= 0.013
 -4
 series.prose_beside <= 0.027
  series.like_openings <= 0.32
   series.prose_just_below <= 0.5
    series.mean <= 0.079
     -2
     +4
    +0
   series.date_above <= 0
    -3
    +0
  series.like_openings <= 0
   series.prose_beside <= 0.69
    +0
    -4
   series.mean <= 0.66
    -1
    +1

series.mean <= 0.14
 -4
 series.prose_beside <= 0.027
  series.lines_beside <= 0
   series.name_below <= 0.5
    series.per_name <= 0.46
     -3
     +0
    +1
   +3
  series.opens_with_line <= 0.17
   series.prose_beside <= 0.69
    series.mass_share_within <= 0.97
     +1
     -1
    -2
   series.mass_share_within <= 0.26
    -2
    +1

series.runs <= 51
 series.mass_share_within <= 0.012
  -4
  series.mass_before <= 0.94
   series.discussion <= 0.87
    +2
    series.mass_share_within <= 0.26
     series.mass_before <= 0.34
      -2
      +1
     series.is_paragraph <= 0
      series.like_endings <= 0.2
       series.count <= 3
        +0
        +2
       +0
      -1
   -4
 -4

series.mean <= 0.14
 -4
 series.runs <= 51
  series.prose_beside <= 0.027
   series.mean <= 0.72
    series.date_above <= 0.72
     -1
     series.like_endings <= 0
      +2
      +0
    +3
   series.runs <= 1
    series.prose_beside <= 0.53
     +0
     -3
    series.linked <= 0.024
     +1
     +0
  -4

series.median_size <= 50
 -4
 series.linked <= 0.088
  series.lines_beside <= 0.12
   series.discussion <= 0.87
    +1
    series.name_above <= 0.36
     -3
     +0
   series.linked <= 0.024
    series.prose_just_below <= 0
     +3
     +1
    +1
  series.median_size <= 3900
   series.linked <= 0.46
    +0
    -3
   -4

series.prose_share_within <= 0.013
 -4
 series.prose_beside <= 0.027
  series.date_below <= 0.17
   series.name_above <= 0.82
    -2
    +1
   series.repeat_inside <= 0.33
    +3
    series.mass_before <= 0.42
     +0
     +4
  series.opens_with_line <= 0.17
   series.prose_beside <= 0.69
    +0
    series.repeat_inside <= 0
     -4
     -1
   +1

series.prose_share <= 0.002
 -4
 series.linked <= 0.043
  series.prose_beside <= 0.027
   series.prose_just_below <= 0.5
    +3
    -1
   series.prose_share <= 0.35
    -1
    +1
  series.size_spread <= 1
   series.prose_share <= 0.63
    series.date_above <= 0.72
     -3
     +1
    -4
   series.linked <= 0.35
    +0
    -3

series.linked <= 0.23
 series.from_title <= 0
  -1
  series.prose_just_above <= 0.11
   series.like_endings <= 0.2
    series.is_paragraph <= 0
     +2
     +0
    +0
   series.per_date <= 0.86
    -1
    series.one_part <= 0.5
     +4
     -1
 series.date_below <= 0.75
  -4
  series.linked <= 0.46
   +0
   -3

series.prose_share_within <= 0.013
 -4
 series.lines_beside <= 0.12
  series.name_below <= 0.38
   series.median_size <= 25000
    -2
    +3
   series.name_above <= 0.14
    -2
    series.prose_share_within <= 0.44
     -1
     +1
  series.prose_just_above <= 0.32
   series.name_inside <= 0
    series.from_title <= 0
     -1
     +2
    +0
   -1

series.prose_share_within <= 0.013
 -4
 series.from_title <= 0
  -1
  series.prose_beside <= 0.027
   series.lines_beside <= 0
    series.name_below <= 0.5
     -1
     +1
    series.repeat_inside <= 0.33
     +5
     series.named_other <= 0
      +1
      -2
   series.ends_with_line <= 0.5
    +0
    series.date_below <= 0.5
     +3
     -1

series.mean <= 0.14
 -3
 series.discussion <= 0.87
  +1
  series.median_size <= 50
   -3
   series.median_size <= 3900
    series.prose_beside <= 0
     series.mean <= 0.72
      series.per_date <= 0.083
       +2
       -1
      +2
     series.repeat_inside <= 0.33
      series.mass_share <= 0.68
       -2
       +0
      +0
    -3

series.mean <= 0.079
 -4
 series.heading_inside <= 0.071
  series.lines_beside <= 0.12
   series.ends_in_repeat <= 0.077
    -1
    +1
   series.ends_in_repeat <= 0.077
    series.like_openings <= 0.5
     series.opens_with_line <= 0.5
      +3
      -1
     +1
    series.mass_share_within <= 0.58
     -2
     +0
  series.mean <= 0.6
   -3
   +0

series.median_size <= 50
 -3
 series.runs <= 51
  series.prose_beside <= 0.027
   series.discussion <= 0.97
    series.date_below <= 0.17
     -1
     +3
    +0
   series.runs <= 1
    series.prose_beside <= 0.53
     +0
     -3
    series.runs <= 20
     series.median_size <= 480
      +0
      +1
     -2
  -4

series.prose_share_within <= 0.013
 -4
 series.runs <= 51
  series.from_title <= 0
   -1
   series.prose_just_above <= 0.11
    series.like_openings <= 0.64
     series.touches_previous <= 0
      +2
      +0
     +0
    series.per_date <= 0.86
     series.from_title <= 2
      +2
      series.per_date <= 0.04
       +1
       -2
     +2
  -4

series.mass_share <= 0.007
 -3
 series.runs <= 51
  series.heading_inside <= 0
   series.prose_just_above <= 0
    series.ends_in_repeat <= 0.5
     series.size_spread <= 1.5
      +0
      +2
     series.count <= 5
      +2
      -1
    series.runs <= 1
     -2
     +0
   series.date_inside <= 0.5
    -2
    +0
  -4

series.median_size <= 50
 series.size_spread <= 17
  -4
  +0
 series.linked <= 0.043
  series.median_size <= 380
   +0
   series.linked <= 0.024
    +2
    +0
  series.median_size <= 3900
   series.mass_before <= 0.94
    series.per_name <= 2
     series.prose_from_title <= -44
      -3
      +0
     +2
    -3
   -3

series.discussion <= 0.87
 +1
 series.lines_beside <= 0.12
  series.ends_in_repeat <= 0.83
   series.per_date <= 1.5
    series.from_title <= 16
     -3
     -1
    +1
   series.from_title <= 6
    -3
    +2
  series.ends_in_repeat <= 0.5
   series.from_title <= 1
    -1
    series.is_core <= 0
     +1
     +4
   -1

series.prose_share <= 0.002
 -4
 series.runs <= 51
  series.median_size <= 9500
   series.discussion <= 0.99
    series.median_size <= 380
     series.prose_beside <= 0.69
      series.runs <= 3.5
       +1
       -1
      -2
     series.runs <= 6
      +2
      +0
    series.ends_with_line <= 0.17
     -1
     +1
   +6
  -4

series.mean <= 0.079
 -3
 series.mean <= 0.66
  series.like_endings <= 0
   series.size_spread <= 10
    series.per_date <= 0.13
     series.name_above <= 0.52
      -2
      +2
     series.one_part <= 0.71
      +0
      -3
    +2
   series.opens_with_line <= 0.17
    -1
    +0
  series.is_paragraph <= 0
   +1
   -1

series.prose_share <= 0.002
 -4
 series.runs <= 51
  series.named_body <= 0
   series.prose_share <= 0.83
    series.per_date <= 0.04
     +1
     series.prose_just_above <= 0.5
      +0
      series.per_date <= 0.5
       -3
       +2
    series.runs <= 2
     +2
     +0
   series.like_openings <= 0.04
    +2
    +0
  -4

series.prose_share_within <= 0.013
 -4
 series.mean <= 0.079
  series.mass_share_within <= 0.089
   +1
   -4
  series.heading_inside <= 0
   series.from_title <= 0
    -1
    series.prose_just_above <= 0
     series.date_inside <= 0
      +1
      +0
     series.prose_share_within <= 0.85
      -1
      +1
   series.mean <= 0.79
    -1
    +2

series.prose_share <= 0.002
 -4
 series.discussion <= 0.87
  series.prose_beside <= 0.027
   series.discussion <= 0.14
    -1
    +2
   +0
  series.prose_just_above <= 0.5
   series.from_title <= 0
    -2
    series.discussion <= 0.99
     series.prose_beside <= 0.69
      +1
      +0
     series.from_title <= 8
      -1
      +0
   -2

series.prose_share <= 0.002
 -4
 series.discussion <= 0.87
  series.linked <= 0.024
   series.per_name <= 1
    series.discussion <= 0.57
     +4
     +1
    series.mass_before <= 0.022
     -1
     +2
   +0
  series.heading_inside <= 0.96
   series.prose_share <= 0.35
    series.repeat_inside <= 0.33
     -2
     +0
    +0
   -2

series.prose_share <= 0.002
 -3
 series.runs <= 51
  series.discussion <= 0.87
   series.runs <= 6
    +1
    +0
   series.prose_just_above <= 0.5
    series.lines_beside <= 0.48
     series.prose_from_title <= 490
      series.prose_share <= 0.35
       -3
       +0
      +0
     series.runs <= 2
      +2
      +0
    -2
  -3

series.mean <= 0.079
 -3
 series.prose_share <= 0.002
  -3
  series.prose_from_title <= -44
   series.size_spread <= 17
    -4
    +1
   series.prose_just_below <= 0.5
    +0
    series.per_date <= 0.19
     series.mean <= 0.72
      series.size_spread <= 1.8
       +3
       -1
      -2
     series.prose_share <= 0.63
      -2
      +1

series.mean <= 0.079
 -3
 series.prose_share_within <= 0
  -3
  series.prose_beside <= 0.027
   series.like_openings <= 0.32
    +2
    series.per_date <= 0.13
     series.linked <= 0.043
      +2
      -1
     -2
   series.like_openings <= 0
    series.prose_beside <= 0.69
     series.date_below <= 0.91
      +1
      -1
     -3
    +0

series.prose_share <= 0.002
 -3
 series.heading_inside <= 0
  series.lines_beside <= 0.12
   series.name_above <= 0.36
    series.date_above <= 0.5
     -2
     +1
    series.date_above <= 0.29
     +1
     series.from_title <= 16
      series.prose_share <= 0.35
       -4
       +0
      +0
   +1
  series.opens_with_line <= 0.5
   -2
   +0

series.prose_share <= 0.002
 -3
 series.linked <= 0.043
  series.prose_just_below <= 0.5
   +1
   series.ends_in_repeat <= 0.67
    -2
    +1
  series.like_endings <= 0
   series.ends_in_repeat <= 0.83
    +0
    series.name_above <= 0.36
     -1
     series.prose_just_above <= 0.91
      +5
      -1
   series.touches_previous <= 0.25
    -1
    +0

series.mass_share_within <= 0.012
 -3
 series.from_title <= 0
  -1
  series.like_openings <= 0.64
   series.prose_just_above <= 0
    series.from_title <= 78
     series.from_title <= 8
      series.from_title <= 6
       series.date_above <= 0.72
        +0
        +3
       -2
      series.prose_just_below <= 0.5
       +2
       +0
     -1
    -1
   +0

series.mean <= 0.079
 -3
 series.prose_share <= 0.002
  -3
  series.prose_beside <= 0.027
   series.like_openings <= 0.32
    series.prose_just_below <= 0.2
     series.from_title <= 0
      -1
      +2
     series.mass_share <= 0.68
      series.ends_in_repeat <= 0.83
       -3
       +1
      +3
    series.per_date <= 0.13
     +1
     -1
   +0

series.prose_share <= 0.002
 -3
 series.discussion <= 0.99
  series.median_size <= 610
   series.date_inside <= 0
    +1
    -1
   series.prose_share <= 0.63
    series.heading_inside <= 0.96
     +3
     -1
    series.count <= 3
     series.heading_inside <= 0.071
      -2
      +2
     +1
  series.count <= 1
   -2
   +0

series.mass_before <= 0.94
 series.mass_before <= 0.42
  series.mass_share_within <= 0.26
   series.name_above <= 0.5
    +0
    series.per_date <= 0.19
     +0
     -3
   series.per_date <= 0.86
    +0
    series.is_paragraph <= 0
     +1
     +0
  series.per_date <= 0.13
   series.prose_just_above <= 0.5
    +2
    -1
   +0
 -3

series.prose_share <= 0.002
 -3
 series.lines_beside <= 0.12
  series.is_core <= 0
   series.median_size <= 110
    -1
    +0
   -3
  series.prose_beside <= 0.027
   series.like_openings <= 0.04
    +3
    +0
   series.ends_with_line <= 0.5
    series.per_name <= 0.46
     -1
     +0
    series.median_size <= 130
     -1
     +2

series.runs <= 51
 series.prose_share_within <= 0.013
  -2
  series.discussion <= 0.99
   series.heading_inside <= 0.071
    series.runs <= 6
     series.size_spread <= 1
      +2
      +1
     +0
    series.runs <= 4.4
     -3
     +0
   series.name_inside <= 0.2
    -1
    series.runs <= 6
     +1
     +0
 -3

series.runs <= 51
 series.median_size <= 9500
  series.median_size <= 40
   -2
   series.runs <= 20
    series.median_size <= 480
     series.runs <= 6
      series.from_title <= 14
       series.mass_share <= 0.091
        -3
        +0
       series.mass_before <= 0.94
        +1
        -2
      -1
     +1
    -2
  +5
 -3

series.median_size <= 40
 -2
 series.discussion <= 0.99
  series.median_size <= 610
   series.linked <= 0.28
    +0
    -2
   series.mass_share <= 0.9
    +2
    +0
  series.ends_with_line <= 0.17
   series.mass_share <= 0.68
    -1
    series.per_date <= 0.11
     -3
     +0
   series.from_title <= 4
    -1
    +2

series.heading_inside <= 0
 series.mass_share <= 0.002
  -3
  series.named_body <= 0
   series.per_name <= 0.021
    series.date_above <= 0.72
     -2
     +3
    +0
   series.mass_share <= 0.9
    series.prose_from_title <= 5
     series.prose_share_within <= 0.85
      +0
      +3
     +1
    +0
 series.mass_share <= 0.97
  -1
  +0

series.discussion <= 0.87
 series.date_above <= 0.72
  +0
  +1
 series.opens_with_line <= 0.17
  series.date_above <= 0.29
   series.date_inside <= 0.5
    series.name_above <= 0.25
     -4
     series.count <= 4
      -2
      +2
    +0
   series.name_above <= 0.52
    +1
    series.date_inside <= 0.25
     +0
     -2
  +0

series.runs <= 51
 series.median_size <= 9500
  series.median_size <= 290
   series.runs <= 6
    series.size_spread <= 2.4
     series.count <= 4
      +0
      -4
     series.repeat_inside <= 0
      series.date_above <= 0.72
       +0
       +3
      +0
    -3
   series.runs <= 11
    +1
    -1
  +5
 -3

series.runs <= 51
 series.median_size <= 9500
  series.prose_share <= 0.002
   -2
   series.runs <= 20
    series.median_size <= 610
     series.prose_beside <= 0.69
      series.runs <= 3.5
       series.one_part <= 0.25
        +0
        +1
       -1
      series.median_size <= 220
       -2
       +0
     +1
    -1
  +5
 -3

series.median_size <= 40
 -2
 series.prose_beside <= 0.027
  series.like_endings <= 0.2
   +1
   +0
  series.repeat_inside <= 0.33
   series.prose_beside <= 0.3
    series.one_part <= 0.25
     -2
     +1
    series.has_lead <= 0
     -2
     +1
   series.linked <= 0.28
    series.prose_from_title <= 360
     +0
     +1
    -2

series.runs <= 51
 series.median_size <= 9500
  series.prose_share <= 0.002
   series.from_title <= 29
    -3
    +2
   series.runs <= 20
    series.median_size <= 480
     +0
     series.is_paragraph <= 0
      +1
      -1
    series.linked <= 0.024
     +1
     series.linked <= 0.35
      -3
      +2
  +4
 -3

series.runs <= 51
 series.name_inside <= 0.5
  series.named_body <= 0
   series.mass_share <= 0.68
    series.per_name <= 0.021
     +1
     -1
    series.ends_in_repeat <= 0.077
     +1
     -1
   +1
  series.runs <= 6
   series.per_name <= 0.23
    +2
    +1
   series.is_paragraph <= 0
    +0
    -2
 -3

series.runs <= 51
 series.median_size <= 9500
  series.lines_beside <= 0.12
   series.runs <= 11
    series.runs <= 1
     series.name_above <= 0.36
      -3
      -1
     series.median_size <= 130
      -2
      series.heading_inside <= 0.96
       series.runs <= 4.4
        +1
        +0
       -1
    -3
   +0
  +4
 -2

series.mean <= 0.042
 -3
 series.runs <= 120
  series.name_inside <= 0.5
   series.date_above <= 0.72
    -1
    series.mean <= 0.38
     +1
     +0
   series.runs <= 6
    +1
    series.mean <= 0.54
     -2
     series.mass_before <= 0.002
      +2
      series.date_above <= 0.042
       -1
       +1
  -3

series.runs <= 51
 series.discussion <= 0.87
  series.prose_just_above <= 0.91
   series.name_below <= 0
    series.mass_share_within <= 0.87
     +2
     -1
    +1
   series.runs <= 4.4
    +3
    -1
  series.prose_just_above <= 0.5
   +0
   series.repeat_inside <= 0.78
    -3
    +0
 series.discussion <= 0.68
  +1
  -3

series.mass_before <= 0.94
 series.runs <= 120
  series.prose_beside <= 0.027
   series.runs <= 3
    +1
    series.mass_before <= 0.007
     series.size_spread <= 62
      +2
      -2
     -1
   series.name_inside <= 0.5
    series.prose_beside <= 0.69
     +0
     series.per_name <= 2
      -2
      +0
    +0
  -3
 -2

series.count <= 15
 series.runs <= 20
  series.repeat_inside <= 0.91
   series.ends_in_repeat <= 0.5
    series.prose_just_below <= 0.5
     +0
     -2
    -2
   +0
  series.linked <= 0.024
   series.per_name <= 0.077
    -2
    +3
   series.prose_just_below <= 0.73
    -2
    +1
 series.ends_in_repeat <= 0.5
  +1
  -1

series.runs <= 120
 series.prose_share <= 0.002
  series.from_title <= 19
   -3
   +1
  series.count <= 15
   series.prose_from_title <= -44
    -2
    series.count <= 3
     +0
     series.prose_share <= 0.35
      series.prose_from_title <= 360
       -2
       -1
      series.like_endings <= 0
       +1
       +0
   +1
 -3

series.mean <= 0.042
 -3
 series.discussion <= 0.8
  series.like_openings <= 0.32
   series.per_date <= 1
    series.discussion <= 0.57
     +3
     +0
    -1
   series.per_date <= 0.11
    series.mean <= 0.66
     +0
     series.per_name <= 0.077
      +0
      +6
    -1
  series.per_date <= 1.5
   +0
   +1

series.mass_before <= 0.94
 series.runs <= 120
  series.mass_before <= 0.42
   series.prose_share <= 0.041
    -2
    series.repeat_inside <= 0
     series.prose_beside <= 0.3
      +2
      -1
     +0
   series.repeat_inside <= 0.33
    series.prose_share <= 0.022
     +2
     -1
    +1
  -3
 series.date_below <= 0.33
  -3
  +1

series.lines_beside <= 0.12
 series.repeat_inside <= 0.071
  series.prose_just_above <= 0.91
   series.name_below <= 0.38
    -3
    -1
   +1
  +0
 series.repeat_inside <= 0.071
  series.prose_just_above <= 0.11
   +2
   series.name_below <= 0.91
    +1
    -3
  series.prose_share_within <= 0.85
   series.date_below <= 0.5
    +0
    -2
   +0

series.lines_beside <= 0.12
 series.is_core <= 0
  series.repeat_inside <= 0.071
   series.name_above <= 0.82
    -2
    +0
   series.prose_from_title <= 490
    -1
    +1
  -3
 series.repeat_inside <= 0.071
  series.prose_from_title <= 6100
   +1
   -2
  series.prose_share_within <= 0.85
   series.name_above <= 0.5
    +0
    -2
   +0

series.median_size <= 480
 series.count <= 15
  series.count <= 5
   series.holds_title <= 0
    +0
    -2
   series.repeat_inside <= 0
    series.prose_just_above <= 0
     +2
     -1
    series.opens_with_line <= 0.17
     -2
     series.date_inside <= 0.25
      +1
      -1
  series.repeat_inside <= 0
   +2
   +0
 +0

series.discussion <= 0.99
 series.count <= 1
  +1
  series.ends_in_repeat <= 0.5
   series.count <= 15
    series.like_openings <= 0.64
     +0
     -1
    series.touches_previous <= 0
     +3
     +0
   series.count <= 3
    +1
    series.touches_previous <= 0
     -2
     +0
 series.count <= 1
  -1
  +0

series.mean <= 0.042
 -3
 series.prose_beside <= 0.027
  series.mean <= 0.87
   series.like_openings <= 0.04
    +1
    +0
   +2
  series.like_openings <= 0.32
   series.prose_beside <= 0.69
    series.mean <= 0.38
     +2
     series.date_below <= 0.17
      +1
      -1
    -2
   series.ends_with_line <= 0.5
    +0
    +2

series.mass_before <= 0.94
 series.mass_before <= 0.34
  series.prose_share_within <= 0.44
   series.linked <= 0
    -2
    series.linked <= 0.088
     +1
     -2
   +0
  series.prose_share_within <= 0.16
   series.per_date <= 0.5
    +4
    -1
   series.per_date <= 0.13
    series.is_core <= 0
     +1
     -1
    +0
 -2

series.mass_share <= 0.002
 -3
 series.lines_beside <= 0.12
  series.is_core <= 0
   series.ends_in_repeat <= 0
    series.prose_just_above <= 0.91
     -1
     +1
    +0
   -3
  series.ends_in_repeat <= 0.4
   series.prose_just_above <= 0.91
    series.mass_share <= 0.34
     +1
     +0
    -2
   series.mass_share_within <= 0.58
    -2
    +0

series.heading_inside <= 0
 series.per_date <= 0.021
  series.prose_just_above <= 0.91
   series.date_above <= 0.72
    -1
    +2
   -1
  series.per_date <= 10
   +0
   series.name_inside <= 0
    +0
    +2
 series.opens_with_line <= 0.5
  series.repeat_inside <= 0.91
   series.per_date <= 0.04
    +0
    -3
   -1
  +1

series.median_size <= 480
 series.per_name <= 0.021
  series.heading_inside <= 0.96
   +3
   -1
  +0
 series.per_name <= 0.2
  series.name_below <= 0.75
   -1
   series.opens_with_line <= 0.17
    +0
    series.median_size <= 1600
     +0
     +3
  series.mass_share_within <= 0.58
   -1
   series.date_inside <= 0
    +2
    +0

series.discussion <= 0.8
 series.prose_just_below <= 0
  series.like_openings <= 0.04
   +2
   series.per_date <= 0.13
    +2
    series.mass_share_within <= 0.87
     +1
     series.discussion <= 0.57
      -2
      +1
  series.linked <= 0.024
   -2
   +1
 series.from_title <= 4
  series.per_date <= 0.27
   -2
   +0
  +0
"""

# Whether a page is a thread, given its best series.
THREAD_TREES = """
best.name_above <= 0.5
 type.collection <= 0.001
  -21
  -27
 type.collection <= 0.001
  best.median_size <= 1300
   -12
   -21
  -19

type.article <= 0.008
 +9
 best.chance <= 0.85
  -5
  type.collection <= 0.019
   type.article <= 0.71
    +7
    -2
   -3

type.article <= 0.008
 type.collection <= 0.019
  +9
  -1
 type.article <= 0.24
  type.collection <= 0.014
   +5
   -4
  -4

type.discussion <= 0.38
 type.discussion <= 0.24
  best.ends_in_repeat <= 0.091
   -6
   -2
  best.name_above <= 0.83
   -1
   +1
 +8

best.name_below <= 0.4
 best.ends_in_repeat <= 0.032
  -5
  +0
 type.article <= 0.71
  type.listing <= 0.29
   +7
   -1
  -3

type.product <= 0.001
 best.size_spread <= 1.4
  -2
  best.mean <= 0.23
   -1
   +6
 best.chance <= 0.85
  -4
  +1

type.article <= 0.04
 best.chance <= 0.62
  -2
  type.listing <= 0.45
   +7
   -2
 best.chance <= 0.92
  -4
  +3

best.name_below <= 0.4
 best.size_spread <= 22
  -4
  +0
 type.article <= 0.71
  best.chance <= 0.51
   -1
   +6
  -3

best.discussion <= 0.38
 best.discussion <= 0.16
  best.chance <= 0.94
   best.ends_in_repeat <= 0.091
    -5
    -1
   +0
  -1
 +6

best.name_below <= 0.4
 type.service <= 0.002
  +0
  -4
 best.size_spread <= 3.3
  -1
  best.mean <= 0.23
   +0
   +5

type.discussion <= 0.38
 type.discussion <= 0.16
  best.per_name <= 0.46
   -1
   -5
  best.per_name <= 0.86
   +1
   -2
 +6

type.discussion <= 0.38
 type.discussion <= 0.12
  -5
  best.ends_in_repeat <= 0.032
   -2
   +1
 best.is_paragraph <= 0
  +6
  +1

type.service <= 0.002
 best.count <= 1
  -2
  +4
 best.per_name <= 0.86
  best.count <= 3
   -1
   +3
  -4

best.name_below <= 0.4
 -3
 best.median_size <= 1600
  best.mean <= 0.41
   -1
   type.listing <= 0.29
    +5
    -1
  -1

type.discussion <= 0.24
 type.discussion <= 0.12
  -4
  -1
 type.discussion <= 0.38
  +0
  best.mean <= 0.23
   +0
   +5

type.article <= 0.04
 type.service <= 0.001
  +5
  +0
 type.article <= 0.71
  type.service <= 0.022
   +1
   -3
  -3

best.discussion <= 0.24
 best.chance <= 0.95
  best.discussion <= 0.16
   -4
   +0
  +1
 type.article <= 0.19
  +5
  +1

type.discussion <= 0.24
 -3
 type.discussion <= 0.38
  +0
  page.size <= 30000
   best.mean <= 0.23
    +0
    +5
   +0

best.name_below <= 0.4
 best.ends_in_repeat <= 0.032
  -3
  +1
 type.article <= 0.71
  type.collection <= 0.014
   +4
   +0
  -2

type.discussion <= 0.24
 -3
 type.discussion <= 0.56
  best.mean <= 0.95
   best.from_title <= 34
    +3
    -1
   -1
  +5

type.discussion <= 0.38
 best.per_name <= 0.46
  page.size <= 7400
   +2
   -2
  best.size_spread <= 45
   -4
   +0
 +4

type.service <= 0.002
 best.one_part <= 0
  -1
  +3
 best.parent_named_body <= 0
  page.best_guess <= 0.82
   +0
   -4
  +1

best.name_below <= 0.4
 type.service <= 0.001
  +1
  -2
 best.per_name <= 0.17
  -1
  best.per_name <= 0.86
   +3
   -1

best.name_above <= 0.5
 page.main_mean <= 0.75
  best.prose_share <= 0.92
   -2
   +1
  -3
 page.mean <= 0.27
  -1
  +3

type.discussion <= 0.24
 type.discussion <= 0.12
  -3
  +0
 type.discussion <= 0.56
  best.mean <= 0.92
   +2
   -1
  +4

type.discussion <= 0.38
 best.per_name <= 0.46
  best.prose_from_title <= 42
   +2
   -2
  -3
 type.article <= 0.19
  +4
  +0

best.discussion <= 0.24
 best.ends_in_repeat <= 0.091
  -3
  +1
 type.article <= 0.19
  +4
  best.mass_share <= 0.93
   -1
   +2

best.name_above <= 0.5
 best.mass_share <= 0.93
  -3
  +0
 type.article <= 0.91
  best.runs <= 1.1
   +0
   +4
  -2

best.discussion <= 0.12
 -3
 best.discussion <= 0.56
  type.documentation <= 0.003
   -2
   page.main_mean <= 0.75
    +3
    -2
  +4

type.discussion <= 0.12
 -3
 best.size_spread <= 3.3
  type.article <= 0.19
   +2
   -2
  best.median_size <= 1600
   +4
   +0

type.discussion <= 0.38
 best.ends_in_repeat <= 0.091
  best.named_body <= 0
   -3
   type.discussion <= 0.048
    -2
    +1
  +1
 +3

type.collection <= 0.019
 page.main_mean <= 0.79
  +2
  type.collection <= 0.001
   +0
   -2
 best.linked <= 0.074
  -3
  +1

type.discussion <= 0.12
 -3
 type.article <= 0.19
  page.title_match <= 2
   +0
   +4
  best.size_spread <= 3.3
   -2
   +1

best.discussion <= 0.12
 best.per_name <= 0.46
  +1
  -3
 type.article <= 0.19
  +3
  best.size_spread <= 3.3
   -2
   +1

best.size_spread <= 8.7
 page.best_guess <= 0.82
  +1
  -2
 best.mass_before <= 0.082
  best.date_below <= 0
   -1
   +4
  -1

best.prose_from_title <= 42
 best.chance <= 0.48
  best.per_date <= 0.33
   +2
   -2
  type.listing <= 0.29
   +3
   -1
 -2

type.discussion <= 0.38
 type.discussion <= 0.048
  -3
  best.parent_named_body <= 0
   -2
   page.confidence <= 0.84
    +3
    -1
 +2

type.product <= 0.04
 best.like_openings <= 0
  type.product <= 0.028
   page.best_guess <= 0.82
    +1
    -1
   +3
  +2
 -2

best.discussion <= 0.12
 best.chance <= 0.85
  -3
  best.mean <= 0.9
   -2
   +3
 best.prose_from_title <= 68
  +3
  -1

best.discussion <= 0.56
 best.ends_in_repeat <= 0.091
  best.per_name <= 0.86
   type.service <= 0.007
    -2
    +2
   -3
  +1
 +3

type.discussion <= 0.56
 type.discussion <= 0.048
  -3
  best.mass_before <= 0.003
   +2
   best.per_name <= 0.86
    +1
    -2
 +3

best.name_above <= 0.5
 best.ends_in_repeat <= 0.032
  -2
  +1
 page.mean <= 0.27
  -1
  type.article <= 0.91
   +3
   -1

type.discussion <= 0.38
 page.size <= 5100
  page.best_guess <= 0.89
   +2
   -1
  -2
 page.size <= 30000
  +2
  -1

type.collection <= 0.019
 best.name_above <= 0.5
  best.like_openings <= 0
   -2
   +2
  +2
 page.mass <= 820
  +1
  -3

best.prose_from_title <= 42
 best.chance <= 0.85
  page.best_guess <= 0.93
   +1
   -2
  +3
 best.size_spread <= 4.7
  -3
  +0

best.size_spread <= 8.7
 page.size <= 5100
  +0
  -2
 best.mass_before <= 0.14
  type.collection <= 0.025
   +3
   -1
  -1

best.per_name <= 0.86
 type.article <= 0.24
  +2
  type.service <= 0.022
   -1
   +2
 best.mass_before <= 0.012
  +1
  -3

best.discussion <= 0.12
 -2
 best.size_spread <= 4.7
  page.mass <= 530
   +2
   type.collection <= 0.001
    +1
    -3
  +3

best.size_spread <= 6.1
 page.mass <= 370
  +2
  -2
 best.chance <= 0.54
  -1
  best.count <= 34
   +3
   -1

best.size_spread <= 8.7
 best.prose_beside <= 0.024
  best.parent_named_body <= 0
   page.best_guess <= 0.82
    +1
    -2
   +1
  -2
 +1

best.discussion <= 0.048
 -2
 type.product <= 0.04
  best.size_spread <= 4.7
   +0
   +2
  page.size <= 3600
   +1
   -2

type.collection <= 0.019
 best.name_above <= 0.5
  best.median_size <= 620
   best.mass_share <= 0.93
    -1
    +2
   -2
  +2
 -1

best.discussion <= 0.048
 -2
 best.size_spread <= 6.1
  page.size <= 5100
   +1
   type.listing <= 0.003
    +1
    -3
  +2

type.discussion <= 0.048
 -2
 best.one_part <= 0.87
  best.from_title <= 2
   +0
   +2
  best.repeat_inside <= 0.14
   -1
   +2

best.discussion <= 0.56
 page.mass <= 820
  +1
  page.mass <= 18000
   -2
   +1
 page.size <= 30000
  +3
  -1

best.prose_from_title <= 42
 best.is_paragraph <= 0
  +2
  -1
 best.like_openings <= 0
  page.size <= 2800
   +1
   -3
  +1

type.discussion <= 0.048
 -2
 best.is_paragraph <= 0
  best.prose_beside <= 0
   type.service <= 0.11
    +3
    -1
   +0
  -1

best.discussion <= 0.56
 best.mass_share <= 0.92
  best.runs <= 4
   -2
   +1
  best.runs <= 7.1
   +2
   -2
 +2

best.name_above <= 0.5
 best.like_openings <= 0
  -2
  +1
 type.article <= 0.91
  best.date_below <= 0.96
   +2
   +0
  -1

best.mass_share <= 0.92
 type.service <= 0.011
  best.prose_share_within <= 0.98
   +1
   -2
  +0
 page.main_mean <= 0.77
  +2
  -1

best.prose_from_title <= 42
 best.is_paragraph <= 0
  best.median_size <= 2300
   +2
   -1
  -1
 type.service <= 0.001
  +0
  -2

best.ends_in_repeat <= 0.091
 best.prose_beside <= 0.001
  best.is_paragraph <= 0
   +1
   -1
  -2
 page.main_mean <= 0.83
  +3
  -1

best.discussion <= 0.048
 -2
 type.collection <= 0.019
  best.name_above <= 0.5
   +0
   +2
  page.mass <= 820
   +1
   -2

best.parent_named_body <= 0
 type.article <= 0.19
  +0
  -2
 best.date_below <= 0.91
  best.chance <= 0.54
   +0
   +3
  +0

best.prose_from_title <= 42
 best.prose_share <= 0.95
  best.mean <= 0.59
   -1
   +2
  best.discussion <= 0.56
   -2
   +1
 -1

best.prose_from_title <= 68
 best.prose_share <= 0.95
  best.chance <= 0.51
   type.listing <= 0.083
    -2
    +1
   +2
  -1
 -1

best.prose_from_title <= 42
 type.collection <= 0.025
  best.prose_beside <= 0.024
   +2
   +0
  -1
 best.size_spread <= 4.7
  -2
  +0

best.prose_from_title <= 68
 best.prose_share <= 0.95
  best.chance <= 0.51
   best.per_date <= 0.11
    +1
    -1
   +2
  -1
 -1

best.size_spread <= 8.7
 page.mass <= 370
  +2
  best.runs <= 3.5
   -2
   best.runs <= 7.1
    +2
    -1
 +1

best.per_name <= 0.86
 type.service <= 0.007
  best.size_spread <= 2.1
   -2
   +1
  +2
 best.mass_before <= 0.012
  +1
  -2
"""
