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
 list.likeness <= 0.67
  -3
  list.linked <= 0.047
   -2
   +11
 list.heading_share <= 0.06
  list.linked <= 0.17
   -6
   list.markup_weight <= -19
    -5
    list.repeated <= 0.15
     -2
     +4
  list.linked <= 0.17
   -3
   list.likeness <= 0.49
    -1
    +7

list.mass_share <= 0.079
 list.unit_size <= 33
  list.parents <= 0.062
   +3
   -6
  list.parents <= 0.2
   +0
   -4
 list.parents <= 0.14
  list.inner_repeats <= 1.6
   list.with_price <= 0
    list.listing <= 0.11
     -2
     +8
    +11
   -1
  list.unit_size <= 300
   +3
   -3

list.images <= 0
 list.size_share <= 0.36
  -5
  list.mass_share <= 0.45
   -3
   +4
 list.mass_share <= 0.025
  list.parents <= 0.1
   +5
   list.repeated <= 0.87
    -4
    +3
  list.likeness <= 0.37
   -4
   list.images <= 4.5
    +10
    list.unit_size <= 130
     +5
     -3

list.mass_share <= 0.079
 list.mass_share <= 0.003
  -5
  list.repeated <= 0.15
   list.parents <= 0.062
    +3
    -4
   list.listing <= 0.09
    -2
    +2
 list.from_title <= 120
  list.inner_repeats <= 1.6
   list.parents <= 0.17
    +8
    +3
   -3
  list.parents <= 0.091
   +1
   -5

list.image_share <= 0.042
 list.mass_share <= 0.45
  list.linked <= 0.64
   -5
   list.unit_size <= 25
    -5
    -1
  list.linked <= 0.047
   -3
   +4
 list.inner_repeats <= 1.6
  list.mass_share <= 0.038
   list.unit_size <= 52
    -2
    +3
   list.linked <= 0.047
    +1
    +9
  -3

list.image_share <= 0.042
 list.named_other <= 0
  list.heading_share <= 0.42
   list.is_table <= 0
    list.images <= 0
     -3
     +1
    +3
   +2
  -5
 list.inner_repeats <= 1.6
  list.rank <= 6
   +7
   list.named_other <= 0
    +3
    -3
  list.images <= 2
   +1
   -4

list.image_share <= 0.042
 list.collection <= 0.024
  list.count <= 9
   -2
   +4
  list.is_table <= 0
   -4
   +3
 list.images <= 4.5
  list.count <= 6
   list.size_before <= 0.67
    list.unit_runs <= 1.5
     -3
     +4
    -3
   list.image_share <= 0.17
    +2
    +7
  -2

list.unit_runs <= 1
 list.count_share <= 0.67
  -5
  list.linked <= 0.24
   -3
   +2
 list.count_share <= 0.31
  list.size_spread <= 2.5
   list.linked <= 0.24
    -3
    list.count_share <= 0.062
     -3
     +5
   -3
  list.linked <= 0.047
   -2
   list.listing <= 0.008
    +0
    +6

list.images <= 0
 list.size_share <= 0.49
  list.linked <= 0.047
   -5
   list.unit_runs <= 2.9
    -3
    +1
  +3
 list.unit_runs <= 9
  list.mean <= 0.054
   -3
   list.links <= 0.87
    -1
    list.size_share <= 0.008
     -2
     +6
  list.images <= 2
   +3
   -3

list.image_share <= 0.17
 list.with_link <= 0.67
  -4
  list.mean <= 0.075
   -4
   list.size_share <= 0.008
    -4
    list.from_title <= 93
     +3
     list.repeated <= 0.063
      -3
      +3
 list.headings <= 2.3
  list.with_link <= 0.85
   -1
   list.mass_share <= 0.017
    +0
    +6
  -3

list.images <= 0
 list.collection <= 0.024
  list.size_spread <= 1.3
   -3
   list.markup_weight <= -19
    -2
    +4
  list.collection <= 0.62
   -2
   -5
 list.inner_repeats <= 1.6
  list.unit_size <= 52
   list.rank <= 2
    +4
    -2
   list.likeness <= 0.49
    +0
    +5
  -3

list.image_share <= 0.17
 list.markup_weight <= -19
  -4
  list.size_before <= 0.59
   list.count_share <= 0.1
    list.image_share <= 0
     -4
     +1
    +1
   list.image_share <= 0
    -4
    +0
 list.count_share <= 0.36
  list.with_price <= 0.67
   -1
   list.mean <= 0.53
    +5
    -1
  +5

list.unit_runs <= 1
 list.links <= 0.87
  -4
  list.mass_share <= 0.005
   -4
   +0
 list.parents <= 0.14
  list.links <= 0.87
   -2
   list.unit_runs <= 9
    +5
    +0
  list.markup_weight <= -19
   -3
   list.links <= 6.2
    list.repeated <= 0.15
     +0
     +4
    -4

list.with_link <= 0.85
 list.price_share <= 0.75
  -4
  +1
 list.unit_runs <= 1
  list.count_share <= 0.52
   -4
   +1
  list.inner_repeats <= 1.6
   list.markup_weight <= -16
    list.unit_runs <= 3
     -2
     +3
    list.count_share <= 0.062
     -1
     +5
   list.count_share <= 0.36
    -4
    +2

list.links <= 0.87
 list.size_share <= 0.23
  -4
  +0
 list.parents <= 0.091
  list.from_title <= -4
   -2
   +4
  list.size_before <= 0.74
   list.links <= 6.2
    list.size_share <= 0.008
     -3
     list.named_other <= 0
      list.from_title <= 66
       +3
       +0
      -1
    -3
   -4

list.with_link <= 0.85
 list.count_share <= 0.67
  -4
  -1
 list.parents <= 0.2
  list.images <= 4.5
   list.likeness <= 0.67
    -1
    +4
   list.inner_repeats <= 1
    +2
    -4
  list.collection <= 0.024
   +2
   list.images <= 0
    -4
    list.inner_repeats <= 1.3
     +2
     -3

list.with_link <= 0.85
 -3
 list.parents <= 0.2
  list.inner_repeats <= 2.3
   list.size_spread <= 5.2
    list.from_title <= -78
     -2
     list.listing <= 0.008
      +0
      +4
    +0
   -3
  list.markup_weight <= -19
   -4
   list.size_spread <= 1
    -3
    list.inner_repeats <= 1.1
     +2
     -2

list.with_link <= 0.85
 list.mass_share <= 0.61
  -4
  +0
 list.mass_share <= 0.057
  list.size_spread <= 1.3
   -4
   list.named_other <= 0
    list.links <= 4.5
     +1
     -3
    -3
  list.images <= 4.5
   list.size_spread <= 3.7
    +4
    list.count <= 10
     -2
     +2
   -2

list.image_share <= 0.17
 list.mean <= 0.075
  -4
  list.size_before <= 0.59
   list.links <= 0.33
    -3
    list.unit_size <= 20
     -2
     list.repeated <= 0.15
      +1
      +3
   -3
 list.likeness <= 0.49
  -2
  list.size_before <= 0.55
   +4
   list.headings <= 0.57
    -4
    +3

list.image_share <= 0.17
 list.mean <= 0.075
  -4
  list.links <= 0.33
   list.size_share <= 0.23
    -4
    +0
   list.repeated <= 0.15
    list.size_share <= 0.49
     -2
     +2
    list.links <= 1
     +0
     +3
 list.images <= 4.5
  list.size_spread <= 17
   +4
   -2
  -2

list.count_share <= 0.46
 list.images <= 0
  list.collection <= 0.62
   list.rank <= 10
    -3
    +1
   -4
  list.inner_repeats <= 1.3
   list.unit_size <= 52
    -3
    +3
   -2
 list.density <= 0.98
  list.collection <= 0.062
   +2
   -2
  list.mean <= 0.13
   -1
   +4

list.unit_runs <= 1
 list.heading_share <= 0.42
  list.unit_runs <= 0.062
   +2
   -3
  +3
 list.with_link <= 0.85
  list.price_share <= 0.25
   -3
   +1
  list.unit_runs <= 9
   list.markup_weight <= -16
    list.size_share <= 0.29
     list.heading_share <= 0
      -3
      +1
     +3
    +3
   -1

list.unit_runs <= 1
 list.count <= 18
  -3
  list.density <= 0.98
   -2
   list.size_before <= 0.077
    -1
    +4
 list.likeness <= 0.76
  list.count <= 10
   list.size_spread <= 2.1
    +1
    -3
   +1
  list.size_before <= 0.55
   list.mean <= 0.075
    -2
    +3
   -1

list.images <= 0
 list.listing <= 0.031
  -3
  list.unit_size <= 20
   list.mean <= 0.58
    -4
    +2
   list.rank <= 10
    -1
    +5
 list.images <= 4.5
  list.mean <= 0.38
   list.rank <= 2
    +2
    -1
   list.unit_size <= 300
    +4
    +1
  -2

list.linked <= 0.047
 list.price_share <= 0
  -4
  list.mean <= 0.43
   -2
   +3
 list.mean <= 0.075
  -3
  list.inner_repeats <= 2.3
   list.size_share <= 0.008
    -3
    list.mass_before <= 0.51
     list.listing <= 0.008
      +0
      +3
     list.price_share <= 0.062
      -1
      +3
   -3

list.with_link <= 0.67
 -2
 list.mean <= 0.075
  list.heading_share <= 0
   -4
   +1
  list.size_share <= 0.008
   -3
   list.images <= 4.5
    list.mass_before <= 0.51
     list.images <= 0.8
      list.rank <= 10
       +0
       +4
      +3
     list.rank <= 13
      -1
      +4
    -2

list.unit_runs <= 1
 list.collection <= 0.024
  +2
  list.image_share <= 0
   -4
   +0
 list.count <= 7
  list.size_spread <= 2.3
   list.repeated <= 0.15
    -1
    +3
   -3
  list.mass_share <= 0.011
   -2
   list.collection <= 0.97
    list.size_spread <= 3.7
     +3
     +1
    -1

list.count_share <= 0.46
 list.unit_runs <= 1
  -3
  list.links <= 4.5
   list.markup_weight <= -16
    -2
    list.mean <= 0.74
     +2
     -1
   -2
 list.headings <= 0.57
  list.mean <= 0.098
   -2
   list.links <= 0.33
    -1
    list.mass_before <= 0.51
     +2
     -2
  +3

list.count_share <= 0.46
 list.repeated <= 0.063
  -3
  list.mean <= 0.075
   -3
   list.images <= 4.5
    list.linked <= 0.017
     -2
     list.inner_repeats <= 2.3
      +3
      -2
    -3
 list.repeated <= 0.45
  list.mean <= 0.098
   -1
   list.linked <= 0.047
    +0
    +3
  -1

list.count <= 8
 list.listing <= 0.16
  -3
  list.linked <= 0.46
   -2
   list.is_flat <= 0
    +2
    -2
 list.density <= 0.98
  list.listing <= 0.013
   -4
   list.is_paragraph <= 0
    +1
    -3
  list.images <= 0.8
   +0
   list.count <= 10
    -1
    +3

list.unit_size <= 18
 -3
 list.count_share <= 0.46
  list.repeated <= 0.15
   list.named_item <= 0
    -3
    +1
   list.images <= 4.5
    list.unit_size <= 52
     -2
     list.likeness <= 0.67
      +0
      +4
    -2
  list.density <= 0.98
   +0
   list.likeness <= 0.49
    -1
    +3

list.collection <= 0.62
 list.mass_share <= 0.003
  -3
  list.size_spread <= 3.7
   list.size_spread <= 1.3
    list.mass_share <= 0.057
     -2
     +1
    list.is_paragraph <= 0
     +2
     -1
   list.with_link <= 0.22
    -3
    +1
 list.mass_share <= 0.61
  list.repeated <= 0
   -4
   -2
  +2

list.count_share <= 0.46
 list.repeated <= 0.063
  list.named_item <= 0
   -3
   +0
  list.mean <= 0.075
   -2
   list.listing <= 0.16
    list.mass_share <= 0.079
     -2
     list.mean <= 0.58
      +2
      -2
    +2
 list.parents <= 0.17
  +2
  list.mean <= 0.43
   -2
   +1

list.unit_size <= 18
 -3
 list.collection <= 0.97
  list.count_share <= 0.23
   list.rank <= 13
    list.named_item <= 0
     -2
     +2
    +2
   list.listing <= 0.013
    -1
    list.with_price <= 0.67
     list.rank <= 9
      +1
      +4
     list.count <= 35
      +5
      -1
  -3

list.mass_share <= 0.003
 -3
 list.collection <= 0.062
  list.links <= 4.5
   list.is_paragraph <= 0
    list.mass_before <= 0.51
     +4
     +0
    -1
   -1
  list.price_share <= 0.25
   list.collection <= 0.62
    +0
    list.mass_share <= 0.61
     -4
     +1
   list.likeness <= 0.76
    -1
    +2

list.with_link <= 0.85
 list.count_share <= 0.67
  -3
  +0
 list.from_title <= -4
  -2
  list.images <= 4.5
   list.images <= 0
    list.rank <= 13
     list.count_share <= 0.25
      -2
      +1
     +4
    list.from_title <= 66
     list.likeness <= 0.67
      -1
      +4
     +0
   -2

list.size_share <= 0.008
 -3
 list.inner_repeats <= 1.6
  list.images <= 0
   list.rank <= 10
    list.size_share <= 0.49
     -2
     +1
    +3
   list.headings <= 0.57
    list.markup_weight <= -6
     -1
     list.size_share <= 0.13
      +3
      -1
    +2
  list.count <= 27
   -3
   +1

list.collection <= 0.62
 list.with_link <= 0.67
  -1
  list.listing <= 0.013
   -1
   list.from_title <= -4
    -1
    list.headings <= 2.3
     list.size_before <= 0.84
      +2
      -1
     -1
 list.image_share <= 0.091
  -3
  list.size_before <= 0.5
   list.from_title <= 1
    -2
    +3
   -2

list.mass_share <= 0.003
 -3
 list.collection <= 0.062
  list.inner_repeats <= 1.1
   +2
   +0
  list.images <= 0.8
   list.rank <= 11
    list.mass_share <= 0.61
     list.count_share <= 0.67
      -3
      list.count <= 52
       +2
       -3
     +0
    +2
   list.images <= 4.5
    +1
    -3

list.unit_size <= 18
 list.mass_share <= 0.057
  -4
  +1
 list.collection <= 0.97
  list.unit_size <= 300
   list.size_before <= 0.015
    -2
    list.size_before <= 0.55
     +1
     list.mass_before <= 0.51
      +3
      -1
   list.mass_before <= 0.18
    +0
    -2
  list.size_share <= 0.29
   -3
   +1

list.unit_size <= 18
 list.mean <= 0.58
  -3
  +2
 list.collection <= 0.97
  list.mean <= 0.054
   -2
   list.headings <= 2.3
    list.price_share <= 0.25
     list.collection <= 0.062
      +2
      list.unit_size <= 52
       -2
       list.linked <= 0.17
        -1
        +1
     +2
    -2
  -2

list.unit_runs <= 1
 list.linked <= 0.86
  -3
  list.size_before <= 0.11
   -3
   list.size_share <= 0.012
    -2
    +2
 list.likeness <= 0.76
  -1
  list.size_before <= 0.55
   list.linked <= 0.95
    list.mean <= 0.075
     -1
     +3
    -1
   list.linked <= 0.95
    -2
    +2

list.collection <= 0.81
 list.links <= 4.5
  list.listing <= 0.013
   list.from_title <= 17
    +1
    -3
   list.from_title <= -4
    -1
    list.listing <= 0.69
     +2
     list.parents <= 0.43
      +1
      -2
  -1
 list.with_price <= 0.67
  -3
  list.links <= 1.8
   -1
   +2

list.unit_size <= 18
 list.mean <= 0.58
  -3
  +1
 list.count <= 4
  list.from_title <= 93
   list.unit_size <= 300
    list.mean <= 0.33
     -1
     list.holds_title <= 0
      +3
      -1
    -2
   -3
  list.from_title <= -78
   -2
   list.from_title <= 17
    +1
    +0

list.unit_size <= 18
 list.mass_share <= 0.057
  -4
  +1
 list.links <= 4.5
  list.size_before <= 0.55
   list.size_spread <= 3.7
    list.unit_size <= 52
     list.links <= 1
      +1
      -3
     +3
    list.count <= 10
     -2
     list.links <= 0.33
      -2
      +1
   -1
  -1

list.unit_runs <= 1
 list.heading_share <= 0.42
  list.unit_runs <= 0.33
   list.density <= 0.42
    +3
    list.size_share <= 0.055
     -2
     +1
   list.images <= 0
    -3
    +0
  +2
 list.inner_repeats <= 1.6
  list.unit_runs <= 2.9
   +0
   list.inner_repeats <= 1.1
    +2
    +0
  -2

list.collection <= 0.81
 list.from_title <= -4
  -1
  list.from_title <= 17
   list.density <= 0.94
    +0
    +2
   list.listing <= 0.013
    -3
    list.unit_size <= 20
     -3
     list.unit_size <= 170
      +2
      -1
 list.price_share <= 0.25
  -3
  list.density <= 0.98
   -2
   +2

list.size_share <= 0.006
 -3
 list.links <= 4.5
  list.listing <= 0.013
   list.size_share <= 0.36
    -2
    +2
   list.is_paragraph <= 0
    list.mean <= 0.53
     list.size_share <= 0.028
      list.listing <= 0.046
       -2
       +2
      -1
     +2
    -2
  list.image_share <= 0.65
   -2
   +1

list.unit_runs <= 1
 list.heading_share <= 0.42
  -1
  +2
 list.likeness <= 0.49
  list.unit_runs <= 2
   +1
   -2
  list.price_share <= 0.25
   list.links <= 0.33
    -2
    list.links <= 4.5
     +1
     -1
   list.unit_runs <= 9
    list.likeness <= 0.89
     +1
     +4
    -1

list.from_title <= -4
 -2
 list.from_title <= 66
  list.likeness <= 0.49
   -2
   list.images <= 0
    list.rank <= 8
     list.from_title <= 1
      +2
      list.linked <= 0.76
       list.with_price <= 0.33
        -1
        +4
       -3
     +3
    list.images <= 4.5
     +2
     -1
  -1

list.unit_size <= 20
 list.unit_runs <= 0.062
  +2
  -2
 list.count <= 4
  -1
  list.size_share <= 0.034
   +2
   list.heading_share <= 0.06
    list.size_share <= 0.49
     list.unit_runs <= 0.33
      +1
      list.price_share <= 0.25
       -3
       +0
     list.parents <= 0.17
      +3
      -2
    +1

list.named_other <= 0
 list.size_before <= 0.55
  list.size_spread <= 3.7
   list.unit_size <= 52
    list.size_before <= 0.11
     -3
     list.repeated <= 0.23
      +2
      -2
    list.unit_size <= 300
     +3
     +0
   list.unit_size <= 40
    list.unit_size <= 20
     -1
     +3
    -1
  -1
 -1

list.size_share <= 0.006
 -3
 list.links <= 4.5
  list.links <= 0.33
   list.with_price <= 0.33
    -2
    +3
   list.size_share <= 0.13
    +1
    list.size_share <= 0.36
     list.count <= 27
      list.image_share <= 0.17
       -2
       +1
      -3
     +1
  list.image_share <= 0.65
   -2
   +1

list.collection <= 0.62
 list.listing <= 0.013
  -2
  list.size_share <= 0.13
   list.unit_size <= 25
    -2
    +2
   list.unit_size <= 250
    +1
    list.size_share <= 0.68
     -2
     +1
 list.size_share <= 0.29
  list.price_share <= 0.25
   -3
   list.size_share <= 0.13
    +2
    -2
  +2

list.markup_weight <= -6
 list.listing <= 0.52
  -1
  list.unit_size <= 52
   -2
   list.from_title <= 1
    +0
    list.from_title <= 66
     +3
     +0
 list.unit_size <= 250
  list.size_share <= 0.008
   -2
   list.listing <= 0.69
    +1
    -1
  list.size_share <= 0.36
   -2
   +0

list.inner_repeats <= 1.6
 list.size_share <= 0.006
  -3
  list.with_link <= 0.22
   list.size_share <= 0.23
    -2
    list.parents <= 0.1
     -2
     list.size_before <= 0.13
      -1
      +4
   list.parents <= 0.062
    list.parents <= 0.04
     +0
     +4
    +0
 list.count <= 27
  -2
  +1

list.from_title <= -4
 list.unit_size <= 130
  -3
  +1
 list.from_title <= 17
  list.rank <= 4
   +0
   list.links <= 2
    +4
    -2
  list.unit_size <= 52
   -2
   list.unit_size <= 76
    +2
    list.with_price <= 0
     list.from_title <= 200
      -2
      +2
     +1

list.markup_weight <= -6
 list.density <= 0.42
  +1
  list.unit_runs <= 3
   list.markup_weight <= -16
    -3
    +0
   list.inner_repeats <= 1.3
    +1
    -2
 list.unit_runs <= 1
  list.unit_runs <= 0.14
   +2
   -1
  list.count_share <= 0.062
   -1
   list.unit_runs <= 9
    +2
    -1

list.collection <= 0.062
 +1
 list.parents <= 0.062
  list.size_before <= 0.5
   +2
   -1
  list.unit_size <= 52
   list.price_share <= 0.25
    -3
    +1
   list.size_spread <= 2.3
    list.parents <= 0.2
     +2
     -1
    list.from_title <= 170
     list.count <= 10
      -3
      +0
     +1

list.mean <= 0.054
 list.size_before <= 0.59
  -3
  +1
 list.size_before <= 0.55
  list.size_spread <= 3.7
   list.likeness <= 0.49
    -1
    list.mass_share <= 0.025
     +0
     list.mean <= 0.95
      +2
      -1
   list.unit_runs <= 0.33
    +3
    -1
  list.likeness <= 0.83
   +1
   -2

list.count_share <= 0.46
 list.size_spread <= 2.3
  list.parents <= 0.43
   +1
   -2
  -1
 list.density <= 0.98
  list.price_share <= 0.25
   list.is_paragraph <= 0
    +1
    -2
   -2
  list.parents <= 0.17
   list.links <= 0.87
    -1
    +3
   list.links <= 1
    +1
    -2

list.rank <= 13
 list.size_share <= 0.019
  list.unit_size <= 40
   -3
   list.listing <= 0.11
    -1
    +2
  list.size_before <= 0.44
   +0
   list.repeated <= 0.61
    +0
    -3
 list.with_link <= 0.48
  -2
  list.size_share <= 0.006
   -1
   list.images <= 0.8
    +4
    +0

list.markup_weight <= -6
 list.listing <= 0.52
  -1
  list.unit_size <= 52
   -2
   list.likeness <= 0.76
    -1
    +2
 list.unit_size <= 250
  list.unit_runs <= 2
   list.links <= 2
    list.listing <= 0.056
     -1
     list.listing <= 0.69
      +2
      -1
    -3
   +2
  -1

list.from_title <= -4
 -1
 list.links <= 3.2
  list.size_before <= 0.55
   list.size_before <= 0.11
    +0
    +1
   list.listing <= 0.27
    list.count_share <= 0.03
     +2
     -3
    list.likeness <= 0.95
     +3
     list.from_title <= 66
      +2
      -2
  list.count <= 9
   -2
   +0

list.collection <= 0.88
 list.named_other <= 0
  list.listing <= 0.69
   list.size_spread <= 1
    -1
    +1
   list.parents <= 0.43
    list.size_before <= 0.32
     +1
     -1
    -2
  list.collection <= 0.043
   +1
   -2
 list.with_price <= 0.67
  -2
  list.count <= 27
   +2
   -1

list.markup_weight <= -6
 list.density <= 0.42
  +1
  list.parents <= 0.2
   list.images <= 4.5
    list.likeness <= 0.76
     -2
     +1
    -2
   list.images <= 1
    list.mean <= 0.53
     -3
     +0
    +1
 list.parents <= 0.43
  list.parents <= 0.33
   +0
   +2
  -1

list.collection <= 0.88
 list.links <= 2
  list.size_spread <= 1.3
   list.mean <= 0.58
    -2
    +1
   +1
  list.unit_runs <= 2.9
   -3
   list.size_spread <= 17
    list.collection <= 0.43
     +1
     -2
    -2
 list.unit_runs <= 2
  list.size_spread <= 38
   -3
   +1
  +0

list.unit_runs <= 1
 list.linked <= 0.86
  -2
  +0
 list.unit_runs <= 9
  list.price_share <= 0.062
   list.with_link <= 0.67
    list.parents <= 0.33
     -3
     +1
    list.parents <= 0.2
     +1
     -1
   list.linked <= 0.95
    list.heading_share <= 0.42
     +2
     +0
    -1
  -1

list.count_share <= 0.46
 list.repeated <= 0.15
  list.linked <= 0.95
   -2
   +0
  list.links <= 1
   -1
   list.links <= 3.2
    +3
    +0
 list.repeated <= 0.45
  list.likeness <= 0.49
   -1
   list.links <= 0.67
    +0
    +2
  list.linked <= 0.35
   +1
   -2

list.size_share <= 0.006
 -2
 list.size_spread <= 2.5
  list.headings <= 0.57
   list.density <= 0.98
    list.size_share <= 0.13
     +1
     -4
    list.price_share <= 0.25
     +0
     +3
   list.headings <= 2.3
    +2
    -1
  list.density <= 0.42
   +1
   list.with_link <= 0.22
    -2
    +0

list.collection <= 0.024
 list.repeated <= 0
  +2
  list.repeated <= 0.15
   -2
   +1
 list.unit_runs <= 1
  -2
  list.repeated <= 0.063
   list.rank <= 0
    +1
    -2
   list.likeness <= 0.37
    -1
    list.collection <= 0.62
     +1
     list.repeated <= 0.61
      +1
      -2

list.inner_repeats <= 1.6
 list.unit_size <= 20
  list.count_share <= 0.67
   -3
   +1
  list.listing <= 0.008
   -1
   list.unit_runs <= 2
    list.unit_size <= 76
     list.size_spread <= 1.3
      -2
      list.listing <= 0.046
       -1
       +2
     -1
    list.size_spread <= 2.3
     +2
     +0
 -1

list.rank <= 13
 list.size_before <= 0.2
  list.size_before <= 0.13
   list.unit_runs <= 2
    -2
    +1
   +2
  list.rank <= 1
   list.unit_size <= 130
    list.mass_before <= 0.26
     +0
     +3
    -1
   list.unit_size <= 130
    -2
    +0
 list.linked <= 0.35
  -2
  +2

list.links <= 3.2
 list.images <= 4.5
  list.parents <= 0.062
   list.links <= 0.87
    -1
    +2
   list.mean <= 0.53
    list.parents <= 0.17
     -2
     list.image_share <= 0.091
      list.parents <= 0.2
       +3
       list.mass_share <= 0.003
        -2
        +0
      -2
    +1
  -2
 -1

list.size_share <= 0.006
 -2
 list.inner_repeats <= 1.6
  list.mean <= 0.53
   list.size_share <= 0.028
    list.with_price <= 0.67
     +1
     -2
    list.unit_runs <= 2.9
     -1
     list.repeated <= 0.61
      +1
      list.size_share <= 0.13
       +1
       -3
   list.is_paragraph <= 0
    +1
    -1
  -1

list.collection <= 0.024
 list.links <= 1.8
  list.mass_before <= 0.01
   -1
   +2
  list.size_spread <= 5.2
   +1
   -2
 list.parents <= 0.5
  list.parents <= 0.062
   list.density <= 0.98
    -2
    list.parents <= 0.02
     -1
     list.links <= 0.87
      -1
      +3
   +0
  -2

list.inner_repeats <= 2.3
 list.listing <= 0.008
  list.parents <= 0.091
   +1
   -2
  list.unit_runs <= 1
   list.unit_runs <= 0.33
    +1
    list.heading_share <= 0.42
     list.listing <= 0.9
      -2
      +2
     +2
   list.price_share <= 0.062
    +0
    list.mass_before <= 0.26
     +0
     +4
 -1

list.rank <= 13
 list.mean <= 0.38
  list.rank <= 2
   list.size_spread <= 5.2
    +1
    -1
   -2
  list.rank <= 4
   list.with_price <= 0.67
    +0
    list.images <= 4.5
     +2
     -1
   list.mean <= 0.74
    list.rank <= 9
     +3
     +0
    -1
 +1

list.collection <= 0.88
 list.links <= 2
  list.from_title <= -4
   -2
   list.from_title <= 17
    list.rank <= 4
     list.density <= 0.94
      -1
      +2
     +4
    +0
  list.heading_share <= 0.06
   list.rank <= 0
    +2
    -3
   +0
 list.size_share <= 0.23
  -2
  +1

list.collection <= 0.062
 list.inner_repeats <= 1.1
  list.parents <= 0.04
   -1
   list.size_spread <= 1.1
    -1
    +2
  -1
 list.unit_size <= 52
  list.count_share <= 0.52
   -3
   list.markup_weight <= -10
    -2
    list.unit_size <= 40
     list.collection <= 0.88
      +3
      +0
     -2
  +0

list.collection <= 0.62
 list.rank <= 15
  +0
  list.linked <= 0.64
   -1
   +2
 list.linked <= 0.76
  list.collection <= 0.97
   list.with_price <= 0.33
    list.linked <= 0.089
     -1
     list.price_share <= 0
      +2
      -1
    +2
   -2
  list.rank <= 0
   +1
   -3

list.unit_size <= 20
 -1
 list.links <= 3.2
  list.linked <= 0.64
   +0
   list.markup_weight <= 9
    list.listing <= 0.046
     -1
     list.rank <= 3
      +0
      +3
    +0
  list.unit_size <= 88
   -3
   list.inner_repeats <= 1.1
    list.linked <= 0.64
     +3
     -1
    -1

list.collection <= 0.024
 list.repeated <= 0
  list.links <= 3.2
   +2
   -1
  list.unit_runs <= 4
   list.is_flat <= 0
    -2
    +2
   +1
 list.unit_runs <= 1
  list.count <= 27
   -2
   list.count <= 52
    +2
    -2
  list.repeated <= 0.063
   -1
   +0

list.from_title <= -4
 list.unit_size <= 130
  -2
  +1
 list.rank <= 13
  list.from_title <= 93
   list.rank <= 4
    list.parents <= 0.43
     +0
     list.linked <= 0.17
      +1
      -2
    +1
   list.count_share <= 0.31
    -2
    +1
  list.linked <= 0.17
   -1
   +2

list.count <= 4
 list.price_share <= 0
  -1
  list.mean <= 0.43
   -1
   +2
 list.heading_share <= 0
  list.linked <= 0.24
   list.price_share <= 0.75
    list.density <= 0.42
     +0
     -2
    +1
   list.linked <= 0.95
    +1
    list.is_boxed <= 0
     +1
     -1
  +1

list.collection <= 0.88
 list.size_before <= 0.2
  list.size_spread <= 3.7
   list.size_before <= 0.05
    +0
    list.count_share <= 0.52
     +1
     +4
   -1
  +0
 list.unit_size <= 52
  -2
  list.size_before <= 0.5
   list.count_share <= 0.36
    -1
    +2
   list.unit_size <= 250
    -2
    +1

list.likeness <= 0.49
 -1
 list.size_before <= 0.2
  list.links <= 4.5
   list.size_before <= 0.077
    list.links <= 1
     -2
     +1
    +2
   -1
  list.repeated <= 0.15
   list.links <= 1.8
    +0
    -2
   list.repeated <= 0.61
    list.links <= 1
     +0
     +2
    -1

list.unit_size <= 52
 list.size_before <= 0.11
  -2
  list.size_before <= 0.2
   list.count <= 18
    -1
    +3
   list.size_share <= 0.18
    -2
    list.count <= 35
     +2
     -1
 list.size_share <= 0.13
  list.count <= 4
   list.size_before <= 0.17
    +2
    -1
   +2
  +0

list.collection <= 0.062
 list.count <= 12
  +1
  +0
 list.unit_size <= 52
  list.mass_share <= 0.057
   -2
   list.count <= 52
    +1
    -2
  list.count <= 4
   list.images <= 0
    -2
    +0
   list.images <= 4.5
    list.likeness <= 0.76
     -1
     +1
    -2
"""

# Whether a page is a listing or a collection, given its best list.
LISTING_TREES = """
type.collection <= 0.16
 type.listing <= 0.51
  -13
  -2
 type.service <= 0.066
  best.mass_share <= 0.019
   -9
   +1
  -7

prior.listing <= 0.6
 prior.listing <= 0.29
  -6
  lists.title_size <= 28
   +2
   -4
 lists.mass_from_title <= 740
  +8
  +1

prior.rival <= 0.22
 +7
 type.listing <= 0.2
  -5
  best.rank <= 1
   prior.rival <= 0.55
    +3
    -3
   -3

best.collection <= 0.16
 lists.size_share <= 0.56
  -4
  page.best_guess <= 0.92
   +2
   -3
 best.image_share <= 0.34
  +0
  +6

lists.title_size <= 25
 best.image_share <= 0.34
  +0
  best.size_spread <= 8.4
   +7
   -1
 page.confidence <= 0.42
  +2
  -4

best.collection <= 0.47
 type.listing <= 0.2
  -5
  best.collection <= 0.007
   -2
   best.likeness <= 0.69
    -1
    +5
 +5

lists.title_size <= 25
 best.collection <= 0.12
  +0
  +5
 best.collection <= 0.71
  page.confidence <= 0.42
   +1
   -5
  +4

prior.rival <= 0.22
 lists.mass_from_title <= 740
  +6
  +0
 best.chance <= 0.89
  -4
  prior.rival <= 0.72
   +4
   -2

lists.title_size <= 30
 best.price_share <= 0.49
  type.listing <= 0.17
   -2
   +3
  +5
 type.collection <= 0.71
  -4
  +2

prior.listing <= 0.6
 lists.title_size <= 30
  prior.listing <= 0.2
   best.parents <= 0.083
    +1
    -4
   +1
  -5
 +5

lists.title_size <= 20
 best.unit_runs <= 2.5
  -1
  +4
 type.article <= 0.075
  best.parents <= 0.062
   +3
   -1
  -4

prior.rival <= 0.22
 +4
 type.listing <= 0.17
  -4
  prior.rival <= 0.55
   best.rank <= 1
    +3
    -2
   -3

best.chance <= 0.76
 best.heading_share <= 0.85
  best.unit_size <= 32
   +1
   -4
  +1
 type.article <= 0.64
  +4
  -2

type.collection <= 0.61
 type.listing <= 0.2
  best.parents <= 0.083
   +0
   -4
  type.collection <= 0.012
   -1
   +3
 +4

prior.rival <= 0.22
 type.article <= 0.1
  +4
  +0
 best.mass_before <= 0.078
  prior.rival <= 0.55
   +1
   -2
  -4

prior.listing <= 0.77
 best.chance <= 0.7
  prior.listing <= 0.6
   -4
   +0
  prior.listing <= 0.24
   -2
   +3
 +5

prior.listing <= 0.77
 lists.title_size <= 18
  prior.listing <= 0.24
   -2
   +3
  best.size_before <= 0.17
   -1
   -4
 +4

lists.title_size <= 30
 best.image_share <= 0.34
  +0
  best.heading_share <= 0.96
   +4
   -2
 best.image_share <= 0.89
  -3
  +1

lists.mass_from_title <= 740
 best.with_link <= 0.83
  -2
  lists.styles_beside <= 10
   type.discussion <= 0.058
    +3
    -1
   -1
 -3

best.chance <= 0.7
 type.collection <= 0.71
  -3
  +2
 lists.title_size <= 25
  +4
  type.collection <= 0.073
   -2
   +2

prior.listing <= 0.77
 prior.listing <= 0.29
  -3
  best.unit_runs <= 3.3
   page.size <= 5400
    +1
    -3
   +2
 +4

prior.rival <= 0.22
 lists.mass_from_title <= 740
  +4
  -1
 prior.rival <= 0.55
  lists.mass_from_title <= 740
   +0
   -2
  -3

prior.listing <= 0.77
 lists.title_size <= 30
  prior.rival <= 0.55
   lists.title_size <= 18
    +3
    +0
   -2
  -4
 +4

lists.title_size <= 30
 lists.units <= 12
  best.collection <= 0.23
   -2
   +2
  best.unit_size <= 62
   +0
   +4
 -2

prior.listing <= 0.77
 prior.listing <= 0.29
  best.parents <= 0.083
   +0
   -3
  best.rank <= 1
   +2
   -2
 +4

best.chance <= 0.7
 best.heading_share <= 0.85
  -3
  +1
 best.unit_runs <= 3.3
  lists.size_from_title <= 280
   +2
   -1
  +3

prior.listing <= 0.77
 best.size_before <= 0.21
  best.size_spread <= 34
   lists.prose_beside <= 240
    +2
    +0
   -2
  -2
 +3

prior.listing <= 0.77
 best.chance <= 0.7
  best.heading_share <= 0.85
   -3
   +1
  best.from_title <= 4
   +3
   -1
 +3

prior.listing <= 0.77
 lists.styles_beside <= 7
  prior.listing <= 0.2
   -2
   +1
  best.parents <= 0.083
   +1
   -4
 +3

best.chance <= 0.76
 lists.title_size <= 30
  best.mean <= 0.82
   +1
   -3
  -3
 best.collection <= 0.06
  +0
  +3

prior.listing <= 0.77
 best.mass_before <= 0.078
  page.best_guess <= 0.92
   +2
   -2
  best.unit_runs <= 4.8
   -3
   +1
 +3

prior.rival <= 0.41
 type.service <= 0.031
  +3
  +0
 best.chance <= 0.86
  best.parents <= 0.083
   +0
   -3
  +1

lists.title_size <= 30
 best.mean <= 0.82
  prior.rival <= 0.5
   +3
   +0
  -2
 prior.rival <= 0.044
  +2
  -3

best.chance <= 0.59
 prior.rival <= 0.22
  +1
  -2
 type.collection <= 0.049
  best.size_before <= 0.26
   +1
   -2
  +3

lists.title_size <= 30
 best.mean <= 0.82
  best.mass_before <= 0.73
   lists.styles_beside <= 13
    +3
    -1
   -2
  -2
 -2

type.collection <= 0.12
 best.size_before <= 0.21
  +0
  -2
 type.product <= 0.1
  best.with_link <= 0.94
   -1
   +4
  -1

lists.mass_from_title <= 740
 best.count <= 14
  +0
  best.count <= 79
   +3
   -2
 best.unit_runs <= 4.8
  -3
  +1

prior.listing <= 0.77
 best.size_before <= 0.21
  page.main_mean <= 0.51
   +2
   page.main_mean <= 0.74
    -2
    +1
  -2
 +2

lists.title_size <= 18
 best.mean <= 0.79
  lists.mass_share <= 0.02
   -1
   +3
  -1
 best.collection <= 0.71
  -1
  +2

prior.listing <= 0.77
 best.unit_runs <= 3.3
  best.from_title <= 13
   +0
   -3
  page.has_lead <= 0
   +1
   -2
 +2

best.price_share <= 0.49
 best.from_title <= 4
  page.confidence <= 0.64
   +2
   lists.headings_beside <= 0
    -3
    +2
  -2
 +1

prior.listing <= 0.29
 best.parents <= 0.083
  lists.units <= 36
   +2
   -2
  -2
 prior.listing <= 0.77
  +0
  +2

best.chance <= 0.59
 prior.listing <= 0.6
  page.main_mean <= 0.74
   -3
   +0
  +1
 type.collection <= 0.049
  +0
  +2

best.chance <= 0.89
 lists.styles_beside <= 7
  best.collection <= 0.12
   -1
   +2
  -2
 prior.listing <= 0.2
  -1
  +3

prior.rival <= 0.55
 lists.mass_from_title <= 740
  best.size_spread <= 8.4
   best.rank <= 1
    +3
    +0
   +0
  -2
 -2

lists.title_size <= 30
 lists.units <= 12
  +0
  best.unit_size <= 62
   -1
   +3
 best.images <= 1.3
  -2
  +1

prior.rival <= 0.55
 best.size_spread <= 8.4
  best.mean <= 0.26
   -1
   best.parents <= 0.12
    +3
    +0
  -1
 -2

prior.listing <= 0.77
 best.count <= 12
  prior.listing <= 0.16
   -3
   +0
  best.count <= 15
   +3
   +0
 +2

best.unit_runs <= 3.3
 best.rank <= 1
  best.with_link <= 0.83
   -1
   type.product <= 0.001
    -1
    +2
  -2
 +1

best.chance <= 0.59
 prior.rival <= 0.19
  +2
  -2
 page.size <= 8500
  page.size <= 4700
   +1
   -2
  +2

lists.title_size <= 30
 lists.styles_beside <= 13
  page.size <= 7400
   +0
   lists.mass_from_title <= 0
    -1
    +3
  -1
 -2

lists.title_size <= 18
 best.mean <= 0.79
  +2
  best.markup_weight <= 2
   +1
   -3
 best.markup_weight <= 10
  -2
  +1

lists.title_size <= 30
 best.mean <= 0.82
  lists.styles_beside <= 6
   +3
   best.mean <= 0.36
    -2
    +1
  -2
 -2

best.unit_runs <= 3.3
 best.rank <= 0
  best.markup_weight <= 14
   +2
   -1
  best.count_share <= 0.67
   -3
   +0
 +1

lists.title_size <= 18
 lists.styles_beside <= 17
  best.count <= 51
   +2
   -2
  -1
 page.main_mean <= 0.55
  +1
  -2

best.chance <= 0.59
 -1
 best.unit_runs <= 4.8
  lists.size_from_title <= 76
   +2
   -1
  best.mass_before <= 0.017
   -1
   +3

prior.listing <= 0.11
 -2
 best.linked <= 0.2
  best.image_share <= 0.19
   +1
   -2
  best.image_share <= 0.75
   +0
   +3

lists.title_size <= 30
 lists.styles_beside <= 13
  page.prices <= 0
   lists.density <= 0.85
    +2
    -2
   +2
  -1
 -1

best.count_share <= 0.31
 best.rank <= 0
  +1
  -2
 lists.headings_beside <= 2
  +0
  lists.size_from_title <= 2200
   +3
   -1

best.chance <= 0.59
 best.unit_size <= 32
  +2
  -2
 best.unit_runs <= 4.8
  best.size_before <= 0.17
   +2
   -2
  +2

type.collection <= 0.012
 -1
 best.count_share <= 0.31
  -1
  best.named_other <= 0
   best.chance <= 0.39
    -1
    +2
   -1

prior.listing <= 0.11
 -2
 best.chance <= 0.89
  best.count <= 51
   +0
   -2
  type.documentation <= 0.008
   +3
   -1

prior.rival <= 0.55
 lists.title_size <= 18
  +2
  prior.rival <= 0.044
   +2
   best.size_share <= 0.85
    -2
    +1
 -1

best.mean <= 0.82
 best.mean <= 0.18
  -1
  lists.prose_beside <= 1200
   +2
   page.main_mean <= 0.8
    -2
    +2
 -1

page.has_lead <= 0
 best.mean <= 0.82
  best.repeated <= 0.096
   +2
   +0
  page.mass <= 670
   +1
   -2
 -2

best.collection <= 0.012
 -1
 lists.density <= 0.99
  lists.density <= 0.92
   +0
   +3
  page.size <= 2900
   +1
   -2

prior.rival <= 0.55
 lists.styles_beside <= 10
  best.size_spread <= 8.4
   +2
   -1
  -1
 page.main_mean <= 0.51
  +1
  -2

best.count <= 12
 lists.styles_beside <= 10
  lists.size_share <= 0.13
   +2
   -1
  -2
 best.count <= 51
  +1
  -2

lists.title_size <= 30
 type.article <= 0.039
  best.unit_runs <= 3.3
   -2
   +1
  +1
 prior.rival <= 0.044
  +1
  -2

lists.mass_from_title <= 740
 prior.rival <= 0.55
  lists.mass_from_title <= 52
   +0
   page.mean <= 0.25
    +0
    +3
  -1
 -2
"""
