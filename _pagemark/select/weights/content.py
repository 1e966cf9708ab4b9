"""The trained trees over the features in `features.py`."""

# Whether a run is content.
CONTENT_TREES = """
slot.size_share <= 0.14
 run.best_ahead <= 0.68
  slot.has_lead <= 0
   type.collection <= 0.016
    +19
    place.title_below_fork <= 0
     +31
     fork.run_size <= 30
      +28
      +22
   +36
  slot.size_share <= 0.022
   run.tag <= 9
    +25
    +32
   template.led_by_link <= 0.83
    +36
    +27
 series.mass_share <= 0.85
  template.mean <= 0.71
   series.mass_share <= 0.46
    +22
    +31
   +36
  page.confidence <= 0.68
   place.title_below_fork <= 1
    +35
    +27
   branch.mass_share <= 0.18
    +34
    +41

group.mean <= 0.62
 page.main_mean <= 0.63
  group.mean <= 0.22
   page.confidence <= 0.4
    template.units <= 5
     -7
     +1
    -11
   run.mass_before <= 0.57
    -1
    -6
  type.service <= 0.68
   -14
   -2
 run.size <= 97
  run.from_title <= 0
   -7
   run.mass_before <= 0.85
    run.first_copy <= -1
     +3
     -5
    -5
  run.from_title <= 57
   group.mean <= 0.8
    page.main_mean <= 0.8
     +5
     -3
    +9
   run.first_copy <= -1
    +3
    -5

slot.mean <= 0.65
 run.outside_main <= 0
  slot.mass_share <= 0.071
   slot.mean <= 0.35
    -10
    type.service <= 0.68
     -5
     +1
   fork.first_wording <= -16
    -5
    run.mass_from_title <= 0
     -4
     run.mass_from_title <= 0.49
      +3
      -2
  -13
 group.mass_share <= 0.082
  branch.linked <= 0.13
   run.mass_before <= 0.85
    +4
    -2
   -3
  run.linked <= 0.29
   place.below_title <= -2
    -1
    run.mass_before <= 0.72
     +8
     slot.mass_share <= 0.56
      +2
      +6
   -1

group.mean <= 0.68
 type.article <= 0.61
  place.title_below_fork <= 0
   group.mass_share <= 0.021
    -2
    +2
   group.mean <= 0.54
    -5
    +0
  group.mass_share <= 0.17
   group.has_lead <= 0
    -12
    -1
   run.wording <= 9
    -5
    +2
 run.wording <= -1
  run.wording <= -15
   -6
   -1
  run.from_title <= 79
   slot.size_share <= 0.084
    run.mass_from_title <= 0.78
     run.from_title <= 0
      -3
      +4
     -2
    parent.mass_share <= 0.44
     +4
     +8
   +1

run.guess <= 0.7
 run.guess <= 0.39
  place.series_length <= 10
   type.documentation <= 0.9
    type.service <= 0.26
     slot.has_lead <= 0
      -10
      +0
     -4
    +0
   -4
  type.documentation <= 0.009
   type.service <= 0.68
    page.prices <= 17
     slot.has_lead <= 0
      -5
      +1
     -1
    +1
   run.previous <= 0.42
    -2
    +3
 group.mass_share <= 0.17
  run.guess <= 0.9
   -1
   +4
  group.runs <= 260
   run.guess <= 0.86
    +3
    +7
   -2

branch.mean <= 0.63
 run.mass_from_title <= 0.69
  run.mass_from_title <= 0
   -7
   run.markup_below_best <= -6
    slot.repeated <= 0.24
     type.article <= 0.61
      +1
      slot.has_lead <= 0
       -4
       +3
     -4
    +3
  type.article <= 0.13
   -4
   -10
 run.markup_below_best <= -20
  run.markup_below_best <= -28
   -5
   -1
  slot.linked <= 0.25
   slot.repeated <= 0.69
    run.mass_before <= 0.85
     parent.mass_share <= 0.04
      +0
      run.mass_from_title <= 0
       -1
       +6
     +1
    -4
   -3

run.wording <= 9
 type.article <= 0.61
  slot.size_share <= 0.029
   -4
   fork.first_wording <= -23
    -3
    parent.runs <= 86
     +1
     -3
  group.mass_share <= 0.11
   series.first_wording <= 11
    -8
    -1
   parent.linked <= 0.049
    +1
    -4
 group.mass_share <= 0.29
  branch.mean <= 0.68
   type.article <= 0.61
    run.from_title <= 43
     +2
     -2
    -6
   run.junk_from_title <= 0.13
    +4
    +0
  run.from_title <= 67
   slot.size_share <= 0.065
    +1
    +7
   +1

slot.mass_share <= 0.14
 run.next <= 0.42
  run.mass_before <= 0.72
   slot.mass_share <= 0.019
    -6
    -2
   -8
  run.tag <= 0
   group.mean <= 0.95
    -5
    +2
   slot.mass_share <= 0.013
    -2
    +2
 group.mean <= 0.73
  place.title_below_fork <= 1
   slot.runs <= 43
    series.mass_share <= 0.46
     -2
     +4
    fork.size_share <= 0.85
     -5
     +2
   fork.size_share <= 0.81
    +0
    -6
  run.from_title <= 57
   run.wording <= -5
    -1
    +6
   +1

run.previous <= 0.5
 run.mass_before <= 0.76
  slot.has_lead <= 0
   slot.size_share <= 0.029
    -4
    run.markup_above_mean <= 1.2
     -3
     fork.linked <= 0.31
      +2
      -2
   +5
  page.main_mean <= 0.48
   -2
   slot.size_share <= 0.51
    -8
    +0
 slot.repeated <= 0.056
  run.markup_above_mean <= -7
   -4
   run.linked <= 0.29
    run.mass_before <= 0.89
     place.series_length <= 10
      page.mass <= 49000
       +6
       -2
      +0
     +0
    -1
  run.first_copy <= -1
   -1
   -6

run.guess <= 0.62
 type.collection <= 0.003
  type.documentation <= 0.12
   type.service <= 0.1
    -7
    -1
   +2
  template.units <= 3
   -5
   fork.mean <= 0.3
    +2
    -1
 run.guess <= 0.9
  run.mass_before <= 0.62
   slot.repeated <= 0.24
    run.mass_from_title <= 0
     -3
     +3
    -2
   place.title_below_fork <= 0
    +2
    -3
  slot.repeated <= 0.69
   run.mass_before <= 0.62
    +6
    page.size <= 36000
     fork.mean <= 0.66
      +0
      +4
     -2
   -3

run.guess <= 0.77
 type.article <= 0.61
  run.guess <= 0.32
   template.likeness <= 0
    -5
    page.mean <= 0.26
     +1
     type.documentation <= 0.016
      -4
      +1
   type.documentation <= 0.016
    page.mass <= 7900
     +0
     -3
    +3
  run.guess <= 0.46
   -7
   -2
 group.size_share <= 0.064
  branch.linked <= 0.16
   +1
   type.article <= 0.31
    +0
    -5
  page.mass <= 25000
   parent.linked <= 0.51
    type.article <= 0.003
     +1
     +5
    -1
   -1

slot.mean <= 0.72
 page.main_mean <= 0.7
  slot.mean <= 0.2
   -4
   page.best_guess <= 0.81
    +2
    type.documentation <= 0.016
     type.service <= 0.016
      page.main_mean <= 0.4
       +1
       group.has_lead <= 0
        -4
        +1
      page.best_guess <= 0.89
       -2
       +2
     +3
  slot.mean <= 0.49
   -6
   type.documentation <= 0.016
    -2
    +2
 group.mass_share <= 0.53
  run.junk_from_title <= 0.13
   group.linked <= 0.24
    +3
    -2
   +0
  branch.runs <= 280
   +5
   -2

slot.mean <= 0.72
 run.outside_main <= 0
  place.below_title <= -1
   -5
   run.first_copy <= -1
    page.confidence <= 0.68
     fork.first_wording <= -16
      -1
      +3
     slot.mean <= 0.24
      -5
      parent.has_lead <= -1
       +0
       -3
    -4
  page.mean <= 0.15
   -1
   -7
 run.first_copy <= -1
  template.mass_from_title <= 0.19
   run.mass_from_title <= 0.73
    page.prices <= 49
     place.below_title <= -2
      -2
      run.wording <= -12
       -1
       +5
     -1
    +1
   -2
  -5

run.markup_below_best <= -13
 run.mass_before <= 0.85
  run.previous <= 0.13
   template.mass_from_title <= -0.004
    -5
    -1
   run.first_copy <= -1
    slot.runs <= 2
     type.article <= 0.91
      +0
      -4
     +1
    -4
  type.article <= 0.13
   -2
   -6
 template.mass_from_title <= 0.33
  run.first_copy <= -1
   slot.runs <= 1
    -1
    run.mass_before <= 0.81
     template.units <= 14
      parent.mean <= 0.25
       -1
       +5
      +1
     +1
   -3
  type.article <= 0.61
   +0
   -6

run.best_ahead <= 0.45
 fork.run_size <= 30
  +1
  run.mass_before <= 0.57
   run.junk_from_title <= 0
    -5
    +1
   -5
 slot.repeated <= 0.24
  run.junk_from_title <= 0
   -3
   run.mass_before <= 0.67
    branch.runs <= 280
     parent.mass_share <= 0.082
      +1
      template.mass_from_title <= 0.053
       group.run_size <= 58
        +1
        group.run_size <= 640
         +5
         -1
       +1
     -2
    run.best_ahead <= 0.87
     fork.run_size <= 50
      +2
      -2
     template.mass_from_title <= 0.33
      +3
      -2
  -3

run.guess <= 0.54
 type.article <= 0.61
  type.discussion <= 0.15
   template.likeness <= 0
    place.title_below_fork <= 0
     +1
     -4
    +1
   -4
  -5
 run.guess <= 0.96
  run.mass_from_title <= 0.59
   slot.repeated <= 0.69
    run.mass_from_title <= 0
     -2
     parent.mass_share <= 0.027
      -1
      +3
    -2
   place.title_below_fork <= 0
    +2
    type.article <= 0.052
     +1
     parent.mass_share <= 0.8
      -6
      -1
  page.prices <= 49
   type.article <= 0.61
    +2
    +5
   -2

slot.mean <= 0.81
 page.best_guess <= 0.91
  fork.size_share <= 0.99
   slot.repeated <= 0.056
    slot.runs <= 1
     +0
     group.first_wording <= -27
      -1
      +3
    -1
   parent.first_wording <= -13
    -4
    +0
  run.best_ahead <= 0.52
   type.service <= 0.68
    series.run_size <= 9.7
     +1
     -5
    +0
   type.service <= 0.016
    run.tag <= 1
     -4
     +0
    +1
 series.size_share <= 0.77
  -1
  page.size <= 36000
   slot.runs <= 1
    +0
    +4
   -1

run.outside_main <= 0
 run.first_copy <= -1
  run.next <= 0.35
   type.article <= 0.61
    place.below_title <= -1
     -3
     slot.size_share <= 0.007
      -1
      fork.runs <= 270
       +2
       -1
    group.first_wording <= -2
     slot.runs <= 75
      slot.has_lead <= 0
       -5
       +1
      +2
     +0
   run.markup_below_best <= -22
    -1
    parent.mass_share <= 0.04
     -1
     place.below_title <= -1
      -1
      +3
  group.size_share <= 0.75
   -4
   +1
 fork.mass_share <= 0.72
  +1
  -6

group.linked <= 0.11
 run.markup_above_mean <= -3
  -2
  run.first_copy <= -1
   slot.runs <= 1
    type.article <= 0.31
     +1
     -2
    run.from_title <= 57
     slot.runs <= 5
      +2
      +4
     parent.run_size <= 220
      parent.mass_share <= 0.92
       branch.linked <= 0.031
        -2
        +1
       +3
      -4
   -3
 type.article <= 0.61
  template.mass_share <= 0.097
   -2
   run.first_copy <= -1
    parent.runs <= 86
     +3
     -1
    -2
  group.first_wording <= -2
   -5
   +0

place.title_below_fork <= 1
 slot.mean <= 0.81
  type.service <= 0.005
   run.markup_below_best <= -25
    -3
    series.run_size <= 27
     +3
     slot.mean <= 0.42
      -2
      +1
   +1
  series.size_share <= 0.85
   -1
   page.size <= 36000
    +4
    series.has_lead <= 0
     +2
     -4
 run.mass_from_title <= 0.69
  run.from_title <= 0
   -4
   type.discussion <= 0.003
    +1
    run.mass_from_title <= 0.28
     +1
     -3
  branch.mass_share <= 0.77
   type.service <= 0.68
    -6
    +0
   -1

run.guess <= 0.96
 run.guess <= 0.26
  page.confidence <= 0.4
   +1
   -4
  slot.size_share <= 0.7
   page.has_lead <= 0
    run.first_copy <= -1
     fork.first_wording <= -18
      -1
      slot.per_unit <= 1
       page.confidence <= 0.83
        +1
        series.runs <= 82
         -2
         +1
       +3
     -2
    group.has_lead <= 0
     page.mean <= 0.41
      +0
      -4
     +1
   +3
 template.mass_from_title <= 0.33
  page.mass <= 49000
   run.first_copy <= 0.18
    +4
    -2
   -2
  -2

run.outside_main <= 0
 place.below_title <= -1
  -3
  run.wording <= -8
   type.article <= 0.13
    +0
    series.runs <= 180
     -3
     +1
   page.prices <= 49
    run.markup_above_mean <= -7
     -2
     page.mass <= 25000
      run.previous <= 0.74
       page.best_guess <= 0.96
        type.article <= 0.052
         +3
         series.mass_share <= 0.95
          -2
          +2
        branch.mean <= 0.68
         -2
         +1
       +3
      -1
    parent.linked <= 0.027
     -5
     +0
 page.best_guess <= 0.87
  -1
  -6

run.outside_main <= 0
 type.documentation <= 0.12
  run.from_title <= 0
   fork.run_size <= 30
    +1
    -4
   run.from_title <= 50
    slot.mean <= 0.87
     page.best_guess <= 0.97
      slot.mean <= 0.2
       -1
       +1
      -2
     run.linked <= 0.29
      +3
      -2
    series.run_size <= 18
     +2
     type.product <= 0.099
      page.has_lead <= 0
       +0
       fork.run_size <= 62
        +2
        template.unit_size <= 1300
         -5
         +2
      -4
  +3
 page.confidence <= 0.49
  +0
  -5

run.mass_from_title <= 0.59
 run.mass_from_title <= 0
  fork.size_share <= 0.93
   template.headed <= 0.83
    -1
    +3
   -5
  slot.repeated <= 0.69
   group.first_wording <= 10
    type.documentation <= 0.016
     page.best_guess <= 0.97
      +1
      branch.mean <= 0.84
       -3
       +1
     +4
    run.markup_above_mean <= -7
     -1
     +3
   -2
 type.documentation <= 0.034
  slot.mean <= 0.95
   place.series_length <= 3
    group.first_wording <= -2
     -4
     -1
    series.mass_share <= 0.46
     -3
     +1
   +2
  +2

slot.mass_share <= 0.65
 run.mass_from_title <= 0.49
  run.from_title <= 0
   fork.run_size <= 30
    +1
    -3
   slot.mass_share <= 0.005
    -2
    run.from_title <= 50
     +2
     +0
  fork.run_size <= 30
   type.product <= 0.019
    +3
    -1
   run.next <= 0.35
    type.listing <= 0.077
     type.service <= 0.68
      -5
      +0
     +0
    -1
 run.wording <= 2
  group.linked <= 0.006
   +1
   -3
  template.mass_from_title <= 0.053
   branch.runs <= 130
    +5
    +0
   -1

slot.mass_share <= 0.65
 place.title_below_fork <= 1
  slot.mass_share <= 0.005
   -2
   parent.run_size <= 120
    slot.mass_share <= 0.14
     +0
     +2
    run.mass_from_title <= 0.28
     +1
     parent.mass_share <= 0.63
      -3
      +0
  fork.run_size <= 30
   parent.first_wording <= -2
    -1
    +3
   template.mean <= 0.48
    fork.size_share <= 0.59
     -1
     -4
    -1
 run.linked <= 0.29
  series.linked <= 0.03
   series.first_wording <= -2
    page.prices <= 0
     +1
     -4
    +3
   +4
  -3

slot.mass_share <= 0.65
 type.article <= 0.31
  type.documentation <= 0.12
   page.mass <= 7900
    template.likeness <= 0
     -1
     fork.first_wording <= -25
      -1
      +2
    -2
   +3
  branch.mass_share <= 0.77
   run.mass_before <= 0.47
    group.mass_share <= 0.11
     -2
     +2
    -5
   run.tag <= 2
    run.guess <= 0.96
     -2
     +2
    +2
 run.guess <= 0.82
  branch.mass_share <= 0.95
   parent.runs <= 12
    +1
    -4
   +2
  page.mass <= 49000
   +3
   -2

place.below_title <= -1
 slot.per_unit <= 0.67
  -4
  +0
 branch.linked <= 0.074
  slot.repeated <= 0.69
   run.size <= 430
    series.linked <= 0.18
     page.prices <= 100
      +3
      -2
     run.tag <= 0
      -2
      +1
    run.from_title <= 14
     +2
     branch.linked <= 0.045
      page.prices <= 0
       +1
       -5
      +1
   -2
  page.mean <= 0.3
   place.below_title <= 1
    run.from_title <= 21
     +1
     -3
    +2
   group.mass_share <= 0.027
    -2
    +0

run.outside_main <= 0
 run.first_copy <= -1
  slot.has_lead <= 0
   group.has_lead <= -1
    branch.linked <= 0.087
     series.run_size <= 130
      +2
      parent.linked <= 0.007
       branch.runs <= 9
        +2
        page.mean <= 0.85
         -4
         +1
       +1
     run.mass_before <= 0.015
      -3
      parent.linked <= 0.007
       -2
       +1
    page.mean <= 0.53
     run.mass_before <= 0.08
      -3
      +0
     -3
   +3
  series.run_size <= 18
   +0
   -3
 page.mean <= 0.15
  +1
  -4

place.below_title <= -1
 template.mass_from_title <= -0.004
  -3
  +0
 slot.mass_share <= 0.005
  -2
  run.first_copy <= -1
   parent.mass_share <= 0.92
    fork.run_size <= 56
     parent.runs <= 86
      place.below_title <= 5
       +2
       -2
      -1
     group.first_wording <= -17
      -3
      run.from_title <= 11
       +1
       fork.run_size <= 110
        +0
        -2
    slot.mass_share <= 0.051
     +0
     branch.size_share <= 0.94
      +3
      +0
   branch.size_share <= 0.88
    place.below_title <= 2
     -4
     +0
    +2

place.below_title <= -2
 -4
 slot.mass_share <= 0.005
  -2
  run.first_copy <= -1
   page.best_guess <= 0.97
    slot.runs <= 5
     run.best_ahead <= 0.31
      -1
      page.main_mean <= 0.63
       +2
       +0
     template.images <= 0.73
      group.run_size <= 260
       +3
       +0
      page.mass <= 2200
       template.unit_size <= 19
        -2
        +3
       template.unit_size <= 1300
        -2
        +2
    parent.mean <= 0.84
     -2
     page.prices <= 49
      +1
      -3
   group.mass_share <= 0.005
    +1
    -2

type.documentation <= 0.12
 run.mass_from_title <= 0.49
  run.from_title <= 0
   run.mass_before <= 0.08
    -3
    +1
   page.prices <= 49
    branch.first_wording <= -16
     +0
     +2
    -2
  run.outside_main <= 0
   type.service <= 0.68
    parent.mean <= 0.98
     page.confidence <= 0.4
      +1
      parent.mass_share <= 0.92
       -2
       page.size <= 36000
        group.linked <= 0.084
         +1
         -2
        -3
     +3
    +1
   page.confidence <= 0.49
    +0
    -4
 place.series_length <= 10
  +3
  -1

slot.has_lead <= 0
 fork.has_lead <= 0
  group.first_wording <= -17
   slot.runs <= 4
    -3
    branch.size_share <= 0.47
     branch.size_share <= 0.41
      place.title_below_fork <= 1
       +2
       -2
      -3
     +1
   branch.size_share <= 0.82
    template.mean <= 0.77
     +1
     -1
    branch.first_wording <= -16
     +0
     +3
  run.markup_above_mean <= 23
   group.first_wording <= 6
    type.article <= 0.61
     series.first_wording <= -19
      +1
      -3
     series.first_wording <= -2
      -5
      +0
    -1
   +0
 +3

run.next <= 0.24
 template.mass_from_title <= 0
  fork.mass_share <= 0.99
   -1
   series.linked <= 0.059
    +0
    -4
  template.mass_from_title <= 0.19
   +1
   series.run_size <= 9.7
    +2
    page.mean <= 0.22
     +1
     type.service <= 0.1
      type.documentation <= 0.009
       -4
       +1
      +1
 type.documentation <= 0.034
  run.next <= 0.83
   page.mean <= 0.22
    fork.mass_share <= 0.9
     +3
     -1
    type.service <= 0.26
     -1
     +1
   page.size <= 36000
    +2
    -2
  +2

slot.has_lead <= 0
 run.tag <= 2
  slot.runs <= 1
   -3
   parent.first_wording <= -2
    run.markup_above_mean <= 36
     page.best_guess <= 0.74
      +2
      run.mass_before <= 0.37
       +0
       -2
     +2
    type.discussion <= 0.01
     slot.runs <= 5
      +0
      +3
     -1
  run.tag <= 14
   series.linked <= 0.86
    type.discussion <= 0.15
     run.mass_before <= 0.08
      -1
      type.product <= 0.099
       run.mass_before <= 0.93
        +4
        -1
       +0
     -1
    -2
   -3
 +2

run.guess <= 0.97
 type.article <= 0.81
  run.first_copy <= -1
   group.runs <= 17
    page.main_mean <= 0.76
     type.discussion <= 0.057
      page.prices <= 5
       group.run_size <= 260
        +3
        -1
       +1
      +0
     -1
    -1
   -2
  branch.mass_share <= 0.77
   type.collection <= 0.005
    slot.has_lead <= 0
     -4
     +1
    +1
   template.unit_size <= 470
    group.first_wording <= -2
     -2
     +0
    +2
 type.collection <= 0.002
  run.from_title <= 79
   +3
   -1
  -1

place.below_title <= -2
 template.headed <= 0.44
  -4
  +1
 run.next <= 0.24
  type.article <= 0.61
   template.likeness <= 0.18
    -1
    page.size <= 6600
     +2
     +0
   fork.runs <= 9
    +1
    -3
  type.discussion <= 0.15
   run.first_copy <= -1
    page.confidence <= 0.74
     +2
     run.next <= 0.74
      fork.runs <= 48
       -2
       fork.linked <= 0.12
        +1
        -2
      page.size <= 36000
       series.linked <= 0.69
        +2
        -2
       -1
    -1
   -1

run.linked <= 0
 slot.mass_share <= 0.65
  parent.run_size <= 180
   run.next <= 0.24
    type.service <= 0.049
     series.mean <= 0.3
      +0
      -2
     +1
    +1
   fork.size_share <= 0.52
    +1
    -2
  series.mass_share <= 0.99
   branch.run_size <= 75
    +3
    type.discussion <= 0.004
     +1
     -4
   group.runs <= 120
    +4
    +0
 series.mass_share <= 0.99
  slot.mass_share <= 0.1
   -1
   branch.mean <= 0.45
    +3
    +0
  run.next <= 0.69
   -3
   +0

run.outside_main <= 0
 page.prices <= 49
  page.prices <= 28
   template.units <= 14
    slot.runs <= 6
     type.article <= 0.96
      +0
      run.markup_above_mean <= 30
       -2
       +1
     branch.runs <= 39
      +0
      branch.size_share <= 0.94
       type.article <= 0.007
        +0
        +4
       group.has_lead <= -1
        +1
        -3
    template.mass_share <= 0.9
     series.mean <= 0.34
      +0
      -3
     +1
   +2
  branch.runs <= 61
   +1
   run.junk_from_title <= 0.021
    +2
    -4
 -2

type.documentation <= 0.016
 slot.mean <= 0.96
  fork.size_share <= 0.35
   +1
   slot.mean <= 0.2
    -2
    run.tag <= 3
     fork.run_size <= 50
      +1
      fork.first_wording <= -6
       slot.mean <= 0.84
        -2
        +1
       -3
     group.run_size <= 32
      -2
      +2
  +2
 place.title_below_fork <= 0
  run.from_title <= 0
   -1
   template.mean <= 0.82
    +4
    -1
  slot.runs <= 4
   -2
   template.mean <= 0.64
    +3
    fork.first_wording <= -13
     -3
     +2

run.wording <= -15
 series.mass_share <= 0.99
  +0
  -2
 branch.mass_share <= 0.84
  fork.mass_share <= 0.99
   +0
   run.size <= 120
    +0
    branch.size_share <= 0.27
     -1
     -4
  series.run_size <= 140
   group.linked <= 0.11
    run.markup_above_mean <= -7
     -1
     +3
    page.has_lead <= 0
     +1
     -2
   series.first_wording <= -2
    series.first_wording <= -13
     page.mass <= 49000
      run.wording <= 15
       -1
       +2
      -3
     group.linked <= 0.043
      -4
      +1
    +2

place.below_title <= -2
 -3
 parent.run_size <= 490
  slot.size_share <= 0.7
   page.mean <= 0.22
    +1
    run.outside_main <= 0
     parent.first_wording <= 18
      type.service <= 0.26
       branch.mass_share <= 0.84
        -1
        series.linked <= 0.059
         run.size <= 650
          +2
          -2
         page.mean <= 0.72
          branch.runs <= 34
           -1
           +1
          -2
       group.run_size <= 210
        +2
        -2
      group.runs <= 4
       +0
       +3
     -3
   parent.mean <= 0.94
    +3
    -2
  -3

page.confidence <= 0.55
 template.led_by_link <= 0.18
  -1
  parent.runs <= 86
   +3
   branch.first_wording <= -7
    -3
    +2
 run.outside_main <= 0
  type.discussion <= 0.004
   branch.linked <= 0.13
    branch.linked <= 0.038
     branch.runs <= 280
      parent.mass_share <= 0.92
       page.confidence <= 0.83
        +1
        -2
       +2
      -3
     branch.runs <= 53
      +0
      +3
    page.mean <= 0.59
     +0
     -3
   fork.linked <= 0.007
    +2
    series.size_share <= 0.22
     +1
     -1
  -3

run.mass_from_title <= 0.39
 run.wording <= 15
  branch.mass_share <= 0.77
   +1
   series.runs <= 180
    -2
    +1
  series.mass_share <= 0.95
   +0
   +2
 run.tag <= 2
  fork.run_size <= 50
   parent.runs <= 12
    run.wording <= -12
     -1
     +3
    -1
   branch.mass_share <= 0.89
    fork.runs <= 160
     -3
     +0
    fork.first_wording <= -9
     +1
     series.runs <= 130
      +0
      branch.mass_share <= 0.95
       +1
       -4
  branch.mean <= 0.52
   -1
   +2

type.documentation <= 0.016
 run.mass_before <= 0.42
  slot.mass_share <= 0.26
   +0
   type.collection <= 0.016
    +2
    parent.size_share <= 0.27
     +1
     -3
  parent.size_share <= 0.1
   parent.first_wording <= -6
    -1
    template.mass_from_title <= 0.004
     -1
     +3
   slot.per_unit <= 1
    parent.first_wording <= -10
     -1
     parent.first_wording <= -2
      -4
      -1
    +1
 type.discussion <= 0.01
  template.mean <= 0.82
   +3
   -1
  slot.size_share <= 0.36
   page.main_mean <= 0.53
    +1
    -2
   +2

run.tag <= 14
 run.tag <= 3
  run.wording <= -15
   type.article <= 0.052
    +0
    -3
   run.mass_from_title <= 0.28
    run.wording <= 15
     page.main_mean <= 0.63
      +1
      -1
     +2
    group.run_size <= 120
     type.product <= 0.019
      type.article <= 0.61
       +2
       slot.runs <= 10
        -2
        +1
      -1
     run.tag <= 0
      +0
      branch.first_wording <= 25
       parent.runs <= 37
        -3
        -1
       +1
  run.previous <= 0.42
   +0
   +2
 -3

fork.first_wording <= -18
 group.has_lead <= 0
  fork.size_share <= 0.78
   parent.linked <= 0.021
    page.size <= 8100
     +1
     -3
    +1
   branch.first_wording <= -9
    branch.mass_share <= 0.95
     -3
     type.product <= 0.005
      +1
      -3
    +1
  +1
 page.best_guess <= 0.97
  page.size <= 13000
   page.size <= 3000
    +1
    +0
   +2
  fork.first_wording <= -4
   branch.mass_share <= 0.99
    type.product <= 0.019
     +2
     -1
    -2
   branch.first_wording <= 10
    -3
    +1

type.documentation <= 0.016
 group.mean <= 0.95
  run.mass_from_title <= 0.34
   run.guess <= 0.9
    +0
    +1
   page.confidence <= 0.4
    +1
    type.service <= 0.68
     parent.first_wording <= 2
      parent.first_wording <= -10
       slot.size_share <= 0.43
        -2
        +1
       run.from_title <= 6
        +1
        -3
      +0
     page.main_mean <= 0.76
      +2
      -2
  +2
 place.title_below_fork <= 0
  run.from_title <= 0
   -1
   template.mean <= 0.82
    +4
    -1
  page.confidence <= 0.64
   +2
   -1

type.documentation <= 0.12
 run.linked <= 0
  slot.per_unit <= 3
   series.first_wording <= -11
    slot.runs <= 4
     type.article <= 0.91
      +1
      run.guess <= 0.97
       -2
       +2
     template.unit_size <= 89
      +2
      +0
    slot.size_share <= 0.084
     +0
     place.series_length <= 1
      +2
      slot.per_unit <= 1
       -4
       +1
   type.discussion <= 0.004
    +4
    -1
  group.size_share <= 0.18
   type.article <= 0.13
    +1
    -1
   -3
 run.junk_from_title <= 0.06
  -1
  +3

run.first_copy <= -1
 slot.has_lead <= 0
  branch.has_lead <= -1
   type.documentation <= 0.9
    slot.runs <= 5
     series.linked <= 0.059
      +1
      run.tag <= 5
       -1
       +1
     group.run_size <= 260
      branch.linked <= 0.087
       branch.runs <= 280
        +2
        -1
       +0
      branch.linked <= 0.045
       -2
       +2
    +3
   fork.run_size <= 62
    +1
    run.tag <= 5
     run.from_title <= 57
      run.guess <= 0.92
       -2
       +1
      -4
     +0
  +2
 -2

place.below_title <= -1
 template.likeness <= 0
  -2
  +0
 page.best_guess <= 0.97
  slot.repeated <= 0.056
   group.first_wording <= -24
    place.series_length <= 3
     -2
     +0
    page.confidence <= 0.55
     +2
     run.linked <= 0
      +1
      type.article <= 0.13
       +1
       run.size <= 200
        -3
        +0
   series.mean <= 0.3
    fork.run_size <= 56
     +2
     -1
    run.junk_from_title <= 0.17
     +0
     -2
  group.mean <= 0.95
   -1
   type.article <= 0.61
    -1
    +2

group.runs <= 120
 slot.repeated <= 0.056
  page.confidence <= 0.55
   template.led_by_link <= 0.18
    fork.size_share <= 0.96
     +1
     -2
    +2
   run.wording <= 20
    fork.runs <= 60
     page.confidence <= 0.84
      +0
      -2
     template.units <= 11
      branch.mean <= 0.45
       -1
       +1
      -1
    group.runs <= 9
     branch.mean <= 0.84
      -1
      +2
     parent.linked <= 0
      -2
      +3
  run.best_ahead <= 0.59
   group.runs <= 6
    +1
    -2
   -2
 -2

run.tag <= 14
 run.tag <= 5
  series.run_size <= 120
   type.documentation <= 0.9
    place.below_title <= 1
     fork.linked <= 0.14
      run.mass_before <= 0.57
       +1
       -1
      branch.first_wording <= -1
       -3
       +0
     series.run_size <= 18
      series.first_wording <= -22
       -2
       +3
      run.first_copy <= -1
       +1
       -1
    +3
   fork.linked <= 0.007
    +1
    -1
  branch.run_size <= 50
   +0
   run.from_title <= 0
    -1
    run.outside_main <= 0
     +3
     -1
 -3

type.product <= 0.099
 fork.run_size <= 110
  place.below_title <= 1
   branch.run_size <= 23
    -2
    +0
   slot.mean <= 0.2
    fork.first_wording <= -14
     -2
     +2
    run.markup_below_best <= -7
     type.product <= 0.037
      +2
      -1
     run.markup_above_mean <= 23
      group.mean <= 0.77
       +0
       -3
      +2
  run.guess <= 0.97
   -1
   place.below_title <= 1
    +2
    series.first_wording <= -13
     +1
     -3
 run.from_title <= 37
  +0
  branch.runs <= 24
   +0
   -3

page.title_match <= 1
 series.linked <= 0.09
  type.collection <= 0.17
   +3
   -1
  +0
 slot.mass_share <= 0.65
  run.markup_above_mean <= 44
   template.units <= 5
    series.linked <= 0.059
     +0
     -1
    template.units <= 9
     run.markup_below_best <= -7
      +2
      -1
     parent.mass_share <= 0.8
      -1
      +1
   +2
  run.wording <= 12
   parent.mass_share <= 0.63
    +1
    page.size <= 3700
     +1
     -3
   series.linked <= 0.03
    -1
    type.listing <= 0.077
     +3
     -1

slot.has_lead <= 0
 group.has_lead <= -1
  branch.linked <= 0.087
   run.size <= 1400
    fork.size_share <= 0.85
     series.mean <= 0.76
      parent.runs <= 61
       +1
       -1
      branch.linked <= 0.038
       -3
       +2
     branch.mass_share <= 0.52
      +0
      parent.linked <= 0.059
       +3
       +0
    -3
   run.next <= 0.35
    -1
    +0
  fork.size_share <= 0.88
   branch.mass_share <= 0.39
    -2
    run.mass_before <= 0.08
     -2
     template.images <= 0
      +2
      +0
   -2
 +2

type.documentation <= 0.016
 parent.linked <= 0.007
  group.run_size <= 230
   run.previous <= 0.21
    -2
    +1
   fork.runs <= 23
    +1
    -4
  type.service <= 0.005
   run.linked <= 0
    run.wording <= -12
     -2
     parent.runs <= 140
      +1
      -1
    type.collection <= 0.17
     series.linked <= 0.21
      -1
      -3
     +1
   fork.runs <= 160
    fork.run_size <= 92
     run.junk_from_title <= 0.83
      +2
      -1
     -1
    +2
 run.junk_from_title <= 0
  -1
  +1

run.tag <= 14
 run.tag <= 5
  group.size_share <= 0.88
   parent.size_share <= 0.85
    fork.mean <= 0.41
     +1
     series.first_wording <= 11
      page.mass <= 11000
       run.linked <= 0
        +0
        -2
       place.series_length <= 10
        place.series_length <= 4
         -2
         +2
        -4
      +1
    +1
   fork.linked <= 0.015
    +1
    -3
  run.previous <= 0.42
   slot.mean <= 0.29
    run.tag <= 8
     -1
     +2
    -1
   page.best_guess <= 0.97
    +3
    +0
 -2

type.documentation <= 0.9
 slot.has_lead <= 0
  type.service <= 0.005
   group.mean <= 0.95
    branch.mass_share <= 0.92
     fork.run_size <= 56
      parent.run_size <= 36
       branch.size_share <= 0.33
        +0
        -3
       +1
      run.mass_before <= 0.42
       +0
       template.mean <= 0.77
        -3
        +0
     group.size_share <= 0.88
      group.runs <= 42
       +0
       +2
      -2
    +2
   branch.mean <= 0.21
    -1
    run.markup_above_mean <= 2.4
     +1
     +0
  +1
 fork.run_size <= 140
  +3
  -1

type.product <= 0.099
 slot.size_share <= 0.007
  -1
  series.mean <= 0.3
   fork.size_share <= 0.99
    parent.first_wording <= -31
     -1
     slot.size_share <= 0.05
      +1
      +3
    -2
   type.listing <= 0.077
    run.linked <= 0
     branch.mass_share <= 0.52
      +0
      branch.run_size <= 75
       +2
       +1
     group.mean <= 0.62
      +1
      -1
    type.product <= 0.001
     +1
     -2
 template.images <= 0.25
  template.led_by_link <= 0
   -1
   +2
  fork.runs <= 190
   +0
   -4

page.mass <= 49000
 slot.size_share <= 0.78
  type.product <= 0.005
   slot.runs <= 4
    type.article <= 0.61
     +1
     run.mass_from_title <= 0.44
      +0
      -3
    slot.size_share <= 0.3
     template.unit_size <= 57
      +4
      +1
     slot.linked <= 0
      page.mass <= 5500
       +1
       -4
      run.linked <= 0
       +2
       -2
   template.units <= 9
    page.main_mean <= 0.76
     +0
     -1
    page.mass <= 1900
     +1
     -2
  template.unit_size <= 1300
   +3
   -1
 -2

run.tag <= 14
 run.tag <= 5
  series.run_size <= 9.7
   +2
   slot.has_lead <= 0
    slot.per_unit <= 1
     fork.mass_share <= 0.99
      page.prices <= 49
       fork.runs <= 110
        +0
        +1
       branch.mass_share <= 0.39
        +1
        -3
      group.has_lead <= -1
       series.linked <= 0.09
        +1
        fork.runs <= 150
         -3
         +1
       -3
     slot.mean <= 0.84
      page.prices <= 17
       -1
       +2
      +2
    +1
  group.mass_share <= 0.047
   +0
   +2
 -2

parent.run_size <= 490
 slot.mass_share <= 0.65
  page.confidence <= 0.87
   parent.linked <= 0.007
    page.main_mean <= 0.48
     series.mass_share <= 0.15
      +1
      -3
     parent.run_size <= 170
      +1
      -2
    +0
   series.linked <= 0.03
    +1
    parent.mean <= 0.98
     slot.per_unit <= 1.2
      -2
      +0
     +1
  type.collection <= 0.002
   run.mass_from_title <= 0.82
    +2
    +0
   type.product <= 0.007
    slot.mass_share <= 0.79
     +1
     slot.per_unit <= 1
      -5
      +0
    +1
 -2

slot.repeated <= 0.056
 run.from_title <= 0
  fork.size_share <= 0.85
   +0
   -3
  run.from_title <= 6
   run.wording <= 2
    run.mass_before <= 0.12
     -1
     +1
    +2
   fork.runs <= 60
    type.listing <= 0.004
     -1
     fork.size_share <= 0.81
      +1
      -1
    branch.runs <= 130
     +1
     parent.first_wording <= -6
      -1
      parent.run_size <= 170
       +2
       -1
 group.mean <= 0.47
  slot.mean <= 0.24
   fork.first_wording <= -14
    -3
    +1
   +1
  -1

run.first_copy <= -1
 slot.runs <= 1
  -1
  page.prices <= 49
   page.prices <= 28
    branch.first_wording <= -16
     series.mean <= 0.81
      fork.mass_share <= 0.99
       group.run_size <= 18
        -3
        series.mass_share <= 0.46
         fork.first_wording <= -21
          +1
          -2
         group.linked <= 0.019
          -1
          +3
       -3
      +2
     page.mean <= 0.82
      +1
      -1
    +3
   place.below_title <= 3
    +0
    -3
 place.below_title <= 2
  slot.repeated <= 0.69
   +0
   -3
  +0

type.product <= 0.099
 slot.runs <= 4
  run.tag <= 1
   -1
   group.has_lead <= -1
    +1
    -1
  run.tag <= 6
   run.tag <= 1
    series.size_share <= 0.85
     fork.linked <= 0.023
      -3
      +0
     run.linked <= 0
      +2
      slot.mean <= 0.72
       +2
       -1
    parent.run_size <= 36
     +1
     -3
   parent.run_size <= 43
    +0
    +3
 slot.runs <= 3
  +0
  page.size <= 6600
   +0
   branch.size_share <= 0.76
    -3
    +1

place.below_title <= -2
 -2
 type.product <= 0.019
  type.article <= 0.13
   parent.linked <= 0.007
    type.discussion <= 0.005
     +1
     -3
    run.first_copy <= -1
     +2
     +0
   run.mass_before <= 0.67
    series.size_share <= 0.85
     run.size <= 33
      +1
      template.likeness <= 0.52
       +1
       -3
     run.size <= 170
      slot.runs <= 4
       -1
       +1
      +2
    -1
  group.first_wording <= -9
   parent.linked <= 0.21
    +0
    -3
   parent.linked <= 0.07
    -1
    +1

series.runs <= 200
 run.wording <= -18
  page.prices <= 0
   -2
   +0
  fork.linked <= 0.38
   template.images <= 0.25
    series.has_lead <= 0
     +1
     +0
    fork.linked <= 0.045
     branch.linked <= 0.013
      +0
      series.has_lead <= 0
       -4
       +0
     slot.per_unit <= 2
      +0
      +2
   template.images <= 0.73
    -2
    +0
 fork.first_wording <= -1
  branch.linked <= 0.038
   series.runs <= 330
    +1
    -2
   +2
  fork.linked <= 0.061
   +1
   -2

series.run_size <= 9.7
 +2
 run.first_copy <= -1
  page.mass <= 49000
   run.next <= 0.87
    page.best_guess <= 0.97
     fork.runs <= 160
      place.below_title <= -1
       -2
       branch.mass_share <= 0.95
        series.run_size <= 120
         run.size <= 42
          -1
          group.mean <= 0.62
           +2
           +0
         fork.runs <= 9
          +1
          -2
        +1
      series.run_size <= 90
       type.product <= 0.003
        +2
        -1
       +3
     -1
    fork.first_wording <= 5
     +1
     -2
   -2
  -1

fork.run_size <= 110
 run.markup_below_best <= -25
  template.mass_from_title <= 0.004
   +0
   slot.repeated <= 0.056
    +2
    +0
  slot.per_unit <= 2
   parent.first_wording <= -10
    series.linked <= 0.059
     +2
     fork.size_share <= 0.93
      fork.size_share <= 0.44
       -1
       template.mass_from_title <= 0.19
        +2
        -1
      -2
    series.linked <= 0.4
     series.first_wording <= -27
      +0
      -2
     +1
   fork.mean <= 0.69
    +0
    +3
 parent.mass_share <= 0.63
  -2
  slot.linked <= 0.024
   -1
   +1

page.mass <= 49000
 branch.linked <= 0.074
  series.linked <= 0.12
   type.discussion <= 0.01
    page.prices <= 49
     branch.mass_share <= 0.52
      type.collection <= 0.005
       -1
       +2
      page.mean <= 0.3
       -2
       +3
     template.images <= 0
      +1
      -3
    fork.size_share <= 0.85
     branch.linked <= 0.045
      -3
      +1
     +1
   page.prices <= 28
    -1
    +2
  page.mean <= 0.59
   place.title_below_fork <= 1
    +0
    -1
   branch.run_size <= 130
    -2
    +0
 -2

run.tag <= 14
 run.tag <= 5
  run.mass_from_title <= 0.28
   run.wording <= 15
    group.size_share <= 0.29
     +0
     -2
    +2
   parent.runs <= 12
    branch.first_wording <= -11
     run.tag <= 0
      run.wording <= -5
       -2
       +2
      -2
     template.mass_share <= 0.82
      +2
      page.main_mean <= 0.78
       +1
       -3
    slot.per_unit <= 1
     branch.first_wording <= -5
      -1
      parent.runs <= 200
       -3
       +1
     +0
  run.previous <= 0.42
   +0
   +2
 -2

parent.run_size <= 490
 slot.mass_share <= 0.65
  run.markup_above_mean <= 44
   series.first_wording <= 11
    page.confidence <= 0.87
     branch.first_wording <= -16
      fork.mass_share <= 0.99
       +0
       -2
      slot.mass_share <= 0.051
       +1
       series.run_size <= 150
        -1
        +1
     -1
    fork.runs <= 94
     +0
     +3
   +1
  run.wording <= 6
   slot.mass_share <= 0.79
    +1
    -3
   series.size_share <= 0.94
    +0
    parent.mean <= 0.94
     +3
     -1
 place.title_below_fork <= 0
  +1
  -3

run.tag <= 14
 run.tag <= 2
  series.runs <= 200
   place.series_length <= 2
    run.mass_before <= 0.42
     run.tag <= 0
      -1
      +1
     run.previous <= 0.83
      -2
      run.markup_above_mean <= 20
       -1
       +1
    place.series_length <= 6
     branch.linked <= 0.16
      +2
      -1
     run.previous <= 0.69
      series.size_share <= 0.85
       run.tag <= 0
        series.first_wording <= -11
         +2
         -1
        -2
       +2
      -2
   +1
  run.previous <= 0.5
   +0
   +2
 -2

page.confidence <= 0.83
 run.from_title <= 6
  run.mass_before <= 0.12
   fork.mass_share <= 0.99
    +1
    -2
   +2
  run.markup_above_mean <= 2.4
   type.discussion <= 0.01
    +2
    +0
   +0
 parent.size_share <= 0.85
  branch.first_wording <= 16
   template.mass_from_title <= 0.025
    series.mean <= 0.76
     -1
     place.below_title <= 0
      +0
      -4
    fork.linked <= 0.14
     +1
     -2
   run.next <= 0.8
    -1
    +2
  series.has_lead <= 0
   slot.linked <= 0.005
    +0
    +3
   -1

series.run_size <= 9.7
 +2
 group.run_size <= 32
  -1
  fork.run_size <= 50
   branch.run_size <= 23
    -1
    +1
   type.listing <= 0.36
    fork.first_wording <= -4
     fork.first_wording <= -16
      place.series_length <= 10
       branch.mass_share <= 0.92
        run.mass_from_title <= 0.34
         +0
         type.collection <= 0.005
          -2
          +0
        run.linked <= 0.29
         run.size <= 650
          +2
          -1
         -2
       branch.mass_share <= 0.99
        -3
        +1
      +1
     page.confidence <= 0.6
      +1
      -1
    +2

type.documentation <= 0.016
 group.runs <= 120
  group.runs <= 42
   run.mass_from_title <= 0.28
    fork.size_share <= 0.99
     series.first_wording <= -15
      +1
      +0
     -2
    parent.size_share <= 0.1
     +0
     page.mass <= 1500
      +0
      -1
   +1
  group.first_wording <= 3
   -3
   +0
 branch.first_wording <= -26
  -2
  series.has_lead <= 0
   run.mass_from_title <= 0.13
    +0
    group.first_wording <= 10
     +2
     slot.runs <= 7
      +1
      -2
   branch.mass_share <= 0.77
    -2
    +1

run.tag <= 14
 type.product <= 0.019
  page.main_mean <= 0.94
   place.below_title <= -2
    -2
    run.tag <= 2
     slot.mass_share <= 0.65
      run.size <= 430
       place.below_title <= 1
        -1
        +1
       parent.linked <= 0.07
        -3
        +1
      +1
     run.mass_before <= 0.08
      -1
      run.mass_before <= 0.89
       slot.mass_share <= 0.84
        +2
        -1
       +0
   -2
  slot.repeated <= 0
   group.first_wording <= -17
    -1
    +1
   slot.mass_share <= 0.027
    +1
    -3
 -2

page.prices <= 49
 page.prices <= 28
  series.linked <= 0.09
   group.first_wording <= 18
    type.product <= 0.019
     page.confidence <= 0.64
      -1
      +2
     +0
    slot.size_share <= 0.23
     +1
     -2
   group.first_wording <= 10
    page.confidence <= 0.55
     run.size <= 25
      -1
      +1
     -1
    +1
  type.product <= 0.007
   +3
   fork.mass_share <= 0.95
    +2
    -1
 run.markup_above_mean <= 4.8
  +1
  run.size <= 52
   fork.mass_share <= 0.96
    -2
    +2
   -3

type.documentation <= 0.016
 group.mean <= 0.95
  group.mean <= 0.94
   run.tag <= 11
    run.markup_below_best <= -25
     +0
     run.next <= 0.83
      fork.linked <= 0.62
       run.mass_before <= 0.37
        +0
        -1
       +1
      +1
    -2
   -2
  template.mass_share <= 0.9
   +2
   -1
 branch.first_wording <= -26
  -1
  type.discussion <= 0.016
   group.mean <= 0.77
    +3
    slot.runs <= 10
     +1
     template.mass_from_title <= 0.004
      +1
      -2
   slot.size_share <= 0.3
    -1
    +2

series.runs <= 490
 series.run_size <= 9.7
  +2
  parent.run_size <= 21
   template.likeness <= 0.89
    -2
    page.mean <= 0.3
     run.tag <= 11
      +2
      -1
     -1
   fork.run_size <= 50
    +1
    series.first_wording <= -2
     fork.runs <= 270
      run.tag <= 5
       run.wording <= 22
        page.main_mean <= 0.85
         +0
         -2
        +0
       run.previous <= 0.17
        -1
        +1
      -2
     branch.mass_share <= 0.84
      -1
      fork.runs <= 75
       +0
       +3
 +2

type.documentation <= 0.9
 type.service <= 0.005
  series.first_wording <= -2
   run.markup_above_mean <= 13
    -1
    series.linked <= 0.16
     +1
     template.mass_from_title <= 0.025
      slot.runs <= 9
       group.run_size <= 260
        -1
        +2
       +2
      -2
   slot.runs <= 5
    -1
    +3
  series.first_wording <= -11
   series.run_size <= 110
    type.service <= 0.26
     +0
     +3
    -1
   parent.mean <= 0.62
    -1
    type.service <= 0.26
     +1
     -1
 template.units <= 11
  +2
  -1

series.run_size <= 120
 branch.linked <= 0.074
  series.linked <= 0.18
   run.junk_from_title <= 0.3
    +2
    +0
   +0
  series.linked <= 0.1
   -2
   page.confidence <= 0.68
    +1
    branch.linked <= 0.13
     page.size <= 7400
      -1
      +2
     template.mass_from_title <= 0.025
      +0
      -2
 series.run_size <= 150
  series.linked <= 0.059
   +1
   place.series_length <= 1
    +0
    -3
  page.confidence <= 0.74
   +2
   parent.mass_share <= 0.96
    template.mass_from_title <= 0.098
     -2
     +1
    +1

run.wording <= -25
 type.collection <= 0.17
  -2
  +1
 run.size <= 1400
  type.collection <= 0.033
   series.linked <= 0.23
    run.from_title <= 79
     +1
     fork.run_size <= 140
      +0
      -2
    +0
   series.mean <= 0.39
    fork.first_wording <= -14
     page.title_match <= 3
      +1
      -1
     type.product <= 0.099
      +2
      -1
    branch.run_size <= 66
     -2
     fork.first_wording <= -6
      type.product <= 0.011
       -1
       +3
      -2
  template.led_by_link <= 0.33
   -3
   +1

parent.linked <= 0.007
 page.mass <= 11000
  branch.mean <= 0.45
   slot.runs <= 30
    -2
    +1
   fork.size_share <= 0.88
    page.prices <= 2
     parent.runs <= 12
      +0
      -2
     +1
    +2
  branch.mean <= 0.86
   -3
   +1
 group.size_share <= 0.88
  slot.mass_share <= 0.26
   +0
   page.mass <= 1200
    +2
    page.mass <= 2700
     type.documentation <= 0.005
      -2
      +1
     slot.runs <= 4
      -2
      slot.repeated <= 0.69
       +1
       -1
  -1

series.runs <= 490
 fork.first_wording <= -18
  fork.runs <= 360
   series.mean <= 0.71
    group.run_size <= 110
     run.next <= 0.29
      -1
      +1
     fork.first_wording <= -27
      +0
      -2
    +1
   -3
  fork.first_wording <= -4
   series.runs <= 75
    branch.first_wording <= -4
     page.main_mean <= 0.67
      -1
      +1
     page.main_mean <= 0.73
      +0
      -2
    branch.first_wording <= -11
     branch.first_wording <= -14
      page.best_guess <= 0.91
       -1
       +2
      -1
     +2
   +0
 +2

place.title_below_fork <= 0
 fork.runs <= 75
  series.runs <= 32
   group.first_wording <= -17
    -1
    +1
   page.main_mean <= 0.76
    +0
    parent.mass_share <= 0.28
     -3
     run.size <= 120
      -2
      +1
  type.listing <= 0.041
   page.main_mean <= 0.94
    +3
    -1
   slot.mass_share <= 0.1
    -1
    +1
 group.mean <= 0.95
  run.size <= 430
   +0
   slot.linked <= 0.044
    run.tag <= 5
     series.runs <= 200
      -3
      +0
     +1
    +1
  +2

slot.repeated <= 0
 type.article <= 0.99
  parent.run_size <= 28
   series.size_share <= 0.85
    +1
    -2
   place.title_below_fork <= 2
    fork.mean <= 0.55
     fork.linked <= 0.38
      +2
      +0
     type.article <= 0.052
      run.tag <= 1
       page.prices <= 49
        +2
        -1
       type.article <= 0.001
        -2
        +1
      series.mean <= 0.83
       template.mass_from_title <= 0.053
        +0
        -2
       +1
    -1
  group.first_wording <= 10
   -2
   +1
 type.product <= 0.62
  +0
  -2

series.runs <= 490
 slot.repeated <= 0
  run.mass_from_title <= 0
   -1
   type.article <= 0.99
    type.discussion <= 0.01
     run.next <= 0.024
      -1
      branch.run_size <= 37
       +0
       page.main_mean <= 0.76
        +2
        +0
     template.mass_from_title <= 0.053
      slot.per_unit <= 0.94
       slot.linked <= 0.033
        branch.linked <= 0.013
         -1
         run.wording <= 2
          -1
          +2
        -1
       +2
      template.likeness <= 0.94
       +0
       -2
    run.guess <= 0.97
     -1
     +1
  -1
 +2

group.mean <= 0.62
 template.mass_from_title <= -0.004
  slot.has_lead <= 0
   -1
   +2
  parent.runs <= 86
   slot.mass_share <= 0.56
    +1
    +3
   slot.mass_share <= 0.65
    +1
    -3
 group.linked <= 0.24
  fork.runs <= 48
   page.mean <= 0.63
    type.article <= 0.96
     +1
     run.best_ahead <= 0.87
      -2
      +1
    slot.mass_share <= 0.93
     branch.first_wording <= 25
      -3
      +1
     +2
   place.title_below_fork <= 0
    +1
    run.junk_from_title <= 0.13
     +0
     -1
  -2

page.mass <= 49000
 type.documentation <= 0.9
  page.size <= 24000
   page.mass <= 1200
    fork.size_share <= 0.93
     group.run_size <= 18
      -1
      type.collection <= 0.001
       +0
       +2
     place.title_below_fork <= 0
      +1
      -2
    series.runs <= 180
     -1
     parent.first_wording <= -4
      run.tag <= 0
       -1
       branch.run_size <= 120
        +1
        -1
      +2
   group.runs <= 260
    +1
    -2
  parent.has_lead <= -1
   +2
   -1
 type.listing <= 0.002
  -2
  +1

page.prices <= 49
 page.prices <= 28
  type.article <= 0.001
   -1
   run.wording <= -18
    -1
    place.series_length <= 3
     group.first_wording <= 10
      run.from_title <= 14
       +0
       type.documentation <= 0.003
        group.mean <= 0.95
         -2
         +1
        +0
      +1
     series.mass_share <= 0.95
      template.units <= 14
       run.markup_below_best <= -7
        branch.runs <= 16
         -1
         +2
        -1
       -1
      +2
  +2
 branch.runs <= 61
  +1
  run.junk_from_title <= 0.021
   +2
   -3

parent.linked <= 0.007
 page.mass <= 11000
  fork.mean <= 0.55
   -1
   series.linked <= 0.16
    +2
    branch.first_wording <= -7
     -2
     +1
  fork.mean <= 0.85
   branch.first_wording <= -21
    +1
    -3
   +1
 fork.mean <= 0.77
  page.mass <= 6200
   fork.mean <= 0.41
    run.best_ahead <= 0.24
     +0
     +1
    type.service <= 0.26
     run.size <= 170
      -1
      +0
     +1
   series.linked <= 0.69
    +2
    -2
  run.previous <= 0.62
   -1
   +0

type.product <= 0.005
 series.run_size <= 18
  run.markup_below_best <= -11
   +3
   +0
  type.product <= 0.003
   +0
   template.units <= 19
    +2
    -1
 template.images <= 0.11
  branch.mass_share <= 0.52
   run.markup_below_best <= -22
    +1
    -2
   run.mass_before <= 0.12
    -1
    +2
  page.prices <= 11
   parent.linked <= 0.027
    -1
    run.mass_before <= 0.57
     template.units <= 11
      fork.first_wording <= -4
       +2
       -1
      -1
     -1
   type.documentation <= 0.003
    -2
    +0

run.tag <= 14
 run.tag <= 5
  page.mean <= 0.15
   +1
   run.mass_before <= 0.27
    run.size <= 170
     +0
     run.size <= 1400
      parent.runs <= 4
       -1
       +2
      -1
    parent.runs <= 12
     branch.first_wording <= -11
      fork.run_size <= 56
       +0
       run.tag <= 0
        +1
        -2
      template.mass_share <= 0.82
       +1
       -1
     slot.runs <= 10
      -2
      slot.repeated <= 0.69
       fork.linked <= 0.045
        -1
        +1
       -2
  +1
 -2

type.product <= 0.005
 series.runs <= 200
  series.runs <= 140
   type.article <= 0.13
    slot.repeated <= 0.24
     +2
     -1
    group.runs <= 4
     -1
     +1
   -1
  template.units <= 40
   +0
   +3
 branch.linked <= 0.087
  type.listing <= 0.011
   slot.size_share <= 0.065
    branch.mean <= 0.75
     +1
     -1
    type.product <= 0.037
     +0
     -3
   +1
  series.first_wording <= -17
   +0
   branch.run_size <= 50
    -3
    branch.run_size <= 84
     +2
     -1

series.run_size <= 9.7
 place.series_length <= 8
  -1
  +2
 run.first_copy <= -1
  page.confidence <= 0.91
   run.next <= 0.83
    template.mass_from_title <= -0.004
     fork.size_share <= 0.98
      page.best_guess <= 0.92
       +1
       branch.mass_share <= 0.96
        -1
        +1
      -2
     slot.linked <= 0.044
      branch.mass_share <= 0.18
       +1
       run.mass_from_title <= 0.73
        -1
        +1
      +1
    +1
   -1
  parent.runs <= 5
   +1
   branch.size_share <= 0.88
    fork.size_share <= 0.2
     +1
     -2
    +1

type.discussion <= 0.01
 page.prices <= 49
  place.series_length <= 3
   run.next <= 0.48
    type.service <= 0.016
     run.mass_from_title <= 0.18
      +0
      -2
     +1
    branch.run_size <= 66
     -1
     +1
   branch.size_share <= 0.82
    +1
    +3
  branch.size_share <= 0.11
   +1
   parent.first_wording <= -15
    +0
    -3
 series.first_wording <= -11
  group.runs <= 4
   type.article <= 0.31
    run.mass_from_title <= 0.44
     +0
     +2
    -1
   -1
  branch.mean <= 0.82
   -2
   +1

parent.run_size <= 490
 parent.first_wording <= 18
  parent.linked <= 0
   series.runs <= 25
    fork.linked <= 0.19
     fork.run_size <= 110
      +2
      -1
     -1
    page.best_guess <= 0.99
     fork.mass_share <= 0.95
      +0
      -2
     +1
   type.listing <= 0.005
    series.runs <= 32
     -1
     +0
    series.run_size <= 150
     run.guess <= 0.9
      +0
      -1
     +2
  type.discussion <= 0.007
   +2
   -1
 place.title_below_fork <= 0
  +1
  place.title_below_fork <= 1
   -3
   +0

run.tag <= 14
 run.linked <= 0
  run.from_title <= 67
   slot.size_share <= 0.23
    run.mass_before <= 0.62
     +1
     -1
    run.tag <= 1
     +1
     run.tag <= 2
      -3
      +1
   parent.first_wording <= 2
    type.article <= 0.13
     -1
     group.has_lead <= -1
      fork.runs <= 130
       -1
       +2
      fork.mass_share <= 0.99
       +1
       -2
    +1
  run.tag <= 8
   parent.run_size <= 170
    -1
    branch.run_size <= 250
     +1
     -1
   +1
 -1

series.run_size <= 120
 fork.linked <= 0.061
  +1
  run.previous <= 0.9
   group.mean <= 0.62
    template.led_by_link <= 0.33
     fork.linked <= 0.31
      +0
      -2
     +1
    -1
   template.led_by_link <= 0.33
    +2
    -1
 fork.run_size <= 110
  series.run_size <= 150
   -1
   +2
  fork.first_wording <= -20
   -2
   template.led_by_link <= 0.5
    fork.first_wording <= -4
     parent.has_lead <= -1
      +1
      -1
     fork.run_size <= 250
      fork.linked <= 0.091
       -2
       +0
      +1
    +1

page.main_mean <= 0.94
 branch.first_wording <= -16
  branch.runs <= 130
   series.linked <= 0.23
    place.series_length <= 4
     +0
     +3
    fork.run_size <= 30
     +1
     -2
   series.run_size <= 9.7
    +1
    -2
  run.from_title <= 140
   branch.mass_share <= 0.92
    branch.mean <= 0.78
     fork.has_lead <= 0
      +0
      -1
     slot.per_unit <= 3
      template.likeness <= 0.89
       place.series_length <= 2
        -1
        +1
       -3
      +1
    +1
   place.series_length <= 10
    +2
    +0
 -1

slot.has_lead <= 0
 type.discussion <= 0.01
  run.size <= 1400
   page.mass <= 49000
    branch.first_wording <= -16
     fork.first_wording <= -1
      fork.first_wording <= -13
       template.units <= 14
        slot.mass_share <= 0.071
         -1
         +1
        -2
       template.units <= 9
        +0
        +3
      -2
     branch.mass_share <= 0.84
      fork.first_wording <= -11
       page.mass <= 3100
        +1
        -1
       +1
      parent.linked <= 0.13
       +2
       -1
    -2
   -2
  +0
 run.markup_below_best <= -4
  +2
  -1

template.unit_size <= 120
 slot.per_unit <= 0.94
  type.collection <= 0.17
   run.size <= 1400
    run.wording <= 2
     +0
     fork.mass_share <= 0.99
      slot.size_share <= 0.05
       +0
       +2
      place.title_below_fork <= 0
       +1
       group.first_wording <= 10
        slot.size_share <= 0.084
         +0
         -2
        +1
    -2
   branch.run_size <= 150
    -2
    +1
  branch.size_share <= 0.41
   type.listing <= 0.011
    +0
    page.mass <= 6900
     +3
     -1
   branch.size_share <= 0.47
    -2
    +1
 +0

series.first_wording <= -41
 branch.first_wording <= -5
  +1
  group.run_size <= 110
   +1
   -2
 page.prices <= 49
  page.prices <= 28
   series.linked <= 0.09
    place.title_below_fork <= 0
     +1
     template.likeness <= 0.81
      template.units <= 4
       fork.runs <= 130
        +1
        -2
       +2
      -1
    parent.linked <= 0
     page.prices <= 0
      +0
      -3
     +0
   +2
  run.markup_below_best <= -37
   +1
   page.size <= 9700
    +1
    branch.first_wording <= -21
     +0
     -3

type.product <= 0.005
 fork.runs <= 160
  slot.runs <= 56
   slot.linked <= 0.005
    +0
    +0
   -2
  type.service <= 0.004
   branch.mean <= 0.45
    +2
    run.from_title <= 67
     +1
     fork.linked <= 0.061
      +1
      -2
   +3
 run.from_title <= 43
  fork.runs <= 150
   +0
   -1
  branch.mean <= 0.63
   -2
   fork.linked <= 0.081
    template.led_by_link <= 0
     branch.size_share <= 0.54
      -3
      +0
     +1
    branch.size_share <= 0.41
     +2
     -1

group.size_share <= 0.88
 group.size_share <= 0.82
  page.confidence <= 0.83
   run.markup_below_best <= -25
    group.runs <= 2
     run.best_ahead <= 0.31
      +0
      +2
     +0
    run.previous <= 0.62
     +0
     +1
   slot.runs <= 4
    template.likeness <= 0.35
     -2
     +0
    fork.run_size <= 150
     series.size_share <= 0.63
      +0
      +2
     slot.runs <= 7
      +1
      branch.first_wording <= 21
       -2
       +1
  +1
 run.size <= 33
  +1
  fork.linked <= 0.015
   +1
   -2

run.wording <= -25
 -1
 run.tag <= 11
  run.tag <= 5
   group.run_size <= 120
    series.first_wording <= -35
     +1
     slot.mass_share <= 0.14
      +0
      +1
    run.mass_before <= 0.17
     run.wording <= 12
      -1
      +2
     group.linked <= 0.16
      fork.first_wording <= -9
       series.first_wording <= -5
        slot.mass_share <= 0.84
         -1
         +1
        +1
       type.discussion <= 0.057
        fork.first_wording <= 9
         -2
         +1
        +1
      +1
   branch.run_size <= 50
    +0
    +1
  -1

series.runs <= 490
 run.mass_before <= 0.001
  -1
  run.from_title <= 6
   run.mass_before <= 0.12
    run.size <= 170
     -1
     +1
    +2
   parent.size_share <= 0.85
    parent.size_share <= 0.27
     +0
     branch.size_share <= 0.54
      slot.mean <= 0.93
       type.article <= 0.003
        +0
        -2
       +1
      slot.runs <= 25
       slot.runs <= 5
        +0
        type.collection <= 0.033
         page.size <= 4400
          -1
          +3
         -1
       -1
    +1
 fork.mean <= 0.69
  +2
  -1

run.mass_before <= 0.001
 -1
 page.mass <= 1200
  group.run_size <= 81
   place.series_length <= 4
    fork.runs <= 42
     fork.runs <= 23
      -1
      +1
     -2
    +1
   +1
  page.size <= 4400
   series.mean <= 0.81
    -1
    +1
   series.run_size <= 120
    slot.per_unit <= 2
     +0
     +2
    fork.size_share <= 0.92
     parent.first_wording <= 0
      place.below_title <= 0
       +0
       -2
      run.wording <= 12
       -1
       +1
     fork.runs <= 270
      +1
      -1
"""
