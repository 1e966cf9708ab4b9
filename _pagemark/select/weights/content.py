"""The trained trees over the features in `scoring.py`."""

# Whether a run is content.
CONTENT_TREES = """
run.guess <= 0.61
 type.article <= 0.73
  run.guess <= 0.34
   +17
   slot.size_share <= 0.15
    +25
    +31
  slot.mean <= 0.56
   +8
   +26
 run.guess <= 0.84
  run.mass_from_title <= 0.68
   group.size_share <= 0.058
    +31
    run.junk_from_title <= 0.007
     +30
     +38
   group.size_share <= 0.42
    type.article <= 0.28
     +31
     +19
    +35
  group.size_share <= 0.058
   run.junk_from_title <= 0.14
    +39
    +33
   run.from_title <= 100
    run.junk_from_title <= 0.53
     +45
     +35
    +36

run.guess <= 0.74
 run.guess <= 0.47
  slot.runs <= 8
   -16
   page.mean <= 0.2
    -3
    place.series_length <= 52
     -12
     +0
  run.previous <= 0.47
   place.title_below_fork <= 0
    -2
    -9
   group.mass_share <= 0.017
    -5
    +1
 group.mass_share <= 0.32
  run.first_copy <= -1
   run.guess <= 0.9
    slot.runs <= 4
     -2
     series.mass_share <= 0.37
      -3
      +5
    +7
   -8
  run.first_copy <= -1
   slot.linked <= 0.44
    +12
    -3
   -3

run.guess <= 0.74
 run.mass_before <= 0.8
  run.guess <= 0.34
   page.main_mean <= 0.38
    -4
    -11
   type.documentation <= 0.017
    -3
    place.title_below_fork <= 1
     +5
     -4
  type.documentation <= 0.12
   page.main_mean <= 0.51
    -7
    -16
   +0
 slot.from_title <= 22
  run.wording <= 8
   +3
   run.first_copy <= -1
    group.size_share <= 0.097
     +6
     +11
    -2
  run.previous <= 0.58
   run.mass_before <= 0.63
    +1
    -8
   run.first_copy <= -1
    +4
    -6

group.mean <= 0.61
 page.main_mean <= 0.67
  slot.mass_share <= 0.12
   type.article <= 0.28
    -5
    -11
   run.mass_from_title <= 0.42
    run.mass_from_title <= 0.005
     -3
     +5
    -2
  type.service <= 0.29
   -13
   -3
 slot.mass_share <= 0.21
  slot.repeated <= 0.12
   run.mass_from_title <= 0.84
    slot.mass_share <= 0.01
     -3
     run.mass_from_title <= 0.005
      -1
      +5
    -6
   -7
  parent.mass_share <= 0.55
   run.mass_from_title <= 0.42
    +7
    +1
   group.runs <= 260
    +10
    -3

slot.mean <= 0.69
 run.mass_from_title <= 0.68
  run.mass_from_title <= 0.005
   -9
   page.best_guess <= 0.89
    slot.from_title <= 15
     +2
     -3
    type.service <= 0.017
     -6
     +1
  slot.from_title <= 6
   -2
   fork.run_size <= 29
    -2
    -11
 slot.from_title <= 15
  run.linked <= 0.53
   slot.size_share <= 0.039
    +2
    page.mass <= 49000
     +9
     -3
   -3
  slot.mean <= 0.95
   run.mass_from_title <= 0.59
    +3
    slot.per_unit <= 1
     -5
     +1
   +7

slot.mean <= 0.69
 type.article <= 0.73
  place.title_below_fork <= 0
   slot.repeated <= 0.81
    page.best_guess <= 0.95
     +5
     -2
    -3
   template.likeness <= 0
    branch.mean <= 0.52
     -10
     -2
    slot.repeated <= 0
     branch.first_wording <= -13
      -2
      +2
     -4
  group.first_wording <= 9
   -10
   -1
 slot.from_title <= 22
  slot.repeated <= 0.81
   group.mean <= 0.71
    +2
    +8
   -3
  group.mean <= 0.86
   type.article <= 0.28
    +1
    -6
   +3

group.mean <= 0.71
 slot.mass_share <= 0.068
  run.mass_before <= 0.54
   run.mass_before <= 0.1
    -6
    -1
   -9
  slot.from_title <= 11
   run.junk_from_title <= 0.007
    fork.size_share <= 0.9
     +2
     -8
    +4
   run.mass_before <= 0.54
    +0
    -6
 slot.mass_share <= 0.36
  run.markup_below_best <= -20
   -4
   run.next <= 0.47
    run.mass_before <= 0.63
     +1
     -5
    run.linked <= 0.53
     +6
     -2
  slot.from_title <= 32
   run.linked <= 0.53
    +8
    -3
   -1

run.guess <= 0.84
 run.guess <= 0.24
  page.main_mean <= 0.51
   -3
   -9
  run.mass_from_title <= 0.76
   slot.density <= 0.98
    slot.repeated <= 0
     +4
     -2
    group.first_wording <= -17
     -6
     place.below_title <= -1
      -5
      +0
   type.documentation <= 0.12
    branch.size_share <= 0.51
     -8
     -2
    +4
 group.mass_share <= 0.32
  branch.linked <= 0.15
   slot.repeated <= 0
    +4
    -2
   -4
  page.size <= 29000
   place.below_title <= -1
    +0
    +8
   -1

run.next <= 0.47
 slot.on_topic <= 0.2
  type.article <= 0.28
   place.below_title <= -1
    -8
    type.documentation <= 0.017
     -2
     +3
   run.guess <= 0.94
    branch.runs <= 210
     -10
     -1
    +1
  run.mass_from_title <= 0.76
   run.mass_from_title <= 0.005
    -2
    run.first_copy <= -1
     +4
     -3
   -3
 run.first_copy <= -1
  run.guess <= 0.9
   run.markup_below_best <= -20
    -1
    +4
   slot.on_topic <= 0
    parent.run_size <= 250
     +4
     -2
    +8
  -6

slot.mean <= 0.79
 place.below_title <= -1
  -8
  page.best_guess <= 0.95
   run.guess <= 0.24
    fork.run_size <= 29
     +1
     -5
    run.mass_from_title <= 0.59
     +2
     branch.mass_share <= 0.64
      type.service <= 0.29
       -5
       +2
      +1
   type.service <= 0.017
    parent.size_share <= 0.83
     series.run_size <= 9.7
      +2
      -7
     +0
    +0
 run.mass_from_title <= 0.76
  group.size_share <= 0.058
   +1
   page.mass <= 49000
    +6
    -3
  branch.mass_share <= 0.9
   -4
   +1

run.guess <= 0.94
 place.title_below_fork <= 1
  group.mass_share <= 0.017
   type.article <= 0.28
    branch.mass_share <= 0.4
     +2
     -3
    series.runs <= 150
     -7
     +0
   type.article <= 0.73
    slot.repeated <= 0
     +4
     +0
    group.first_wording <= -9
     -5
     parent.runs <= 37
      -1
      +4
  fork.run_size <= 29
   +1
   parent.mean <= 0.51
    -8
    -3
 slot.from_title <= 22
  group.linked <= 0.21
   +6
   -2
  run.markup_above_mean <= 28
   -2
   +4

slot.mass_share <= 0.36
 run.mass_from_title <= 0.68
  run.from_title <= 1
   fork.size_share <= 0.86
    -1
    -7
   run.tag <= 0
    run.markup_above_mean <= 37
     -3
     +3
    group.mass_share <= 0.017
     -1
     +3
  type.article <= 0.28
   -1
   branch.mass_share <= 0.9
    -9
    series.runs <= 85
     -4
     +3
 run.from_title <= 57
  run.linked <= 0.084
   series.size_share <= 0.77
    +2
    type.product <= 0.12
     +7
     -1
   +1
  type.discussion <= 0.001
   +2
   -4

slot.mass_share <= 0.36
 branch.linked <= 0.079
  run.mass_from_title <= 0.92
   page.best_guess <= 0.97
    +2
    -1
   -4
  type.article <= 0.28
   type.discussion <= 0.25
    slot.per_unit <= 0.97
     branch.linked <= 0.38
      +1
      -4
     +2
    -4
   run.guess <= 0.94
    series.runs <= 190
     -7
     +0
    +2
 run.from_title <= 57
  template.mass_from_title <= 0.24
   +5
   -3
  slot.size_share <= 0.6
   slot.size_share <= 0.36
    +1
    parent.first_wording <= -2
     -7
     +1
   +2

run.next <= 0.26
 slot.on_topic <= 0.33
  place.series_length <= 4
   -6
   type.documentation <= 0.002
    -3
    +2
  run.mass_from_title <= 0.59
   +2
   -2
 slot.on_topic <= 0
  type.documentation <= 0.12
   group.run_size <= 240
    group.linked <= 0.11
     place.title_below_fork <= 2
      +2
      -3
     place.series_length <= 16
      type.service <= 0.29
       -5
       +2
      +2
    -5
   +5
  fork.runs <= 280
   run.wording <= 8
    +2
    run.markup_above_mean <= -8
     -1
     +5
   -2

slot.mass_share <= 0.01
 type.article <= 0.048
  -2
  -5
 place.title_below_fork <= 1
  run.guess <= 0.98
   place.title_below_fork <= 0
    type.product <= 0.12
     slot.mass_share <= 0.068
      +1
      +4
     -2
    run.mass_before <= 0.46
     template.likeness <= 0.87
      +3
      -1
     -2
   type.listing <= 0.066
    +6
    -1
  fork.size_share <= 0.86
   run.mass_from_title <= 0.33
    +3
    -1
   series.linked <= 0.063
    +0
    series.run_size <= 9.7
     +2
     slot.mass_share <= 0.7
      -7
      +0

run.next <= 0.35
 type.article <= 0.73
  template.likeness <= 0
   branch.mean <= 0.4
    -5
    +0
   type.product <= 0.12
    branch.mean <= 0.29
     fork.size_share <= 0.93
      +6
      -1
     +0
    -3
  run.mass_before <= 0.54
   group.mass_share <= 0.13
    -4
    +2
   -7
 parent.mass_share <= 0.93
  page.mean <= 0.41
   +3
   type.product <= 0.026
    place.series_length <= 9
     +1
     -2
    fork.size_share <= 0.9
     -6
     +1
  slot.density <= 0.98
   +5
   +1

run.previous <= 0.27
 fork.run_size <= 52
  place.below_title <= 1
   -2
   fork.run_size <= 29
    +3
    group.run_size <= 42
     -3
     +2
  run.mass_before <= 0.46
   place.below_title <= -1
    -4
    +0
   type.listing <= 0.23
    -6
    +0
 run.mass_before <= 0.87
  run.tag <= 0
   page.confidence <= 0.47
    +2
    -1
   run.mass_before <= 0.54
    run.tag <= 15
     +4
     -3
    run.tag <= 2
     slot.size_share <= 0.6
      -2
      +2
     +4
  -2

slot.runs <= 1
 run.tag <= 1
  -4
  -1
 branch.linked <= 0.11
  run.from_title <= 57
   run.guess <= 0.94
    run.tag <= 2
     +1
     +5
    +5
   branch.linked <= 0.044
    place.title_below_fork <= 0
     +3
     page.prices <= 0
      +1
      parent.size_share <= 0.1
       -1
       -7
    place.title_below_fork <= 3
     type.discussion <= 0.042
      +5
      -1
     -3
  page.mass <= 850
   +2
   run.mass_before <= 0.63
    fork.runs <= 110
     +1
     -2
    -3

slot.repeated <= 0.81
 slot.has_lead <= 0
  run.next <= 0.26
   type.article <= 0.73
    template.likeness <= 0
     -3
     +1
    group.mass_share <= 0.32
     branch.runs <= 210
      -6
      +1
     -1
   type.documentation <= 0.12
    run.next <= 0.86
     page.confidence <= 0.57
      +3
      parent.linked <= 0.1
       fork.runs <= 280
        fork.runs <= 48
         -1
         +2
        -4
       type.article <= 0.73
        +0
        -5
     page.mass <= 49000
      +3
      -4
    +4
  +6
 -5

place.title_below_fork <= 2
 slot.mass_share <= 0.01
  -2
  type.documentation <= 0.017
   branch.first_wording <= -9
    branch.runs <= 110
     branch.runs <= 37
      type.collection <= 0.004
       slot.mass_share <= 0.7
        -3
        +2
       +2
      +3
     type.discussion <= 0.001
      branch.linked <= 0.38
       +3
       -3
      -4
    type.discussion <= 0.007
     +2
     series.runs <= 130
      -2
      +3
   place.title_below_fork <= 0
    branch.first_wording <= -22
     -2
     +5
    +1
 fork.size_share <= 0.96
  -1
  -6

place.below_title <= -1
 page.prices <= 31
  -4
  +2
 slot.from_title <= 6
  run.junk_from_title <= 0.007
   -2
   run.size <= 76
    +0
    page.mass <= 49000
     +5
     -4
  page.title_match <= 1
   +2
   branch.linked <= 0.38
    page.title_match <= 3
     -4
     slot.per_unit <= 1
      page.main_mean <= 0.6
       +2
       slot.per_unit <= 0.5
        parent.mean <= 0.62
         -3
         +1
        -3
      +2
    fork.mean <= 0.29
     branch.runs <= 48
      -3
      +3
     -5

slot.repeated <= 0.81
 slot.has_lead <= 0
  page.has_lead <= 0
   slot.runs <= 1
    -1
    parent.mass_share <= 0.93
     parent.runs <= 95
      page.main_mean <= 0.73
       slot.repeated <= 0.12
        type.discussion <= 0.007
         +5
         +1
        +0
       series.mass_share <= 0.95
        -2
        +2
      slot.mass_share <= 0.55
       +1
       -7
     +4
   parent.first_wording <= 1
    page.size <= 23000
     -2
     -7
    slot.runs <= 6
     -2
     +3
  +5
 parent.mass_share <= 0.12
  -1
  -6

fork.first_wording <= -17
 run.next <= 0.86
  fork.size_share <= 0.62
   +0
   type.documentation <= 0.12
    branch.first_wording <= -9
     -4
     parent.size_share <= 0.1
      +2
      -2
    +2
  +2
 type.article <= 0.048
  type.documentation <= 0.002
   group.size_share <= 0.19
    type.product <= 0.12
     +2
     group.linked <= 0
      +2
      -4
    -4
   page.mass <= 20000
    +6
    +0
  run.mass_from_title <= 0.51
   +1
   branch.size_share <= 0.51
    type.article <= 0.73
     +0
     -5
    +0

slot.on_topic <= 0.2
 fork.first_wording <= -26
  series.first_wording <= -4
   -4
   +1
  run.mass_from_title <= 0.51
   run.mass_from_title <= 0.005
    -2
    +1
   type.documentation <= 0.12
    type.collection <= 0.036
     series.linked <= 0.19
      run.tag <= 2
       -2
       +2
      page.size <= 23000
       -6
       +2
     +1
    +2
 slot.on_topic <= 0.8
  fork.runs <= 280
   +3
   -2
  page.confidence <= 0.71
   +2
   type.documentation <= 0.005
    fork.first_wording <= -13
     +0
     -5
    +1

slot.on_topic <= 0
 slot.runs <= 4
  fork.run_size <= 63
   -1
   run.previous <= 0.58
    -5
    -1
  place.title_below_fork <= 2
   parent.run_size <= 180
    group.first_wording <= -5
     type.discussion <= 0.042
      +1
      -3
     +3
    slot.runs <= 20
     fork.mean <= 0.62
      -3
      +3
     -6
   -4
 run.linked <= 0
  slot.mass_share <= 0.7
   slot.repeated <= 0.12
    page.best_guess <= 0.96
     +3
     +0
    -2
   +5
  page.best_guess <= 0.92
   +2
   -2

slot.on_topic <= 0.2
 place.below_title <= -1
  slot.density <= 0.42
   +0
   -6
  parent.mass_share <= 0.93
   series.run_size <= 120
    place.below_title <= 1
     -2
     type.article <= 0.28
      fork.runs <= 130
       template.unit_size <= 46
        +0
        +5
       +0
      template.mass_from_title <= 0.24
       page.size <= 9400
        -2
        +3
       -5
    run.tag <= 2
     -6
     +0
   run.tag <= 0
    -1
    +3
 slot.on_topic <= 0.8
  fork.runs <= 280
   +2
   -2
  -1

slot.has_lead <= 0
 type.service <= 0.29
  place.below_title <= -1
   slot.runs <= 15
    -4
    +1
   page.mass <= 850
    +2
    parent.runs <= 6
     -2
     run.mass_before <= 0.46
      run.markup_below_best <= -16
       page.main_mean <= 0.6
        +2
        -2
       run.linked <= 0.53
        +3
        -1
      place.title_below_fork <= 0
       page.mean <= 0.52
        -2
        +3
       place.below_title <= 2
        template.unit_size <= 430
         -4
         +0
        +0
  group.run_size <= 240
   +3
   -3
 +4

slot.repeated <= 0.81
 run.mass_from_title <= 0.92
  run.mass_from_title <= 0.005
   fork.size_share <= 0.99
    +0
    -5
   series.run_size <= 120
    run.linked <= 0
     branch.mean <= 0.7
      +1
      +4
     slot.mean <= 0.69
      place.below_title <= 1
       -1
       +3
      -3
    slot.on_topic <= 0
     branch.first_wording <= -13
      -5
      +0
     series.run_size <= 170
      template.likeness <= 0.87
       +1
       -4
      series.run_size <= 440
       +3
       -2
  -3
 parent.runs <= 8
  -1
  -5

run.first_copy <= -1
 run.markup_above_mean <= -8
  -2
  series.run_size <= 120
   group.linked <= 0.21
    branch.run_size <= 22
     -1
     +2
    group.mean <= 0.71
     series.size_share <= 0.93
      branch.run_size <= 34
       +3
       +0
      -2
     -4
   parent.mass_share <= 0.96
    page.mass <= 11000
     +0
     parent.linked <= 0.04
      -6
      +1
    page.mass <= 49000
     group.first_wording <= 9
      +0
      +3
     -4
 series.run_size <= 9.7
  +1
  run.markup_above_mean <= 37
   -5
   +1

slot.density <= 0.98
 series.mass_share <= 0.95
  run.guess <= 0.74
   series.run_size <= 9.7
    +4
    page.mean <= 0.2
     fork.size_share <= 0.96
      parent.runs <= 150
       +4
       -1
      -3
     parent.size_share <= 0.49
      -1
      +2
   page.mean <= 0.2
    +2
    -3
  group.runs <= 260
   +2
   -4
 run.linked <= 0
  run.guess <= 0.98
   page.confidence <= 0.79
    +0
    -2
   +3
  slot.size_share <= 0.24
   page.best_guess <= 0.86
    +2
    -3
   -7

type.documentation <= 0.12
 fork.run_size <= 52
  parent.run_size <= 32
   fork.run_size <= 29
    place.below_title <= 1
     -3
     +2
    -3
   +2
  branch.mass_share <= 0.64
   type.collection <= 0.004
    run.junk_from_title <= 0.11
     -1
     -5
    +0
   series.first_wording <= 4
    page.size <= 15000
     branch.runs <= 37
      run.size <= 200
       -3
       +1
      +2
     type.collection <= 0.004
      parent.linked <= 0.028
       -3
       +2
      -5
    +3
 group.mean <= 0.83
  +4
  -1

run.previous <= 0.12
 fork.run_size <= 52
  +0
  -3
 page.has_lead <= 0
  slot.on_topic <= 0.2
   slot.per_unit <= 0.97
    parent.mean <= 0.39
     -3
     place.series_length <= 6
      slot.runs <= 6
       +0
       slot.size_share <= 0.24
        +4
        +0
      -2
    +1
   slot.runs <= 60
    +2
    -2
  run.markup_above_mean <= 8.3
   type.service <= 0.006
    -4
    +1
   run.next <= 0.79
    fork.run_size <= 52
     +3
     slot.on_topic <= 0.4
      -3
      +1
    +3

run.first_copy <= -1
 slot.density <= 0.98
  template.mass_from_title <= 0.58
   group.runs <= 260
    run.size <= 1400
     group.runs <= 10
      type.article <= 0.048
       type.product <= 0.12
        group.mean <= 0.86
         +4
         -1
        -1
       parent.linked <= 0.054
        +1
        -2
      +3
     -2
    -4
   -2
  group.first_wording <= -17
   -3
   slot.mean <= 0.95
    type.article <= 0.93
     +1
     page.mean <= 0.2
      +2
      -3
    +3
 group.mass_share <= 0.004
  +0
  -5

slot.has_lead <= 0
 page.has_lead <= 0
  type.discussion <= 0.007
   branch.run_size <= 45
    page.title_match <= 3
     +2
     type.service <= 0.29
      -2
      +2
    page.main_mean <= 0.8
     template.mass_from_title <= 0
      +1
      +4
     run.mass_before <= 0.63
      +1
      -2
   branch.size_share <= 0.9
    page.confidence <= 0.57
     +1
     -2
    page.main_mean <= 0.38
     -2
     +3
  fork.mass_share <= 0.99
   -1
   page.title_match <= 3
    +1
    -4
 run.mass_before <= 0.71
  +4
  -1

type.documentation <= 0.017
 run.mass_from_title <= 0.33
  run.markup_above_mean <= -1.3
   -2
   run.size <= 150
    parent.mass_share <= 0.55
     +1
     -1
    parent.linked <= 0.004
     -1
     run.junk_from_title <= 0.007
      -1
      +4
  page.mean <= 0.2
   +1
   run.previous <= 0.86
    series.run_size <= 9.7
     +3
     run.previous <= 0.27
      -3
      -1
    run.guess <= 0.98
     -1
     +3
 page.confidence <= 0.81
  type.discussion <= 0.042
   +4
   -1
  parent.linked <= 0.016
   +2
   -2

slot.repeated <= 0.81
 run.linked <= 0
  slot.mass_share <= 0.7
   run.size <= 400
    +1
    slot.from_title <= 6
     +1
     -3
   group.runs <= 2
    page.mass <= 2000
     +2
     -3
    +4
  group.size_share <= 0.19
   series.runs <= 190
    slot.mass_share <= 0.12
     -1
     page.best_guess <= 0.92
      +3
      -1
    +3
   type.documentation <= 0.12
    slot.from_title <= 8
     -5
     -1
    +2
 parent.size_share <= 0.1
  +0
  slot.from_title <= 1
   +1
   -4

run.first_copy <= -1
 run.tag <= 2
  page.main_mean <= 0.6
   type.discussion <= 0.042
    type.collection <= 0.004
     slot.from_title <= 8
      +3
      -3
     +3
    place.below_title <= 1
     -3
     +1
   slot.on_topic <= 0.33
    -2
    parent.run_size <= 490
     run.size <= 200
      -1
      +2
     -4
  run.previous <= 0.47
   slot.density <= 0.42
    type.discussion <= 0.004
     +3
     -1
    series.first_wording <= -27
     +1
     -3
   +4
 place.below_title <= 2
  -4
  -1

run.first_copy <= -1
 type.service <= 0.29
  fork.linked <= 0.026
   page.mass <= 49000
    parent.size_share <= 0.76
     type.service <= 0.002
      +2
      -2
     +4
    -3
   page.best_guess <= 0.86
    parent.size_share <= 0.97
     +1
     -2
    branch.runs <= 37
     type.article <= 0.001
      +1
      page.mass <= 1300
       +0
       -3
     run.markup_above_mean <= 1.6
      -2
      branch.runs <= 140
       fork.linked <= 0.04
        -1
        +3
       -1
  series.run_size <= 130
   +4
   -2
 -2

run.tag <= 2
 fork.run_size <= 52
  slot.on_topic <= 0.2
   fork.size_share <= 0.86
    type.product <= 0.004
     +2
     +0
    -2
   +3
  run.mass_before <= 0.28
   run.guess <= 0.94
    +0
    +3
   run.tag <= 0
    +0
    slot.per_unit <= 1
     page.title_match <= 1
      +1
      group.mass_share <= 0.75
       -5
       fork.size_share <= 0.96
        +0
        -4
     page.title_match <= 3
      -4
      +1
 run.previous <= 0.47
  +0
  type.product <= 0.12
   +4
   -1

run.tag <= 2
 type.listing <= 0.001
  run.wording <= 17
   parent.size_share <= 0.32
    +0
    -4
   run.junk_from_title <= 0.11
    branch.runs <= 140
     +3
     -1
    -2
  type.discussion <= 0.007
   slot.per_unit <= 0.97
    fork.linked <= 0.34
     +1
     -3
    slot.linked <= 0
     +0
     +4
   fork.linked <= 0.012
    +2
    -1
 parent.run_size <= 32
  run.tag <= 10
   +1
   -3
  run.junk_from_title <= 0.026
   -2
   type.discussion <= 0.25
    +3
    -2

run.first_copy <= -1
 slot.runs <= 6
  page.main_mean <= 0.77
   type.service <= 0.006
    -1
    run.size <= 310
     parent.run_size <= 20
      -1
      +3
     -1
   group.linked <= 0.006
    +0
    -3
  page.mass <= 49000
   place.series_length <= 1
    +3
    series.run_size <= 120
     group.linked <= 0.11
      +2
      run.junk_from_title <= 0.9
       -1
       place.series_length <= 6
        -2
        +4
     slot.linked <= 0.002
      branch.first_wording <= 18
       -4
       +2
      +0
   -3
 -2

fork.first_wording <= -17
 branch.mass_share <= 0.94
  fork.mass_share <= 0.96
   +0
   -3
  type.collection <= 0.036
   series.first_wording <= -4
    +1
    +5
   -3
 run.guess <= 0.74
  page.main_mean <= 0.8
   type.discussion <= 0.25
    branch.linked <= 0.11
     +4
     fork.first_wording <= -2
      +2
      -1
    -1
   -1
  branch.linked <= 0.079
   page.mass <= 11000
    branch.size_share <= 0.51
     +0
     +3
    fork.first_wording <= -10
     +3
     slot.per_unit <= 1
      -5
      +1
   -2

slot.has_lead <= 0
 place.below_title <= -1
  slot.on_topic <= 0.33
   slot.per_unit <= 0.97
    -4
    +1
   +1
  slot.on_topic <= 0.8
   slot.on_topic <= 0.2
    branch.mass_share <= 0.94
     type.article <= 0.048
      group.runs <= 84
       +1
       -3
      group.mass_share <= 0.32
       parent.mean <= 0.93
        branch.run_size <= 45
         -1
         -4
        +2
       +1
     series.first_wording <= -4
      +0
      +4
    +1
   fork.mean <= 0.62
    +0
    -3
 fork.mean <= 0.81
  +3
  -1

run.first_copy <= -1
 type.listing <= 0.001
  -1
  type.discussion <= 0.007
   branch.first_wording <= -9
    branch.run_size <= 45
     parent.mean <= 0.29
      +2
      -3
     branch.size_share <= 0.94
      +2
      -3
    fork.first_wording <= -2
     +4
     +1
   place.below_title <= 0
    -2
    template.likeness <= 0.98
     fork.first_wording <= -26
      -1
      +2
     branch.size_share <= 0.9
      branch.size_share <= 0.39
       +1
       -4
      +2
 place.below_title <= 2
  branch.size_share <= 0.9
   -4
   +2
  +0

run.tag <= 15
 run.tag <= 2
  run.mass_before <= 0.28
   slot.mean <= 0.22
    -2
    slot.mass_share <= 0.21
     group.size_share <= 0.097
      +1
      -2
     +3
   parent.runs <= 14
    run.tag <= 0
     slot.density <= 0.11
      -2
      +2
     series.linked <= 0
      +2
      run.guess <= 0.84
       +0
       group.size_share <= 0.42
        -4
        +1
    -2
  parent.linked <= 0.8
   run.mass_before <= 0.1
    -1
    +2
   slot.density <= 0.42
    +2
    -3
 -3

type.product <= 0.12
 series.runs <= 190
  run.junk_from_title <= 0.007
   -2
   run.mass_from_title <= 0.92
    run.tag <= 2
     +0
     group.run_size <= 42
      branch.size_share <= 0.27
       +2
       -2
      +3
    -2
  fork.first_wording <= -4
   parent.run_size <= 180
    branch.first_wording <= -18
     fork.first_wording <= -13
      -1
      +3
     +4
    -1
   branch.runs <= 20
    +3
    -3
 series.runs <= 23
  +1
  fork.runs <= 200
   -1
   series.first_wording <= -21
    +0
    -6

type.documentation <= 0.005
 fork.mean <= 0.29
  fork.mass_share <= 0.98
   +3
   series.runs <= 510
    -2
    +3
  run.from_title <= -46
   +4
   parent.mean <= 0.39
    -2
    run.size <= 1400
     slot.runs <= 4
      -1
      template.likeness <= 0.69
       +1
       type.documentation <= 0.002
        fork.mean <= 0.68
         -1
         +2
        branch.size_share <= 0.39
         +1
         -6
     -4
 run.from_title <= 1
  -1
  page.best_guess <= 0.98
   fork.first_wording <= -13
    +0
    +3
   -1

type.documentation <= 0.12
 series.run_size <= 9.7
  +3
  slot.mean <= 0.95
   slot.from_title <= 6
    run.junk_from_title <= 0.043
     -1
     group.run_size <= 28
      -1
      run.first_copy <= -1
       group.run_size <= 300
        +3
        -1
       -2
    fork.runs <= 72
     -2
     type.documentation <= 0.017
      run.first_copy <= -1
       page.has_lead <= 0
        fork.linked <= 0.012
         -3
         place.below_title <= 4
          +2
          -2
        -2
       -2
      +3
   +2
 branch.first_wording <= -7
  +3
  +0

series.runs <= 510
 branch.linked <= 0.38
  type.documentation <= 0.017
   run.wording <= -22
    -2
    run.first_copy <= 0.74
     group.first_wording <= 9
      run.size <= 400
       series.linked <= 0.089
        branch.linked <= 0.079
         +2
         -2
        -1
       -2
      +1
     -3
   group.mean <= 0.83
    +3
    branch.first_wording <= -7
     +1
     -3
  branch.first_wording <= -15
   run.junk_from_title <= 0.11
    +0
    -3
   type.product <= 0.12
    branch.first_wording <= -3
     +2
     -1
    -3
 +3

slot.has_lead <= 0
 page.has_lead <= 0
  run.size <= 1400
   page.mean <= 0.82
    type.service <= 0.29
     +0
     series.mean <= 0.78
      +2
      -2
    +2
   template.likeness <= 0.38
    -4
    +1
  branch.mass_share <= 0.2
   -3
   page.mean <= 0.52
    parent.linked <= 0.016
     -1
     slot.from_title <= 32
      +0
      +4
    group.first_wording <= -2
     type.service <= 0.006
      -4
      +1
     +0
 page.mean <= 0.78
  run.first_copy <= -1
   +3
   -2
  -2

fork.size_share <= 0.99
 parent.linked <= 0.004
  slot.per_unit <= 3.3
   series.mass_share <= 0.74
    +0
    group.mass_share <= 0.92
     parent.mean <= 0.98
      -4
      +2
     +2
   +2
  group.mean <= 0.61
   run.size <= 35
    +0
    +2
   parent.linked <= 0.24
    run.next <= 0.79
     +0
     +2
    fork.size_share <= 0.62
     +0
     -4
 parent.mean <= 0.39
  place.series_length <= 6
   -5
   +1
  parent.linked <= 0.016
   run.size <= 1400
    +3
    -2
   -1

page.prices <= 100
 run.next <= 0.17
  fork.first_wording <= -13
   -2
   +0
  page.mass <= 49000
   branch.first_wording <= 25
    fork.mean <= 0.29
     +2
     series.linked <= 0.063
      run.size <= 1400
       slot.repeated <= 0
        +2
        +0
       -3
      fork.first_wording <= -2
       run.next <= 0.86
        slot.mean <= 0.69
         +1
         -2
        +2
       type.documentation <= 0.005
        -3
        +1
    group.linked <= 0.068
     +4
     -1
   -3
 run.markup_below_best <= -30
  +2
  -5

group.size_share <= 0.9
 parent.size_share <= 0.83
  fork.mean <= 0.77
   slot.on_topic <= 0.2
    branch.mass_share <= 0.9
     fork.size_share <= 0.86
      template.unit_size <= 430
       +1
       page.size <= 11000
        -4
        +0
      group.mass_share <= 0.027
       +0
       -4
     branch.first_wording <= -18
      fork.first_wording <= -10
       -3
       +2
      +2
    branch.first_wording <= 1
     +2
     branch.run_size <= 170
      -3
      +2
   branch.first_wording <= 25
    fork.size_share <= 0.77
     +0
     -3
    +2
  +1
 -2

page.confidence <= 0.92
 slot.size_share <= 0.72
  group.size_share <= 0.9
   run.previous <= 0.12
    page.best_guess <= 0.86
     +0
     -2
    slot.size_share <= 0.36
     type.product <= 0.026
      place.below_title <= 1
       +0
       +2
      page.confidence <= 0.81
       series.runs <= 34
        +2
        page.size <= 8000
         +1
         -2
       -3
     fork.first_wording <= -13
      slot.mean <= 0.93
       -3
       +3
      branch.run_size <= 58
       +3
       -1
   -3
  parent.first_wording <= 18
   +4
   -2
 -2

series.runs <= 510
 run.wording <= -17
  type.article <= 0.73
   type.product <= 0.004
    run.tag <= 0
     -1
     slot.runs <= 60
      parent.first_wording <= -18
       +5
       +0
      -2
    -1
   -4
  fork.linked <= 0.34
   template.likeness <= 0.98
    page.mass <= 49000
     place.below_title <= 4
      run.mass_before <= 0.87
       +1
       +0
      -1
     -3
    parent.mass_share <= 0.26
     type.product <= 0.12
      +2
      -2
     -3
   template.likeness <= 0.87
    -2
    +1
 +3

series.first_wording <= -41
 parent.run_size <= 76
  +3
  +0
 slot.size_share <= 0.72
  series.first_wording <= 4
   branch.runs <= 110
    run.from_title <= 150
     branch.runs <= 48
      slot.from_title <= 50
       +0
       fork.runs <= 160
        -4
        +1
      slot.size_share <= 0.15
       +0
       +3
     +3
    slot.size_share <= 0.36
     -1
     -3
   branch.runs <= 80
    -1
    branch.run_size <= 45
     -1
     +4
  parent.run_size <= 490
   slot.mean <= 0.93
    +4
    -1
   -2

series.runs <= 510
 parent.first_wording <= -2
  run.markup_above_mean <= 37
   slot.on_topic <= 0
    fork.linked <= 0.25
     +0
     -2
    series.runs <= 130
     type.article <= 0.98
      slot.on_topic <= 0.67
       +3
       -1
      -1
     slot.size_share <= 0.039
      +2
      type.article <= 0.048
       -5
       +0
   parent.size_share <= 0.32
    +3
    run.next <= 0.58
     -4
     +1
  series.runs <= 190
   run.next <= 0.79
    branch.first_wording <= 8
     +0
     -2
    +1
   +3
 +3

type.product <= 0.026
 type.article <= 0.98
  group.first_wording <= 16
   +1
   type.product <= 0.01
    fork.mass_share <= 0.87
     +2
     -3
    +2
  group.first_wording <= 9
   branch.linked <= 0.11
    branch.run_size <= 110
     fork.runs <= 72
      -1
      +4
     -2
    -4
   run.wording <= 8
    slot.mass_share <= 0.21
     +1
     -5
    parent.mass_share <= 0.55
     group.mean <= 0.91
      -3
      +2
     +4
 parent.first_wording <= -15
  -2
  page.prices <= 6
   +1
   -1

fork.mean <= 0.29
 template.mass_from_title <= -0.026
  -1
  parent.linked <= 0
   -1
   +3
 slot.per_unit <= 3.3
  type.documentation <= 0.12
   run.guess <= 0.98
    place.series_length <= 2
     fork.mean <= 0.62
      series.runs <= 190
       -1
       +2
      -2
     fork.mean <= 0.62
      -1
      series.linked <= 0.24
       +2
       template.mass_from_title <= 0.023
        +2
        -4
    page.prices <= 0
     +3
     -2
   place.series_length <= 9
    type.product <= 0.002
     +4
     +0
    -2
  +2

fork.run_size <= 100
 type.discussion <= 0.042
  run.next <= 0.69
   type.documentation <= 0.017
    +0
    branch.mass_share <= 0.99
     +3
     -1
   +2
  run.wording <= -5
   -2
   place.below_title <= 1
    -2
    page.mass <= 3400
     +4
     +0
 parent.size_share <= 0.49
  run.mass_from_title <= 0.33
   parent.run_size <= 95
    -2
    +1
   -2
  run.wording <= 17
   type.documentation <= 0.005
    fork.run_size <= 180
     -1
     -4
    +1
   branch.runs <= 140
    +3
    -2

run.first_copy <= -1
 page.confidence <= 0.86
  type.discussion <= 0.007
   page.mean <= 0.69
    page.main_mean <= 0.8
     series.run_size <= 150
      +0
      +3
     type.collection <= 0.01
      +1
      -3
    +3
   place.title_below_fork <= 1
    +0
    -2
  slot.from_title <= 11
   run.size <= 200
    -3
    type.article <= 0.73
     -2
     branch.runs <= 48
      +2
      -1
   fork.runs <= 280
    +1
    -2
 run.size <= 35
  page.main_mean <= 0.51
   -2
   +2
  -3

run.tag <= 15
 run.tag <= 2
  run.mass_before <= 0.28
   run.wording <= 1
    parent.size_share <= 0.32
     +1
     -2
    +2
   run.from_title <= 150
    run.tag <= 0
     run.wording <= 1
      slot.mass_share <= 0.21
       -2
       +2
      +2
     run.size <= 250
      branch.size_share <= 0.39
       -2
       branch.first_wording <= 8
        +2
        -2
      slot.mass_share <= 0.7
       -4
       series.linked <= 0.19
        -2
        +2
    branch.first_wording <= -18
     -1
     +2
  +1
 -3

run.tag <= 15
 run.tag <= 2
  type.article <= 0.98
   +0
   slot.mean <= 0.95
    fork.mean <= 0.38
     +1
     series.runs <= 85
      -3
      fork.mass_share <= 0.99
       +1
       -2
    slot.from_title <= 4
     -1
     +3
  run.previous <= 0.27
   page.title_match <= 2
    type.discussion <= 0.004
     +3
     -1
    -1
   run.mass_before <= 0.1
    -1
    run.tag <= 10
     branch.runs <= 210
      run.next <= 0.17
       +0
       +4
      -1
     +0
 -3

run.guess <= 0.74
 fork.size_share <= 0.99
  type.discussion <= 0.25
   fork.run_size <= 180
    +1
    -1
   run.size <= 76
    -2
    +1
  template.likeness <= 0.38
   -2
   branch.run_size <= 45
    -1
    +2
 series.mass_share <= 0.95
  type.discussion <= 0.25
   run.markup_below_best <= -5
    branch.run_size <= 73
     -3
     branch.runs <= 37
      -2
      +2
    fork.run_size <= 52
     +1
     -5
   +1
  run.previous <= 0.86
   -1
   page.size <= 15000
    +2
    -1

page.prices <= 100
 parent.run_size <= 490
  run.previous <= 0.12
   slot.has_lead <= 0
    -1
    +2
   group.linked <= 0.006
    series.runs <= 23
     +3
     type.listing <= 0.23
      type.listing <= 0.001
       run.markup_above_mean <= 14
        slot.per_unit <= 1.6
         -3
         +1
        +1
       fork.runs <= 37
        -1
        place.title_below_fork <= 2
         +2
         -1
      -2
    +0
  place.title_below_fork <= 0
   +1
   place.title_below_fork <= 1
    -5
    +1
 run.markup_below_best <= -30
  +1
  -4

series.first_wording <= -41
 run.size <= 400
  +2
  -1
 fork.first_wording <= -17
  parent.runs <= 95
   branch.runs <= 20
    -2
    +0
   -3
  fork.first_wording <= -4
   branch.first_wording <= -3
    branch.linked <= 0.11
     branch.mass_share <= 0.4
      +0
      +4
     type.collection <= 0.001
      -3
      branch.size_share <= 0.39
       +3
       branch.first_wording <= -18
        -3
        +1
    -1
   type.collection <= 0.001
    +1
    run.markup_above_mean <= 3.8
     +1
     fork.first_wording <= 5
      -3
      +1

series.run_size <= 9.7
 +2
 run.first_copy <= -1
  parent.run_size <= 20
   place.series_length <= 16
    page.best_guess <= 0.93
     -3
     +1
    +1
   page.best_guess <= 0.97
    run.from_title <= 150
     slot.from_title <= 6
      template.likeness <= 0.38
       slot.linked <= 0.042
        +1
        -2
       +3
      group.linked <= 0.45
       +0
       -2
     place.series_length <= 6
      +4
      +0
    page.title_match <= 1
     +2
     slot.per_unit <= 1
      -2
      branch.mean <= 0.7
       -2
       +2
  -1

parent.linked <= 0.004
 series.runs <= 23
  fork.linked <= 0.19
   page.mass <= 11000
    +3
    -2
   -2
  slot.runs <= 39
   parent.mean <= 0.98
    -3
    +1
   page.mass <= 14000
    +3
    -2
 series.runs <= 190
  slot.runs <= 60
   slot.mass_share <= 0.55
    page.confidence <= 0.84
     +0
     parent.linked <= 0.028
      +1
      -2
    type.service <= 0.06
     run.mass_before <= 0.87
      +3
      -1
     -3
   -3
  run.first_copy <= -1
   +2
   -1

parent.linked <= 0.004
 series.runs <= 23
  +1
  type.listing <= 0.005
   parent.runs <= 27
    +1
    -3
   page.mean <= 0.69
    -3
    +1
 type.listing <= 0.002
  run.mass_from_title <= 0.42
   run.wording <= 17
    +0
    run.junk_from_title <= 0.24
     +3
     -2
   page.mean <= 0.47
    -3
    page.mass <= 49000
     +0
     -4
  parent.runs <= 95
   page.mean <= 0.57
    +1
    page.mass <= 7100
     -2
     +1
   page.mass <= 14000
    -2
    +1

type.product <= 0.12
 type.listing <= 0.066
  series.linked <= 0.15
   type.listing <= 0.001
    +0
    fork.mean <= 0.56
     +0
     slot.on_topic <= 0.8
      +3
      -1
   fork.mean <= 0.81
    series.runs <= 34
     -1
     +1
    -2
  series.linked <= 0.3
   parent.first_wording <= -9
    +0
    -4
   group.size_share <= 0.19
    run.tag <= 0
     -1
     +2
    -2
 type.listing <= 0.021
  run.mass_from_title <= 0.33
   +1
   -4
  series.linked <= 0.3
   +4
   -1

series.run_size <= 9.7
 +2
 run.tag <= 15
  series.run_size <= 120
   series.mass_share <= 0.74
    fork.size_share <= 0.86
     branch.linked <= 0.031
      -2
      branch.linked <= 0.11
       +3
       +0
     series.run_size <= 39
      +0
      series.run_size <= 87
       -4
       +1
    series.linked <= 0.063
     page.best_guess <= 0.98
      fork.size_share <= 0.49
       -1
       +4
      -1
     group.size_share <= 0.9
      group.run_size <= 28
       series.run_size <= 25
        +2
        -2
       +1
      -3
   -1
  -2

page.prices <= 100
 parent.run_size <= 490
  run.next <= 0.17
   template.mass_from_title <= 0
    run.previous <= 0.79
     slot.has_lead <= 0
      -2
      +1
     +1
    template.mass_from_title <= 0.24
     page.prices <= 31
      +2
      -1
     type.documentation <= 0.002
      -2
      page.size <= 8000
       +2
       -2
   slot.repeated <= 0
    +1
    type.product <= 0.002
     parent.run_size <= 120
      +2
      -1
     branch.size_share <= 0.84
      -2
      +1
  -2
 run.markup_below_best <= -30
  +1
  -4
"""
