"""The trained trees over the features in `lists.py`."""

# Whether the units of a list are the page's records.
RECORD_TREES = """
list.parents <= 0.14
 list.size_share <= 0.1
  -51
  list.listing <= 0.013
   -48
   list.headings <= 2.3
    -38
    -50
 list.headings <= 0
  list.size_share <= 0.23
   -55
   -50
  list.collection <= 0.43
   list.headings <= 2.3
    list.mass_before <= 0.51
     -44
     -52
    -53
   -54

list.rank <= 1
 list.likeness <= 0.75
  -1
  list.linked <= 0.085
   +0
   +11
 list.heading_share <= 0.059
  list.linked <= 0.17
   -6
   list.markup_weight <= -19
    -5
    list.repeated <= 0.012
     -3
     +3
  list.linked <= 0.17
   -3
   list.likeness <= 0.48
    -1
    +7

list.mass_share <= 0.08
 list.unit_size <= 33
  -5
  -2
 list.parents <= 0.14
  list.inner_repeats <= 1.6
   list.with_price <= 0.043
    list.listing <= 0.12
     -2
     +8
    +11
   -1
  list.unit_size <= 300
   list.listing <= 0.16
    list.with_price <= 0.67
     -2
     +7
    +5
   -3

list.images <= 0
 list.size_share <= 0.36
  -5
  list.mass_share <= 0.45
   -3
   +4
 list.mass_share <= 0.026
  list.parents <= 0.083
   +6
   list.repeated <= 0.87
    -4
    +3
  list.likeness <= 0.36
   -4
   list.images <= 4.6
    +10
    list.unit_size <= 130
     +5
     -3

list.parents <= 0.14
 list.mass_share <= 0.039
  -1
  list.from_title <= 120
   list.inner_repeats <= 1.6
    +8
    -1
   -1
 list.mass_share <= 0.1
  list.markup_weight <= -19
   -5
   -3
  list.count_share <= 0.26
   list.named_item <= 0
    -3
    +4
   list.listing <= 0.013
    -3
    +4

list.image_share <= 0.041
 list.mass_share <= 0.45
  list.linked <= 0.63
   -5
   -3
  list.linked <= 0.044
   -4
   +4
 list.inner_repeats <= 1.6
  list.mass_share <= 0.039
   list.unit_size <= 76
    -2
    +4
   list.linked <= 0.014
    +0
    list.likeness <= 0.48
     +2
     +9
  -3

list.image_share <= 0.041
 list.named_other <= 0
  list.heading_share <= 0.42
   list.is_table <= 0
    -3
    +3
   +2
  -5
 list.inner_repeats <= 1.6
  list.rank <= 6
   list.image_share <= 0.17
    list.heading_share <= 0.059
     +0
     +5
    +7
   +2
  list.images <= 2
   +1
   -4

list.image_share <= 0.041
 list.collection <= 0.024
  list.count <= 9
   -2
   +4
  list.unit_runs <= 1.9
   -5
   list.collection <= 0.63
    list.rank <= 10
     -1
     +5
    -4
 list.images <= 4.6
  list.count <= 7
   list.size_before <= 0.67
    +3
    -3
   +6
  -2

list.unit_runs <= 1.9
 list.count_share <= 0.68
  list.headings <= 0.5
   -5
   -1
  list.linked <= 0.17
   -3
   +2
 list.count_share <= 0.37
  list.size_spread <= 2.3
   list.linked <= 0.23
    -2
    list.count_share <= 0.062
     -2
     +6
   -3
  list.listing <= 0.013
   +0
   +6

list.images <= 0
 list.size_share <= 0.36
  list.linked <= 0.085
   -5
   -3
  list.linked <= 0.044
   -3
   +4
 list.unit_runs <= 8.9
  list.mean <= 0.053
   -3
   list.links <= 0.83
    -2
    list.size_share <= 0.012
     -1
     +6
  list.images <= 2
   +3
   -3

list.image_share <= 0.041
 list.size_share <= 0.49
  list.with_link <= 0.8
   -4
   list.mean <= 0.075
    -4
    list.repeated <= 0.15
     -2
     +2
  +3
 list.with_link <= 0.8
  -3
  list.mass_share <= 0.039
   list.parents <= 0.083
    +5
    -2
   list.headings <= 2.3
    +6
    -2

list.images <= 0
 list.collection <= 0.024
  list.size_spread <= 1.3
   -3
   list.markup_weight <= -19
    -2
    +4
  list.collection <= 0.63
   list.price_share <= 0.062
    -3
    +2
   -5
 list.inner_repeats <= 1.6
  list.unit_size <= 33
   -1
   list.likeness <= 0.36
    -1
    +5
  -3

list.image_share <= 0.17
 list.mean <= 0.075
  -5
  list.size_before <= 0.59
   list.count_share <= 0.47
    list.repeated <= 0.065
     -3
     +2
    list.repeated <= 0.23
     +3
     -2
   -4
 list.count_share <= 0.37
  list.with_price <= 0.67
   -1
   list.mean <= 0.53
    +5
    -1
  +5

list.links <= 0.83
 -4
 list.parents <= 0.2
  list.unit_runs <= 1
   list.parents <= 0.083
    +3
    -2
   list.unit_runs <= 8.9
    +5
    +0
  list.mass_share <= 0.011
   -4
   list.links <= 4.4
    list.size_before <= 0.55
     list.is_paragraph <= 0
      +3
      -2
     -2
    -3

list.with_link <= 0.8
 list.price_share <= 0.25
  -4
  +0
 list.unit_runs <= 1
  list.count_share <= 0.52
   -4
   list.collection <= 0.012
    +5
    +0
  list.inner_repeats <= 1.6
   list.markup_weight <= -16
    list.unit_runs <= 2.9
     -2
     +3
    +5
   list.count_share <= 0.37
    -4
    +2

list.links <= 0.83
 list.size_share <= 0.23
  -4
  +0
 list.parents <= 0.2
  list.from_title <= -2
   -1
   list.size_before <= 0.55
    +4
    list.headings <= 0.5
     -2
     +3
  list.from_title <= 50
   list.from_title <= -2
    -3
    list.links <= 6.2
     +2
     -3
   -3

list.with_link <= 0.8
 list.count_share <= 0.68
  -4
  -1
 list.parents <= 0.2
  list.count_share <= 0.47
   list.images <= 4.6
    +2
    -3
   list.likeness <= 0.67
    +0
    +5
  list.collection <= 0.04
   list.inner_repeats <= 2.3
    +3
    -2
   list.images <= 0
    -4
    +0

list.with_link <= 0.8
 -3
 list.parents <= 0.2
  list.likeness <= 0.67
   -2
   list.inner_repeats <= 2.3
    list.from_title <= -71
     -2
     list.listing <= 0.008
      +0
      +4
    -3
  list.markup_weight <= -19
   -4
   list.size_spread <= 1
    -3
    list.inner_repeats <= 2.3
     +2
     -3

list.with_link <= 0.8
 -3
 list.mass_share <= 0.005
  -3
  list.links <= 6.2
   list.images <= 0
    list.mass_share <= 0.45
     -1
     +3
    list.images <= 4.6
     list.from_title <= 67
      +5
      list.count <= 6
       -4
       +3
     -2
   list.count <= 9
    -3
    +1

list.image_share <= 0.17
 list.mean <= 0.075
  -4
  list.links <= 0.83
   -3
   list.size_before <= 0.59
    list.size_spread <= 3.2
     list.unit_size <= 50
      -1
      +4
     +0
    -3
 list.likeness <= 0.48
  -2
  list.size_before <= 0.55
   +4
   list.headings <= 0.5
    -3
    +4

list.image_share <= 0.17
 list.mean <= 0.075
  -4
  list.links <= 0.83
   -3
   list.repeated <= 0.15
    list.mass_before <= 0.51
     list.links <= 1.7
      list.size_share <= 0.015
       -2
       +3
      -1
     -3
    +2
 list.images <= 4.6
  list.size_spread <= 3.7
   +4
   +1
  -2

list.images <= 0
 list.collection <= 0.63
  list.count_share <= 0.26
   -2
   list.collection <= 0.024
    +2
    +0
  -4
 list.inner_repeats <= 1.6
  list.unit_size <= 50
   list.count_share <= 0.47
    -3
    +2
   list.size_before <= 0.55
    +4
    list.collection <= 0.81
     +2
     -3
  -2

list.unit_runs <= 1
 list.size_share <= 0.019
  -4
  list.rank <= 10
   list.heading_share <= 0
    list.unit_runs <= 0.062
     +2
     -3
    +2
   +2
 list.with_link <= 0.8
  list.price_share <= 0.25
   -3
   +2
  list.unit_runs <= 8.9
   list.markup_weight <= -16
    +0
    +3
   -1

list.unit_runs <= 1
 list.count <= 19
  -3
  list.density <= 0.98
   -2
   +3
 list.likeness <= 0.67
  list.count <= 10
   -3
   +1
  list.size_before <= 0.44
   list.mean <= 0.13
    -1
    +4
   list.repeated <= 0.15
    -2
    list.count <= 28
     +3
     -2

list.unit_size <= 18
 list.mean <= 0.58
  -4
  +1
 list.mean <= 0.053
  -3
  list.listing <= 0.018
   list.images <= 0.67
    -3
    list.images <= 4.6
     +2
     -3
   list.unit_size <= 250
    list.mass_before <= 0.63
     list.mass_before <= 0.01
      +0
      +3
     +0
    +0

list.linked <= 0.044
 list.price_share <= 0.25
  -3
  +2
 list.mean <= 0.075
  -3
  list.inner_repeats <= 2.3
   list.size_share <= 0.008
    -3
    list.mass_before <= 0.51
     list.listing <= 0.008
      +0
      list.images <= 0.67
       +2
       +4
     list.price_share <= 0.062
      -1
      +3
   -3

list.with_link <= 0.8
 -2
 list.mean <= 0.075
  list.heading_share <= 0
   -4
   +1
  list.size_share <= 0.008
   -3
   list.images <= 4.6
    list.images <= 0
     list.rank <= 10
      list.size_share <= 0.49
       -2
       +2
      +5
     list.from_title <= 67
      +3
      +0
    -2

list.unit_runs <= 1
 list.collection <= 0.062
  list.size_spread <= 1.3
   -3
   list.unit_size <= 76
    +4
    -1
  list.count <= 19
   -4
   list.size_spread <= 3.2
    +2
    -3
 list.size_spread <= 3.7
  list.collection <= 0.97
   +2
   -2
  list.count <= 10
   -3
   +1

list.count_share <= 0.47
 list.unit_runs <= 1
  -3
  list.links <= 6.2
   list.markup_weight <= -6
    -1
    list.heading_share <= 0.095
     +3
     list.mass_before <= 0.18
      +2
      -2
   -3
 list.links <= 0.33
  -1
  list.mean <= 0.53
   list.unit_runs <= 0.2
    -3
    +1
   +3

list.count_share <= 0.47
 list.repeated <= 0.15
  list.count_share <= 0.31
   -3
   +0
  list.linked <= 0.23
   -2
   list.linked <= 0.95
    list.inner_repeats <= 1.1
     +4
     +0
    -1
 list.image_share <= 0.17
  list.mean <= 0.099
   -2
   list.repeated <= 0.45
    +2
    -2
  +3

list.linked <= 0.044
 -2
 list.markup_weight <= -19
  -2
  list.count <= 9
   list.listing <= 0.16
    -2
    list.linked <= 0.46
     -1
     list.is_flat <= 0
      +3
      -2
   list.density <= 0.98
    list.listing <= 0.013
     -3
     +1
    list.images <= 0.67
     +1
     +3

list.unit_size <= 18
 list.count_share <= 0.94
  -4
  +0
 list.inner_repeats <= 1.6
  list.repeated <= 0.065
   list.count_share <= 0.31
    list.named_item <= 0
     -3
     +1
    list.density <= 0.98
     -1
     list.linked <= 0.044
      -1
      list.likeness <= 0.82
       +0
       +4
   +2
  -2

list.mass_share <= 0.003
 -3
 list.collection <= 0.73
  list.size_spread <= 3.7
   list.size_spread <= 1.3
    list.mass_share <= 0.08
     -3
     +2
    list.is_paragraph <= 0
     +3
     -1
   list.with_link <= 0.2
    -3
    +0
  list.mass_share <= 0.62
   list.repeated <= 0
    -4
    -1
   +2

list.mass_share <= 0.003
 -3
 list.linked <= 0.17
  list.size_share <= 0.23
   -3
   list.repeated <= 0.065
    -1
    list.listing <= 0.018
     -1
     +5
  list.parents <= 0.083
   +2
   list.listing <= 0.05
    list.linked <= 0.46
     +2
     -3
    list.size_share <= 0.035
     +3
     +0

list.unit_size <= 18
 list.count <= 23
  -4
  +0
 list.count_share <= 0.47
  list.collection <= 0.73
   list.rank <= 15
    list.named_item <= 0
     -1
     list.rank <= 6
      +3
      -1
    list.listing <= 0.05
     -1
     +4
   list.with_price <= 0.67
    -3
    +0
  +1

list.mass_share <= 0.003
 -3
 list.collection <= 0.97
  list.links <= 4.4
   list.is_paragraph <= 0
    list.collection <= 0.062
     +3
     list.price_share <= 0.25
      list.collection <= 0.63
       +0
       list.mass_share <= 0.22
        -3
        +2
      list.likeness <= 0.75
       -1
       +3
    -2
   -1
  -3

list.with_link <= 0.8
 list.count_share <= 0.68
  -3
  +0
 list.from_title <= -2
  -2
  list.from_title <= 67
   list.likeness <= 0.67
    -1
    list.images <= 0
     list.rank <= 8
      list.mean <= 0.53
       -2
       +1
      +3
     list.images <= 4.6
      +4
      -1
   -1

list.size_share <= 0.008
 -3
 list.inner_repeats <= 1.6
  list.images <= 0.67
   list.rank <= 10
    list.size_share <= 0.49
     -1
     +1
    list.markup_weight <= -19
     -1
     +4
   list.headings <= 0.5
    list.markup_weight <= -6
     -1
     +2
    +2
  list.count <= 23
   -3
   +1

list.collection <= 0.73
 list.from_title <= -2
  -1
  list.from_title <= 18
   list.is_paragraph <= 0
    list.headings <= 2.3
     list.count <= 36
      +3
      +0
     -2
    -2
   list.listing <= 0.013
    -3
    +0
 list.image_share <= 0.091
  -3
  list.size_before <= 0.55
   +2
   -3

list.mass_share <= 0.003
 -3
 list.inner_repeats <= 2.3
  list.collection <= 0.97
   list.with_link <= 0.2
    -1
    list.rank <= 13
     list.mass_share <= 0.011
      -2
      list.images <= 0.67
       +0
       list.mass_before <= 0.51
        +3
        list.count <= 6
         -4
         +2
     +3
   -2
  -2

list.unit_size <= 18
 list.mass_share <= 0.058
  -4
  +1
 list.collection <= 0.97
  list.unit_size <= 300
   list.size_before <= 0.015
    -2
    list.image_share <= 0.17
     list.collection <= 0.73
      list.size_share <= 0.029
       +2
       +0
      -1
     +2
   -1
  list.size_share <= 0.29
   -3
   +1

list.unit_size <= 20
 list.mean <= 0.58
  -3
  +2
 list.linked <= 0.17
  list.with_price <= 0.33
   list.collection <= 0.062
    +1
    list.count_share <= 0.94
     -3
     +1
   list.collection <= 0.81
    +4
    -2
  list.unit_size <= 300
   list.count_share <= 0.062
    -2
    +1
   -1

list.unit_runs <= 1
 list.size_before <= 0.11
  -3
  list.size_before <= 0.2
   +2
   -2
 list.likeness <= 0.75
  list.unit_runs <= 2
   +1
   -2
  list.size_before <= 0.55
   list.linked <= 0.95
    list.unit_runs <= 1.9
     -1
     +3
    -1
   list.linked <= 0.95
    -2
    +2

list.markup_weight <= -6
 list.collection <= 0.73
  list.from_title <= 1
   -2
   list.from_title <= 94
    +2
    -2
  -2
 list.with_price <= 0.67
  list.collection <= 0.91
   list.rank <= 4
    list.collection <= 0.19
     +1
     -2
    list.links <= 4.4
     +2
     -2
   -2
  +3

list.unit_size <= 18
 list.mean <= 0.43
  -4
  +1
 list.from_title <= -71
  -3
  list.from_title <= 67
   list.mass_before <= 0.26
    list.density <= 0.98
     list.with_price <= 0.043
      +0
      -3
     +1
    +2
   list.count <= 10
    list.from_title <= 270
     -3
     +1
    +1

list.unit_size <= 20
 list.mass_share <= 0.058
  -3
  list.density <= 0.94
   -2
   +3
 list.links <= 4.4
  list.size_before <= 0.55
   list.size_spread <= 3.7
    list.unit_size <= 63
     -1
     +3
    list.count <= 23
     -1
     +2
   -1
  list.count <= 9
   -3
   +0

list.unit_runs <= 1
 list.heading_share <= 0.42
  list.unit_runs <= 0.33
   +0
   list.images <= 0
    -3
    +0
  +2
 list.inner_repeats <= 1.1
  list.unit_runs <= 2.9
   list.size_share <= 0.18
    list.unit_runs <= 1.5
     +2
     -2
    list.heading_share <= 0.42
     +3
     -1
   +2
  -1

list.unit_size <= 14
 -3
 list.collection <= 0.97
  list.from_title <= -71
   -2
   list.from_title <= 67
    list.unit_size <= 570
     list.is_paragraph <= 0
      list.unit_size <= 130
       +1
       list.collection <= 0.012
        +0
        +3
      -1
     -1
    list.from_title <= 270
     -1
     +1
  -2

list.named_other <= 0
 list.size_before <= 0.55
  list.links <= 3.2
   list.size_share <= 0.008
    -2
    list.is_paragraph <= 0
     +2
     -1
   list.listing <= 0.27
    -2
    +0
  list.listing <= 0.52
   -2
   +0
 list.mean <= 0.53
  list.image_share <= 0.17
   -3
   +0
  +1

list.unit_runs <= 1
 list.heading_share <= 0.42
  list.unit_runs <= 0.33
   list.mean <= 0.48
    -1
    +2
   -2
  +2
 list.likeness <= 0.75
  list.links <= 1.7
   list.links <= 1
    -1
    +2
   -2
  list.price_share <= 0.25
   +0
   list.rank <= 4
    +3
    -1

list.from_title <= -2
 -2
 list.from_title <= 18
  list.rank <= 4
   list.likeness <= 0.48
    -2
    list.images <= 0.67
     list.mean <= 0.62
      -2
      +1
     list.images <= 4.6
      +3
      -1
   +3
  list.linked <= 0.044
   -2
   list.listing <= 0.008
    -3
    +1

list.unit_size <= 20
 list.unit_runs <= 0.062
  +2
  list.unit_runs <= 1
   -3
   +1
 list.count <= 4
  list.images <= 0
   -2
   +0
  list.size_share <= 0.029
   list.parents <= 0.17
    -1
    list.with_link <= 0.4
     -1
     +5
   list.heading_share <= 0.059
    +0
    +1

list.named_other <= 0
 list.size_before <= 0.55
  list.size_spread <= 3.7
   list.unit_size <= 63
    list.repeated <= 0.33
     list.size_before <= 0.11
      -2
      +2
     -2
    list.size_before <= 0.44
     +3
     +0
   list.unit_size <= 50
    +1
    -1
  list.linked <= 0.085
   -3
   +0
 -1

list.size_share <= 0.006
 -3
 list.links <= 4.4
  list.size_spread <= 2.3
   list.is_boxed <= 0
    -2
    list.count <= 23
     list.unit_runs <= 2
      +1
      +4
     -1
   list.count <= 9
    -2
    list.unit_runs <= 0.33
     +3
     +0
  list.image_share <= 0.66
   -2
   +1

list.collection <= 0.81
 list.from_title <= 18
  list.from_title <= -2
   -1
   list.listing <= 0.094
    +3
    list.images <= 0.67
     +0
     +2
  list.unit_size <= 50
   -2
   list.size_share <= 0.029
    +3
    list.density <= 0.41
     +3
     -1
 list.size_share <= 0.36
  -2
  +2

list.markup_weight <= -6
 list.listing <= 0.013
  -2
  list.from_title <= 1
   -2
   list.unit_size <= 50
    list.markup_weight <= -12
     -3
     +1
    list.markup_weight <= -12
     +2
     -1
 list.unit_size <= 250
  list.size_share <= 0.008
   -2
   list.listing <= 0.69
    +2
    -1
  -1

list.inner_repeats <= 2.3
 list.size_share <= 0.006
  -3
  list.linked <= 0.17
   list.size_share <= 0.23
    list.inner_repeats <= 1.1
     -3
     +1
    list.linked <= 0
     +2
     +0
   list.parents <= 0.2
    +1
    list.size_before <= 0.13
     -2
     list.size_before <= 0.17
      +3
      +0
 -2

list.count_share <= 0.47
 list.unit_size <= 50
  list.rank <= 15
   -3
   +0
  list.links <= 4.4
   list.with_link <= 0.8
    list.with_price <= 0.33
     -2
     +2
    list.image_share <= 0.88
     +2
     -2
   list.image_share <= 0.66
    -3
    +0
 list.from_title <= -2
  -1
  +1

list.count_share <= 0.47
 list.repeated <= 0.15
  -1
  list.count_share <= 0.31
   list.mass_before <= 0.037
    -1
    +2
   -1
 list.density <= 0.98
  list.with_price <= 0
   +0
   -3
  list.markup_weight <= -10
   +0
   list.repeated <= 0.23
    list.mass_before <= 0.63
     +3
     -1
    +0

list.collection <= 0.062
 list.inner_repeats <= 1.1
  +2
  -1
 list.parents <= 0.062
  +1
  list.unit_size <= 63
   list.size_spread <= 40
    -2
    +2
   list.size_spread <= 2.3
    list.price_share <= 0.062
     +0
     +3
    list.from_title <= 170
     list.parents <= 0.4
      -3
      +1
     +1

list.links <= 4.4
 list.unit_runs <= 1
  list.size_before <= 0.11
   list.mean <= 0.89
    -4
    +1
   list.size_before <= 0.2
    +3
    -1
  list.size_spread <= 2.3
   +2
   list.size_spread <= 4.4
    list.mass_share <= 0.45
     -3
     list.likeness <= 0.75
      -2
      +2
    +1
 -1

list.listing <= 0.008
 -1
 list.inner_repeats <= 2.3
  list.size_spread <= 1.3
   -1
   list.size_spread <= 2.3
    list.parents <= 0.4
     +2
     -2
    list.density <= 0.41
     +2
     list.links <= 0.33
      -3
      list.count_share <= 0.37
       list.price_share <= 0.062
        -2
        +2
       +1
  -2

list.unit_size <= 14
 -2
 list.images <= 4.6
  list.repeated <= 0.15
   list.size_before <= 0.17
    list.rank <= 4
     list.unit_runs <= 1.9
      -2
      +1
     +3
    -1
   list.unit_size <= 63
    list.size_share <= 0.23
     list.listing <= 0.05
      -3
      +0
     +2
    +2
  -2

list.markup_weight <= -6
 list.listing <= 0.013
  -2
  list.unit_size <= 20
   -2
   list.likeness <= 0.75
    -2
    list.likeness <= 0.88
     +3
     list.unit_size <= 76
      +1
      -1
 list.unit_runs <= 1
  -1
  list.size_spread <= 2.3
   +2
   list.links <= 1.7
    +2
    -1

list.from_title <= -71
 -2
 list.listing <= 0.008
  -1
  list.with_price <= 0.67
   list.links <= 4.4
    list.links <= 0.33
     list.density <= 0.58
      +1
      list.with_price <= 0.33
       -3
       +1
     +1
    list.count_share <= 0.47
     -2
     +1
   list.density <= 0.98
    -3
    +3

list.collection <= 0.062
 +1
 list.parents <= 0.083
  list.images <= 4.6
   list.with_link <= 0.67
    -1
    +2
   -2
  list.parents <= 0.5
   list.parents <= 0.4
    list.size_spread <= 2.3
     list.with_price <= 0.043
      -1
      +2
     -2
    list.with_link <= 0.67
     +4
     -1
   -3

list.markup_weight <= -6
 list.density <= 0.41
  +1
  list.parents <= 0.2
   list.images <= 4.6
    list.likeness <= 0.75
     -1
     +1
    -3
   list.mean <= 0.43
    -2
    +0
 list.parents <= 0.4
  list.markup_weight <= 0
   +2
   list.with_price <= 0.33
    +0
    +2
  +0

list.collection <= 0.63
 list.links <= 4.4
  list.size_spread <= 1.3
   -1
   list.size_spread <= 1.7
    +2
    list.unit_runs <= 0.33
     +3
     list.mean <= 0.27
      +1
      list.mean <= 0.38
       -2
       +0
  -1
 list.unit_runs <= 2
  list.mean <= 0.43
   -3
   +0
  +0

list.linked <= 0.17
 list.heading_share <= 0.059
  list.price_share <= 0.25
   -2
   list.unit_runs <= 1.9
    -1
    +2
  +0
 list.parents <= 0.2
  list.images <= 1
   list.unit_runs <= 2.9
    +0
    list.heading_share <= 0.83
     +3
     +0
   list.image_share <= 0.66
    -2
    +1
  +0

list.count_share <= 0.47
 list.repeated <= 0.45
  -1
  list.listing <= 0.023
   -2
   list.linked <= 0.34
    -1
    list.links <= 4.4
     +3
     -1
 list.parents <= 0.17
  list.repeated <= 0.61
   list.linked <= 0.085
    +0
    list.likeness <= 0.48
     -1
     +3
   -2
  +0

list.size_share <= 0.006
 -2
 list.named_other <= 0
  list.size_share <= 0.14
   list.size_spread <= 1.3
    -1
    +1
   list.density <= 0.98
    list.density <= 0.41
     +1
     list.size_share <= 0.49
      -3
      +0
    list.with_price <= 0.67
     +0
     +3
  list.size_share <= 0.36
   -2
   +1

list.collection <= 0.024
 list.repeated <= 0
  +2
  list.unit_runs <= 3.9
   list.is_flat <= 0
    -2
    +2
   +1
 list.unit_runs <= 1
  -1
  list.markup_weight <= -6
   -1
   list.headings <= 0
    +2
    list.repeated <= 0.065
     -2
     list.likeness <= 0.48
      -2
      +2

list.unit_size <= 14
 -2
 list.inner_repeats <= 1.3
  list.unit_runs <= 2.9
   list.unit_size <= 200
    list.count_share <= 0.68
     list.listing <= 0.05
      list.inner_repeats <= 1.1
       -3
       +1
      list.parents <= 0.17
       -1
       +1
     list.listing <= 0.69
      +2
      -1
    -2
   +1
  -1

list.unit_size <= 14
 -2
 list.images <= 4.6
  list.rank <= 0
   list.headings <= 0
    +2
    list.image_share <= 0.17
     -1
     +1
   list.rank <= 13
    +0
    list.images <= 0.67
     list.linked <= 0.46
      -1
      +3
     -1
  list.size_before <= 0.24
   +0
   -2

list.mean <= 0.38
 -1
 list.images <= 4.6
  list.images <= 0.67
   list.count <= 28
    list.count <= 15
     +0
     -2
    list.count <= 55
     +2
     +0
   list.count <= 36
    list.images <= 2
     list.mass_share <= 0.017
      -1
      +3
     -1
    -1
  -2

list.size_share <= 0.006
 -2
 list.inner_repeats <= 3.4
  list.mean <= 0.38
   list.repeated <= 0.87
    list.unit_runs <= 3.9
     list.linked <= 0.95
      -2
      +0
     +1
    list.mean <= 0.27
     list.mean <= 0.035
      -1
      +3
     -1
   list.repeated <= 0.87
    +1
    -2
  -2

list.collection <= 0.062
 +1
 list.parents <= 0.062
  list.density <= 0.98
   -2
   +2
  list.parents <= 0.5
   list.parents <= 0.4
    list.size_spread <= 2.3
     list.mass_share <= 0.039
      -1
      +1
     list.mass_share <= 0.77
      -2
      +0
    list.links <= 0.83
     +2
     -1
   -2

list.inner_repeats <= 1.3
 list.unit_runs <= 2.9
  +0
  list.mass_before <= 0.51
   list.parents <= 0.04
    list.mass_before <= 0.055
     +1
     -2
    list.mass_before <= 0.037
     list.mass_share <= 0.011
      -2
      +1
     +3
   list.heading_share <= 0.28
    list.mass_share <= 0.039
     +1
     -3
    +1
 -1

list.markup_weight <= -6
 +0
 list.unit_runs <= 1
  list.unit_runs <= 0.14
   list.mean <= 0.58
    -1
    +3
   list.images <= 0
    -2
    +1
  list.size_spread <= 2.3
   +1
   list.rank <= 10
    list.parents <= 0.083
     +1
     list.size_spread <= 4.4
      -2
      +0
    +2

list.from_title <= -71
 -2
 list.collection <= 0.062
  list.size_share <= 0.23
   list.from_title <= 50
    +3
    -1
   +0
  list.from_title <= 270
   list.price_share <= 0.25
    list.mass_before <= 0.14
     +0
     -2
    list.density <= 0.98
     list.size_share <= 0.14
      +1
      -3
     +2
   +1

list.collection <= 0.81
 list.likeness <= 0.48
  -1
  list.size_spread <= 1.3
   list.unit_size <= 200
    list.unit_runs <= 0.062
     +1
     list.unit_runs <= 3.9
      -3
      +1
    +1
   list.unit_size <= 18
    -1
    list.unit_size <= 200
     +1
     list.unit_runs <= 3
      -2
      +1
 -1

list.collection <= 0.97
 list.collection <= 0.024
  list.linked <= 0.95
   list.collection <= 0.012
    list.named_item <= 0
     -2
     +2
    +2
   list.count_share <= 0.16
    -1
    +2
  list.count_share <= 0.083
   +1
   list.rank <= 1
    +0
    list.linked <= 0.23
     -2
     +0
 -2

list.links <= 3.2
 list.markup_weight <= -16
  list.unit_size <= 50
   -2
   +0
  list.unit_size <= 200
   list.size_before <= 0.87
    list.size_before <= 0.13
     +0
     list.listing <= 0.008
      +0
      +2
    -2
   +0
 list.unit_size <= 87
  -3
  list.links <= 4.4
   +1
   -1

list.collection <= 0.024
 list.repeated <= 0
  list.links <= 3.2
   +2
   -1
  list.is_boxed <= 0
   +1
   -1
 list.unit_runs <= 1
  list.count <= 19
   list.collection <= 0.062
    +1
    -3
   list.count <= 55
    +1
    -2
  list.repeated <= 0.065
   -1
   +0

list.from_title <= -71
 -2
 list.size_before <= 0.55
  list.unit_runs <= 3.9
   list.count <= 28
    -1
    +1
   +1
  list.linked <= 0.085
   list.count_share <= 0.03
    +1
    -3
   list.unit_runs <= 1.9
    list.unit_size <= 40
     -1
     +3
    list.from_title <= 150
     -2
     +1

list.named_other <= 0
 list.count <= 55
  list.images <= 2
   list.price_share <= 0.75
    +0
    list.heading_share <= 0.83
     +3
     +0
   list.heading_share <= 0.095
    -2
    list.linked <= 0.46
     -1
     +1
  list.count <= 150
   -2
   +0
 list.mean <= 0.53
  -2
  +1

list.collection <= 0.87
 list.count_share <= 0.083
  list.size_spread <= 18
   list.unit_size <= 76
    +0
    +3
   -1
  list.collection <= 0.024
   list.repeated <= 0
    +2
    list.repeated <= 0.15
     -1
     +1
   +0
 list.count_share <= 0.37
  -2
  list.size_before <= 0.55
   +1
   -2

list.links <= 3.2
 list.markup_weight <= -16
  list.size_before <= 0.24
   list.repeated <= 0.1
    -1
    +2
   list.mean <= 0.053
    +1
    -2
  list.size_before <= 0.11
   +0
   +1
 list.repeated <= 0.1
  -2
  list.repeated <= 0.45
   list.links <= 6.2
    +2
    +0
   -1

list.size_share <= 0.006
 -2
 list.size_before <= 0.015
  -1
  list.size_before <= 0.2
   list.size_before <= 0.13
    list.headings <= 0.5
     list.image_share <= 0.091
      list.size_share <= 0.94
       -2
       +1
      +1
     list.heading_share <= 0.63
      +3
      +0
    list.unit_size <= 76
     +3
     +0
   +0

list.collection <= 0.87
 list.links <= 2
  list.linked <= 0.63
   list.mass_share <= 0.1
    -1
    +1
   list.mass_share <= 0.1
    +2
    +0
  list.unit_size <= 87
   -3
   list.likeness <= 0.82
    -1
    list.mass_share <= 0.058
     -1
     list.linked <= 0.23
      +0
      +2
 -1
"""

# Whether a page is a listing or a collection, given its best list.
LISTING_TREES = """
type.article <= 0.075
 type.product <= 0.29
  best.with_link <= 0.92
   -9
   -1
  -12
 best.listing <= 0.24
  -13
  -6

best.collection <= 0.23
 type.listing <= 0.24
  -6
  type.listing <= 0.51
   +0
   +5
 best.rank <= 2
  +7
  +1

type.collection <= 0.16
 best.parents <= 0.085
  best.linked <= 0.37
   -3
   +3
  -4
 best.rank <= 1
  +6
  +1

best.linked <= 0.16
 -3
 best.mass_before <= 0.37
  best.rank <= 6
   best.images <= 0.82
    +0
    +6
   -1
  -3

best.collection <= 0.46
 best.parents <= 0.085
  best.linked <= 0.31
   -2
   +3
  best.unit_runs <= 2.9
   -5
   -1
 +6

best.chance <= 0.76
 type.listing <= 0.51
  page.mass <= 320
   +1
   -4
  +2
 best.with_price <= 0
  +1
  +5

type.collection <= 0.46
 type.listing <= 0.24
  -4
  type.collection <= 0.011
   +0
   +4
 type.service <= 0.066
  +6
  -1

type.collection <= 0.16
 type.listing <= 0.24
  -5
  +2
 type.service <= 0.066
  best.rank <= 11
   +5
   -1
  +0

best.chance <= 0.76
 best.listing <= 0.51
  -3
  +1
 best.mass_before <= 0.71
  best.linked <= 0.13
   +0
   +5
  -2

best.chance <= 0.71
 best.collection <= 0.46
  -4
  +2
 best.collection <= 0.06
  best.listing <= 0.24
   -3
   +3
  +5

best.image_share <= 0.72
 best.unit_runs <= 3.2
  best.unit_size <= 25
   +2
   -3
  +1
 best.with_link <= 0.92
  -2
  +4

best.collection <= 0.61
 best.listing <= 0.24
  -3
  best.likeness <= 0.68
   -1
   best.collection <= 0.007
    -1
    +4
 +5

type.article <= 0.18
 best.price_share <= 0.55
  best.listing <= 0.51
   -1
   +3
  best.mass_before <= 0.37
   +4
   -1
 -3

type.article <= 0.18
 type.product <= 0.29
  type.service <= 0.46
   best.size_spread <= 8.4
    +4
    -1
   -2
  -3
 -3

type.collection <= 0.16
 page.best_guess <= 0.93
  best.mass_share <= 0.68
   best.parents <= 0.077
    +2
    -3
   +2
  -3
 +3

type.collection <= 0.61
 best.size_before <= 0.23
  best.size_spread <= 4.3
   +2
   best.heading_share <= 0.68
    -3
    +1
  -2
 +4

type.collection <= 0.71
 best.image_share <= 0.72
  best.parents <= 0.085
   +1
   -3
  best.linked <= 0.22
   -2
   +4
 +5

best.chance <= 0.71
 type.collection <= 0.71
  page.size <= 2300
   +1
   -3
  +3
 type.collection <= 0.048
  +0
  +4

best.chance <= 0.71
 best.collection <= 0.46
  -3
  +2
 best.collection <= 0.048
  type.listing <= 0.24
   -3
   +2
  +4

best.collection <= 0.71
 type.listing <= 0.17
  best.heading_share <= 0.84
   -3
   +1
  best.collection <= 0.015
   +0
   +3
 +4

best.mass_before <= 0.22
 best.size_spread <= 4.3
  type.service <= 0.066
   +3
   +0
  page.main_mean <= 0.51
   +1
   -2
 -2

best.chance <= 0.67
 best.unit_size <= 25
  +2
  best.image_share <= 0.98
   -3
   +1
 type.article <= 0.66
  +2
  -2

type.article <= 0.22
 type.product <= 0.29
  best.parents <= 0.12
   +3
   +0
  -3
 best.size_share <= 0.63
  -3
  +1

best.chance <= 0.67
 type.collection <= 0.46
  -3
  +2
 type.collection <= 0.06
  best.mass_share <= 0.099
   -3
   +1
  +3

type.collection <= 0.71
 best.unit_runs <= 3.2
  type.collection <= 0.048
   -3
   +0
  page.has_lead <= 0
   +1
   -2
 +4

best.chance <= 0.86
 type.collection <= 0.71
  type.listing <= 0.2
   -2
   best.size_spread <= 3.7
    +2
    -1
  +3
 +2

best.image_share <= 0.72
 page.has_lead <= 0
  type.article <= 0.22
   +1
   -2
  -3
 best.linked <= 0.22
  -1
  +4

best.mass_before <= 0.22
 best.linked <= 0.37
  page.best_guess <= 0.93
   best.size_spread <= 4.3
    +3
    -1
   -2
  +3
 -2

best.mass_before <= 0.22
 page.confidence <= 0.64
  best.unit_runs <= 2
   +0
   +3
  best.count_share <= 0.46
   -2
   +1
 -2

best.rank <= 1
 best.size_spread <= 3.7
  +2
  page.mass <= 840
   +2
   -2
 best.unit_runs <= 3.2
  -3
  +1

best.chance <= 0.67
 best.chance <= 0.22
  +1
  -2
 best.mass_before <= 0.71
  best.size_spread <= 3.7
   +3
   +0
  -2

type.collection <= 0.12
 page.title_match <= 0
  +1
  -2
 best.rank <= 1
  +3
  best.mean <= 0.1
   -2
   +1

type.listing <= 0.24
 best.heading_share <= 0.77
  best.named_item <= 0
   -2
   type.article <= 0.075
    +2
    -2
  +2
 +2

type.listing <= 0.51
 best.unit_runs <= 3.2
  best.rank <= 0
   +1
   -3
  type.article <= 0.66
   +1
   -2
 +2

best.image_share <= 0.72
 best.unit_runs <= 3.2
  best.from_title <= 4
   +0
   -3
  +0
 best.size_spread <= 3.7
  +3
  +0

best.mean <= 0.17
 -2
 best.linked <= 0.37
  page.size <= 2900
   +2
   -1
  best.size_before <= 0.47
   +4
   +0

best.collection <= 0.71
 best.chance <= 0.67
  -2
  page.title_match <= 0
   +3
   best.price_share <= 0.95
    -1
    +2
 +3

best.collection <= 0.12
 best.chance <= 0.67
  -2
  best.image_share <= 0
   +2
   -1
 page.has_lead <= 0
  +2
  -1

type.listing <= 0.17
 best.parents <= 0.077
  +1
  page.mean <= 0.17
   +1
   best.size_before <= 0.065
    +0
    -3
 +1

best.listing <= 0.51
 best.price_share <= 0.88
  best.rank <= 2
   best.linked <= 0.54
    -1
    +3
   -2
  +1
 +2

type.collection <= 0.71
 best.listing <= 0.17
  best.heading_share <= 0.84
   -2
   +1
  type.collection <= 0.015
   -1
   +2
 +3

best.mean <= 0.17
 -2
 best.mean <= 0.82
  type.discussion <= 0.058
   type.service <= 0.46
    +3
    -1
   -1
  -1

type.collection <= 0.12
 best.links <= 2.8
  best.size_before <= 0.2
   +0
   -3
  best.linked <= 0.37
   -1
   +2
 +2

type.collection <= 0.71
 best.from_title <= 8
  best.linked <= 0.46
   +0
   +2
  best.rank <= 0
   +1
   -2
 +3

best.collection <= 0.71
 type.listing <= 0.17
  best.likeness <= 0.68
   +0
   best.from_title <= 3
    +0
    -3
  +1
 +3

page.has_lead <= 0
 best.parents <= 0.12
  +2
  best.size_before <= 0.079
   +1
   type.listing <= 0.51
    -2
    +1
 -2

type.article <= 0.66
 best.size_spread <= 36
  best.count_share <= 0.31
   -1
   best.size_before <= 0.23
    +3
    +0
  -2
 -2

type.collection <= 0.06
 type.listing <= 0.24
  -2
  best.size_spread <= 3.7
   +2
   -2
 best.size_spread <= 8.4
  +2
  -1

best.collection <= 0.71
 best.from_title <= 4
  page.confidence <= 0.64
   +2
   -1
  best.unit_runs <= 3.2
   -2
   +0
 +3

best.mass_before <= 0.28
 best.count_share <= 0.46
  best.parents <= 0.048
   +1
   -2
  best.count <= 79
   +2
   -2
 -1

best.collection <= 0.12
 -1
 best.mean <= 0.1
  -1
  type.service <= 0.066
   +3
   type.service <= 0.35
    -1
    +2

type.collection <= 0.71
 type.listing <= 0.17
  best.heading_share <= 0.84
   page.title_match <= 1
    +0
    -3
   +1
  +1
 +3

best.collection <= 0.048
 -1
 type.product <= 0.29
  best.with_link <= 0.92
   best.collection <= 0.61
    -2
    +1
   +3
  -2

page.mean <= 0.45
 best.listing <= 0.078
  -1
  best.count <= 79
   best.count_share <= 0.68
    +0
    +3
   -1
 -1

page.has_lead <= 0
 type.article <= 0.3
  type.discussion <= 0.38
   page.mean <= 0.45
    +2
    +0
   -1
  -1
 -2

best.mean <= 0.17
 best.chance <= 0.16
  +1
  -2
 best.mean <= 0.82
  best.count <= 14
   +0
   +2
  -1

type.collection <= 0.71
 page.best_guess <= 0.93
  best.repeated <= 0.095
   +2
   -1
  page.best_guess <= 0.98
   -2
   +1
 +2

type.collection <= 0.06
 best.size_before <= 0.23
  +0
  -2
 type.product <= 0.29
  best.with_link <= 0.92
   -1
   +2
  -2

type.listing <= 0.51
 best.size_before <= 0.2
  page.size <= 23000
   +1
   -1
  best.unit_runs <= 4.8
   -2
   +1
 +1

best.mass_before <= 0.71
 best.linked <= 0.078
  best.unit_size <= 70
   +1
   -2
  best.count_share <= 0.46
   +0
   +2
 -2

type.collection <= 0.12
 best.size_spread <= 1.9
  +1
  page.best_guess <= 0.92
   +0
   -3
 best.rank <= 1
  +2
  -1

page.has_lead <= 0
 best.unit_runs <= 2.9
  -1
  best.mean <= 0.1
   -1
   best.unit_runs <= 6.8
    +2
    +0
 -2

page.has_lead <= 0
 best.parents <= 0.12
  +1
  best.unit_size <= 25
   +2
   page.main_mean <= 0.83
    -1
    +1
 -2

best.chance <= 0.67
 best.chance <= 0.22
  +1
  best.parents <= 0.077
   +1
   -2
 page.title_match <= 0
  +3
  +0

type.collection <= 0.71
 best.listing <= 0.17
  best.likeness <= 0.68
   +0
   page.title_match <= 0
    +1
    -2
  +1
 +2

best.collection <= 0.12
 best.image_share <= 0
  best.from_title <= 13
   +1
   -1
  best.image_share <= 0.85
   -2
   +0
 +1

best.size_spread <= 3.7
 best.listing <= 0.24
  type.collection <= 0.61
   -2
   +2
  +3
 type.service <= 0.04
  -2
  +0

best.size_spread <= 3.7
 best.mean <= 0.17
  -2
  +2
 best.size_before <= 0.079
  type.article <= 0.02
   -2
   +2
  -2

best.chance <= 0.67
 best.unit_size <= 25
  +2
  -1
 page.size <= 7400
  page.size <= 4700
   +1
   -2
  +2

type.discussion <= 0.03
 best.collection <= 0.048
  +0
  type.product <= 0.29
   +2
   -1
 page.size <= 2300
  +1
  -2
"""
