"""The trained trees over the features in `lists.py`."""

# Whether the units of a list are the page's records.
RECORD_TREES = """
list.rank <= 1
 list.inner_repeats <= 1.6
  list.count_share <= 0.18
   -52
   list.density <= 0.98
    -46
    list.count <= 6
     -43
     -26
  -55
 list.heading_share <= 0.068
  -56
  list.count <= 8
   list.from_title <= 31
    -47
    -57
   -38

list.images <= 0
 list.with_link <= 0.67
  -9
  list.size_before <= 0.56
   list.from_title <= -1
    -7
    +3
   -8
 list.inner_repeats <= 1.6
  list.with_link <= 0.86
   -4
   list.markup_weight <= -32
    +1
    list.from_title <= 120
     +17
     +6
  -6

list.parents <= 0.14
 list.links <= 0.67
  -6
  list.mass_share <= 0.015
   -2
   +13
 list.mass_share <= 0.07
  -7
  list.unit_size <= 320
   list.links <= 0.67
    -5
    list.headings <= 0.8
     +3
     +11
   list.count <= 10
    -7
    +3

list.parents <= 0.14
 list.with_link <= 0.67
  -7
  list.unit_size <= 19
   -3
   +11
 list.with_link <= 0.86
  -7
  list.mean <= 0.16
   -7
   list.unit_size <= 29
    -5
    list.unit_size <= 320
     list.size_before <= 0.56
      +10
      -1
     -2

list.image_share <= 0.1
 list.listing <= 0.38
  list.count_share <= 0.38
   -8
   list.heading_share <= 0.3
    -4
    +4
  list.mean <= 0.083
   -6
   +2
 list.inner_repeats <= 1.6
  list.mean <= 0.2
   list.heading_share <= 0.11
    -3
    +8
   +11
  -5

list.parents <= 0.14
 list.links <= 0.67
  -5
  list.count_share <= 0.48
   list.headings <= 0.8
    -2
    +7
   +10
 list.collection <= 0.43
  list.mean <= 0.083
   -6
   list.links <= 0.67
    -4
    +4
  list.price_share <= 0.25
   -8
   +1

list.mass_share <= 0.07
 list.mass_share <= 0.005
  -8
  -3
 list.from_title <= 120
  list.headings <= 2.5
   list.headings <= 0.8
    list.mass_share <= 0.61
     +0
     +7
    list.count_share <= 0.18
     +1
     +9
   -5
  list.listing <= 0.38
   -6
   +3

list.unit_runs <= 1
 list.count <= 19
  -7
  -1
 list.inner_repeats <= 1.6
  list.unit_runs <= 2.1
   +0
   list.mass_before <= 0.52
    list.mass_share <= 0.015
     -1
     +9
    +0
  list.count <= 24
   -6
   list.unit_runs <= 9.2
    +8
    -4

list.image_share <= 0.012
 list.count <= 8
  -6
  list.unit_size <= 29
   -5
   list.size_before <= 0.56
    +1
    -5
 list.likeness <= 0.38
  -6
  list.unit_size <= 44
   list.image_share <= 0.38
    list.count <= 19
     -6
     +2
    +6
   +7

list.with_link <= 0.86
 -6
 list.unit_runs <= 1
  list.collection <= 0.011
   list.size_spread <= 1.5
    -3
    +8
   -5
  list.inner_repeats <= 1.6
   list.markup_weight <= -18
    list.unit_runs <= 3.3
     -3
     +5
    list.likeness <= 0.67
     +1
     +8
   -4

list.images <= 0.17
 list.mass_share <= 0.61
  -5
  list.mean <= 0.87
   +5
   -2
 list.inner_repeats <= 1.6
  list.mass_share <= 0.034
   -1
   list.likeness <= 0.49
    -2
    list.images <= 4.6
     +8
     -1
  list.images <= 1
   +4
   -6

list.with_link <= 0.86
 list.mass_share <= 0.61
  -6
  +1
 list.mass_share <= 0.005
  -6
  list.unit_runs <= 9.2
   list.unit_runs <= 1
    +0
    list.listing <= 0.27
     list.price_share <= 0.25
      list.mass_share <= 0.089
       -5
       +2
      +6
     +7
   -2

list.mass_share <= 0.07
 list.unit_size <= 29
  -7
  list.links <= 0.67
   -5
   list.links <= 4.7
    +3
    -6
 list.size_before <= 0.56
  list.inner_repeats <= 2.3
   list.unit_runs <= 1.7
    list.unit_size <= 96
     +3
     -5
    +5
   -4
  -3

list.image_share <= 0.012
 list.mass_share <= 0.61
  list.linked <= 0.049
   -6
   -3
  list.size_spread <= 3.3
   +7
   +0
 list.size_spread <= 6.8
  list.mass_share <= 0.034
   list.parents <= 0.083
    +5
    -3
   list.size_before <= 0.45
    +6
    +2
  -3

list.images <= 0.17
 list.count_share <= 0.32
  -5
  list.mean <= 0.56
   -3
   +3
 list.images <= 4.6
  list.mean <= 0.039
   -3
   list.with_price <= 0
    list.listing <= 0.27
     list.count <= 19
      -4
      +5
     +4
    +6
  -5

list.with_link <= 0.86
 list.mean <= 0.56
  -6
  list.unit_size <= 220
   list.unit_runs <= 1
    -2
    +6
   -5
 list.parents <= 0.2
  list.unit_runs <= 9.2
   list.unit_runs <= 1
    +0
    +5
   -2
  list.mean <= 0.16
   -5
   +0

list.markup_weight <= -18
 list.headings <= 0.2
  list.size_share <= 0.19
   -7
   +1
  list.from_title <= 66
   +3
   -4
 list.size_before <= 0.56
  list.size_spread <= 3.8
   list.size_share <= 0.011
    -3
    +4
   -1
  list.headings <= 0.8
   -5
   +0

list.collection <= 0.43
 list.size_spread <= 1
  -4
  list.unit_size <= 260
   list.unit_size <= 16
    -3
    +4
   -1
 list.unit_runs <= 3
  list.count_share <= 0.75
   -7
   list.from_title <= 9
    +5
    -4
  list.size_before <= 0.45
   +3
   -4

list.with_link <= 0.67
 list.price_share <= 0.25
  -5
  +2
 list.mass_share <= 0.005
  -4
  list.unit_runs <= 9.2
   list.unit_runs <= 1
    list.listing <= 0.12
     list.rank <= 4
      -1
      +7
     -3
    list.listing <= 0.27
     +1
     +5
   -3

list.listing <= 0.012
 -4
 list.with_price <= 0.67
  list.linked <= 0.049
   -4
   list.count <= 9
    list.listing <= 0.27
     -5
     list.parents <= 0.43
      list.heading_share <= 0.11
       list.unit_size <= 44
        -3
        +7
       -2
      -3
    +2
  +6

list.image_share <= 0.1
 list.linked <= 0.049
  -4
  list.count_share <= 0.23
   list.repeated <= 0.15
    -4
    +3
   list.linked <= 0.95
    +3
    -1
 list.images <= 4.6
  list.likeness <= 0.49
   -4
   +5
  list.inner_repeats <= 1
   +1
   -6

list.mass_share <= 0.005
 -5
 list.from_title <= 66
  list.listing <= 0.012
   -2
   list.parents <= 0.2
    list.from_title <= -71
     -4
     +4
    list.mass_share <= 0.35
     +2
     -1
  list.price_share <= 0.077
   list.listing <= 0.56
    -5
    +0
   +2

list.mass_share <= 0.005
 -5
 list.size_before <= 0.56
  list.rank <= 11
   list.parents <= 0.061
    +4
    list.mass_share <= 0.015
     -4
     list.repeated <= 0.58
      list.size_before <= 0.51
       +1
       +6
      -2
   list.unit_size <= 29
    -1
    +7
  -3

list.images <= 0.17
 list.rank <= 13
  list.count <= 29
   -3
   list.count <= 57
    +3
    -2
  list.with_link <= 0.25
   -3
   +6
 list.images <= 4.6
  list.likeness <= 0.49
   -3
   list.rank <= 9
    +4
    -2
  -4

list.collection <= 0.43
 list.inner_repeats <= 2.3
  list.markup_weight <= -18
   list.density <= 0.43
    +3
    -3
   +2
  -3
 list.image_share <= 0.1
  list.mass_share <= 0.61
   -6
   +1
  list.density <= 0.98
   -5
   list.mean <= 0.12
    -2
    +4

list.listing <= 0.012
 -3
 list.unit_size <= 29
  list.size_share <= 0.19
   -5
   +6
  list.unit_size <= 260
   list.size_spread <= 6.8
    list.size_spread <= 1.3
     -2
     +3
    -1
   list.mass_before <= 0.019
    +2
    list.size_share <= 0.15
     +1
     -5

list.count_share <= 0.38
 list.repeated <= 0.15
  -4
  list.links <= 1
   -2
   list.links <= 4.7
    +6
    -1
 list.mean <= 0.61
  +0
  list.density <= 0.98
   list.headings <= 0.2
    -3
    +4
   list.linked <= 0.049
    +0
    +7

list.mean <= 0.56
 list.linked <= 0.17
  -5
  list.unit_runs <= 0.2
   -4
   +0
 list.size_spread <= 3.3
  list.mass_before <= 0.16
   +5
   list.unit_runs <= 3
    list.unit_runs <= 1.7
     -2
     +6
    -4
  list.count <= 36
   -2
   +4

list.mass_share <= 0.005
 list.headings <= 0.8
  -5
  +3
 list.inner_repeats <= 2.3
  list.unit_runs <= 2.1
   list.unit_runs <= 0.33
    +3
    list.rank <= 2
     +1
     -2
   list.inner_repeats <= 1
    +4
    list.listing <= 0.012
     -4
     +1
  -3

list.markup_weight <= -18
 list.unit_size <= 57
  -5
  +0
 list.size_before <= 0.56
  list.size_spread <= 3.8
   list.unit_size <= 57
    +0
    list.listing <= 0.27
     list.image_share <= 0.053
      -3
      +2
     +5
   list.unit_size <= 44
    +3
    -2
  -2

list.with_price <= 0.67
 list.linked <= 0.049
  list.with_price <= 0.33
   -4
   +2
  list.mean <= 0.56
   list.rank <= 8
    -2
    list.mean <= 0.039
     -3
     +4
   list.inner_repeats <= 2.3
    +3
    -2
 list.rank <= 4
  +4
  -3

list.from_title <= -1
 list.unit_size <= 140
  -5
  list.size_spread <= 4.4
   +4
   -3
 list.from_title <= 94
  list.size_spread <= 5.3
   list.parents <= 0.43
    list.linked <= 0.34
     list.mean <= 0.66
      -2
      +4
     +4
    -1
   -1
  -2

list.links <= 4.7
 list.unit_size <= 19
  list.mean <= 0.56
   -5
   +3
  list.size_before <= 0.56
   list.mean <= 0.039
    -3
    +2
   -1
 list.repeated <= 0.1
  -4
  list.images <= 2
   list.mean <= 0.16
    -2
    +4
   -3

list.inner_repeats <= 1.3
 list.image_share <= 0.012
  list.size_before <= 0.6
   list.size_before <= 0.14
    -2
    list.parents <= 0.1
     -2
     +2
   -3
  list.size_spread <= 2.3
   list.parents <= 0.43
    +4
    -2
   list.parents <= 0.083
    +3
    -3
 -2

list.images <= 4.6
 list.with_price <= 0.67
  list.links <= 0.33
   -3
   list.links <= 4.7
    list.size_spread <= 1.3
     -2
     +1
    -2
  list.mass_share <= 0.049
   -3
   list.count <= 36
    list.size_spread <= 3.8
     +7
     -1
    -2
 -4

list.mean <= 0.56
 list.unit_size <= 29
  list.image_share <= 0.1
   -5
   +1
  list.repeated <= 0.15
   list.linked <= 0.95
    -4
    +2
   list.heading_share <= 0.43
    +2
    -2
 list.unit_size <= 220
  +2
  list.linked <= 0.049
   -4
   +1

list.images <= 4.6
 list.images <= 0.17
  list.mass_share <= 0.61
   list.links <= 3.3
    -1
    -4
   +1
  list.unit_size <= 44
   -2
   list.unit_size <= 260
    list.mean <= 0.51
     +1
     +6
    list.inner_repeats <= 1.3
     +2
     -3
 -3

list.collection <= 0.43
 list.links <= 3.3
  list.collection <= 0.022
   +4
   list.price_share <= 0.012
    +0
    +3
  list.image_share <= 0.1
   -3
   +1
 list.size_share <= 0.37
  list.image_share <= 0.1
   -4
   list.size_share <= 0.15
    +1
    -3
  +2

list.unit_runs <= 1
 list.unit_runs <= 0.33
  list.size_spread <= 4.4
   -2
   +6
  -2
 list.inner_repeats <= 1
  list.size_spread <= 2.1
   list.links <= 4.7
    +4
    -2
   list.mass_share <= 0.61
    list.unit_runs <= 1.7
     +2
     -3
    +3
  -1

list.collection <= 0.43
 list.collection <= 0.022
  list.linked <= 0.85
   +0
   +4
  list.from_title <= 2
   -2
   +1
 list.with_price <= 0.67
  -3
  list.rank <= 4
   list.size_before <= 0.45
    +4
    list.collection <= 0.73
     +2
     -4
   -3

list.likeness <= 0.49
 -2
 list.from_title <= 94
  list.headings <= 0.2
   list.size_share <= 0.5
    list.size_before <= 0.11
     list.image_share <= 0.38
      -5
      +3
     list.size_before <= 0.21
      +4
      -2
    +3
   list.inner_repeats <= 1.6
    +4
    -2
  -2

list.listing <= 0.012
 list.unit_size <= 220
  -3
  +1
 list.with_price <= 0.33
  list.linked <= 0.049
   -3
   list.unit_runs <= 0.33
    +3
    +0
  list.count <= 29
   list.unit_size <= 890
    list.unit_runs <= 1.7
     -1
     +6
    -2
   -2

list.count_share <= 0.38
 list.repeated <= 0.062
  -3
  list.count_share <= 0.32
   list.likeness <= 0.38
    -2
    +3
   -4
 list.likeness <= 0.49
  -2
  list.size_before <= 0.21
   list.size_before <= 0.11
    +0
    +6
   list.repeated <= 0.32
    +1
    -4

list.collection <= 0.43
 +1
 list.mass_before <= 0.16
  list.image_share <= 0.1
   list.mean <= 0.41
    -5
    +0
   list.heading_share <= 0.43
    list.mean <= 0.16
     -1
     +5
    list.markup_weight <= 3
     -4
     +2
  list.heading_share <= 0.3
   -4
   +1

list.images <= 4.6
 list.repeated <= 0.15
  list.count_share <= 0.32
   -3
   list.density <= 0.94
    list.size_share <= 0.11
     +3
     -3
    list.linked <= 0.049
     -1
     +3
  list.count_share <= 0.32
   +3
   list.linked <= 0.46
    +1
    -2
 -3

list.from_title <= -1
 list.unit_size <= 140
  -4
  +1
 list.links <= 2
  list.linked <= 0.089
   list.size_share <= 0.19
    -3
    list.size_spread <= 3.3
     list.unit_size <= 220
      +6
      -1
     -1
   +2
  list.unit_size <= 68
   -4
   +0

list.from_title <= -1
 list.size_spread <= 2.1
  list.mean <= 0.061
   -3
   +2
  -4
 list.listing <= 0.012
  list.mass_share <= 0.61
   list.from_title <= 4
    +2
    -3
   +3
  list.with_price <= 0.67
   list.size_spread <= 1.3
    -2
    +0
   +3

list.collection <= 0.022
 list.repeated <= 0
  +4
  list.linked <= 0.46
   -3
   +2
 list.parents <= 0.56
  list.repeated <= 0.011
   list.linked <= 0.95
    -3
    +1
   list.collection <= 0.43
    +2
    list.repeated <= 0.58
     +0
     -4
  -4

list.from_title <= -71
 -3
 list.likeness <= 0.49
  list.from_title <= 140
   -2
   +2
  list.from_title <= 94
   list.unit_size <= 29
    list.count_share <= 0.55
     -4
     +2
    list.mass_share <= 0.23
     +3
     +0
   list.mass_share <= 0.47
    -2
    +1

list.links <= 2.8
 list.markup_weight <= -15
  -1
  list.size_share <= 0.007
   -3
   list.size_share <= 0.11
    list.size_before <= 0.56
     list.links <= 0.67
      -1
      +4
     -1
    list.size_before <= 0.67
     list.size_share <= 0.37
      -3
      +2
     +4
 -1

list.from_title <= -1
 -2
 list.links <= 2.8
  list.density <= 0.98
   list.linked <= 0.95
    list.linked <= 0.75
     +0
     +4
    -3
   list.from_title <= 12
    +3
    list.size_spread <= 4.4
     list.repeated <= 0.32
      -3
      +2
     +3
  -1

list.unit_runs <= 1
 list.heading_share <= 0.43
  -2
  +3
 list.listing <= 0.1
  list.mass_share <= 0.61
   list.unit_runs <= 3
    -4
    list.size_share <= 0.11
     +3
     -3
   +2
  list.size_share <= 0.078
   +4
   list.mean <= 0.66
    -1
    +2

list.unit_runs <= 1
 list.size_before <= 0.083
  -4
  list.size_before <= 0.21
   +3
   list.image_share <= 0.21
    list.unit_runs <= 0.33
     list.size_spread <= 4.4
      -2
      +4
     -4
    +2
 list.listing <= 0.1
  -1
  list.links <= 2.8
   +2
   +0

list.collection <= 0.022
 list.unit_size <= 81
  list.linked <= 0.85
   +0
   +6
  +0
 list.unit_size <= 44
  list.count_share <= 0.55
   -6
   +1
  list.likeness <= 0.75
   -2
   list.likeness <= 0.88
    +3
    list.images <= 4.6
     +1
     -4

list.count <= 57
 list.size_spread <= 3.3
  list.size_before <= 0.75
   +1
   list.with_price <= 0.33
    list.count <= 19
     -4
     +1
    +3
  list.with_link <= 0.25
   -3
   list.links <= 2
    +1
    -2
 list.size_spread <= 5.3
  -4
  +1
"""

# Whether a page is a listing or a collection, given its best list.
LISTING_TREES = """

"""
