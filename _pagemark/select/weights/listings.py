"""The trained trees over the features in `lists.py`."""

# Whether the units of a list are the page's records.
RECORD_TREES = """
list.rank <= 1
 list.count <= 6
  -52
  list.density <= 0.81
   -51
   list.inner_repeats <= 1.4
    -28
    -45
 list.heading_share <= 0.067
  -56
  list.count <= 7
   list.from_title <= 69
    -48
    -57
   list.from_title <= 120
    -35
    -47

list.images <= 0
 list.with_link <= 0.67
  -9
  list.size_before <= 0.59
   list.from_title <= -6
    -6
    +2
   -8
 list.inner_repeats <= 1.4
  list.with_link <= 0.67
   -5
   list.heading_share <= 0.067
    list.markup_weight <= -31
     -2
     +11
    +19
  -4

list.parents <= 0.14
 list.links <= 0.87
  -7
  list.mass_share <= 0.007
   -3
   +13
 list.mass_share <= 0.027
  -8
  list.links <= 0.87
   -6
   list.unit_size <= 370
    list.listing <= 0.005
     -3
     list.mass_share <= 0.089
      +2
      +10
    -5

list.parents <= 0.14
 list.with_link <= 0.67
  -7
  list.unit_size <= 20
   -2
   +11
 list.with_link <= 0.67
  -7
  list.mean <= 0.29
   -6
   list.size_share <= 0.015
    -5
    list.unit_size <= 370
     list.size_before <= 0.72
      +8
      -4
     -2

list.image_share <= 0.074
 list.count_share <= 0.38
  list.image_share <= 0.006
   -7
   +0
  list.inner_repeats <= 1.1
   -3
   +6
 list.inner_repeats <= 1.4
  list.rank <= 6
   +11
   +0
  list.likeness <= 0.78
   -7
   list.listing <= 0.018
    -5
    +8

list.parents <= 0.14
 list.links <= 0.87
  -5
  list.count_share <= 0.38
   list.links <= 1
    -5
    +5
   +10
 list.collection <= 0.2
  list.mean <= 0.37
   list.headings <= 0
    -7
    +2
   +5
  list.price_share <= 0.16
   -7
   +0

list.mass_share <= 0.089
 list.mass_share <= 0.007
  -8
  list.listing <= 0.047
   -5
   +0
 list.count_share <= 0.17
  -4
  list.from_title <= 120
   list.with_price <= 0.92
    list.listing <= 0.32
     +2
     +7
    +10
   list.listing <= 0.47
    -6
    +4

list.unit_runs <= 1
 list.count <= 18
  -7
  -2
 list.inner_repeats <= 2.5
  list.from_title <= 120
   list.mass_share <= 0.007
    -5
    list.inner_repeats <= 1.1
     list.unit_runs <= 2
      +2
      +10
     list.from_title <= -6
      -5
      +4
   -2
  -7

list.image_share <= 0.006
 list.size_before <= 0.52
  list.unit_size <= 29
   -6
   list.count <= 7
    -4
    +1
  -7
 list.likeness <= 0.33
  -6
  list.unit_size <= 43
   list.image_share <= 0.27
    -5
    +6
   list.markup_weight <= -16
    +2
    +8

list.with_link <= 0.67
 -6
 list.unit_runs <= 1
  list.collection <= 0.012
   list.size_spread <= 1.5
    -3
    +8
   -5
  list.inner_repeats <= 1.4
   list.markup_weight <= -16
    list.unit_runs <= 3
     -2
     +6
    +7
   list.unit_runs <= 10
    +2
    -6

list.images <= 0.062
 list.mass_share <= 0.53
  -5
  +3
 list.inner_repeats <= 1.4
  list.mass_share <= 0.007
   -4
   list.mass_before <= 0.61
    list.likeness <= 0.59
     +1
     +8
    +2
  list.images <= 2.3
   list.with_price <= 0.92
    -2
    +8
   -6

list.with_link <= 0.67
 list.price_share <= 0.88
  -6
  +3
 list.mass_share <= 0.007
  -5
  list.unit_runs <= 10
   list.unit_runs <= 1
    +0
    list.mass_before <= 0.39
     +6
     list.count <= 5
      -3
      list.listing <= 0.018
       -3
       +6
   -3

list.unit_runs <= 1
 list.mass_share <= 0.007
  -7
  list.unit_size <= 86
   list.links <= 0.87
    -4
    list.size_before <= 0.72
     +4
     -4
   -6
 list.inner_repeats <= 2.5
  list.size_before <= 0.41
   list.mass_share <= 0.007
    -3
    +5
   -1
  -6

list.image_share <= 0.006
 list.mass_share <= 0.53
  -4
  list.linked <= 0.084
   -2
   +4
 list.size_spread <= 6.2
  list.mass_share <= 0.014
   list.parents <= 0.1
    +5
    -4
   list.from_title <= 69
    +6
    list.parents <= 0.056
     +5
     -2
  -3

list.images <= 0.062
 list.count_share <= 0.27
  -5
  list.unit_runs <= 1.8
   list.count <= 24
    -5
    +1
   list.mean <= 0.73
    +0
    +6
 list.images <= 2.3
  list.with_price <= 0
   list.count_share <= 0.38
    -1
    +6
   +7
  -3

list.with_link <= 0.67
 -4
 list.parents <= 0.2
  list.unit_runs <= 10
   list.unit_runs <= 1
    list.image_share <= 0.27
     -3
     +5
    +5
   list.unit_size <= 250
    -6
    +1
  list.mean <= 0.13
   -5
   list.size_before <= 0.72
    +1
    -4

list.markup_weight <= -16
 list.headings <= 0
  list.size_share <= 0.22
   -7
   +3
  list.size_spread <= 2.3
   +3
   -3
 list.size_share <= 0.009
  -5
  list.inner_repeats <= 2.5
   list.from_title <= 120
    list.likeness <= 0.78
     -1
     +4
    -1
   -5

list.collection <= 0.89
 list.unit_size <= 14
  -4
  list.size_spread <= 3.3
   list.from_title <= 69
    list.unit_runs <= 0.84
     -2
     +5
    -1
   -1
 list.unit_runs <= 2
  -7
  list.size_before <= 0.52
   list.size_spread <= 2.3
    +5
    -2
   -6

list.with_link <= 0.67
 list.price_share <= 0.88
  -4
  +3
 list.mass_share <= 0.007
  -4
  list.rank <= 11
   list.mass_share <= 0.054
    -2
    list.unit_runs <= 10
     list.listing <= 0.005
      -2
      list.unit_runs <= 2
       +1
       +4
     -2
   +7

list.linked <= 0.084
 list.with_price <= 0.25
  -5
  +5
 list.unit_size <= 29
  list.count <= 18
   -6
   +2
  list.unit_size <= 660
   list.listing <= 0.018
    list.size_before <= 0.52
     +1
     -5
    list.parents <= 0.2
     +4
     +1
   -3

list.count_share <= 0.38
 list.repeated <= 0.11
  -4
  list.images <= 2.3
   list.linked <= 0.027
    -3
    list.likeness <= 0.33
     -3
     +4
   -3
 list.density <= 0.94
  list.headings <= 0
   -3
   +2
  list.likeness <= 0.59
   -3
   +4

list.mass_share <= 0.007
 -4
 list.from_title <= 69
  list.listing <= 0.005
   -3
   list.unit_runs <= 10
    list.from_title <= -6
     -1
     list.parents <= 0.056
      +5
      +2
    -2
  list.listing <= 0.47
   list.mass_share <= 0.53
    -5
    +1
   +1

list.markup_weight <= -16
 list.unit_size <= 43
  -6
  -1
 list.unit_size <= 250
  list.unit_size <= 29
   list.mass_share <= 0.16
    list.parents <= 0.056
     +5
     -5
    +5
   +3
  list.size_before <= 0.12
   +1
   list.mass_share <= 0.089
    +3
    -4

list.images <= 0.062
 list.rank <= 14
  list.count <= 24
   -3
   +0
  +4
 list.images <= 2.3
  list.likeness <= 0.59
   list.size_spread <= 2.3
    +3
    -4
   list.rank <= 9
    +4
    -2
  list.size_before <= 0.52
   -1
   -7

list.collection <= 0.89
 list.mass_share <= 0.004
  -3
  list.inner_repeats <= 2.5
   list.image_share <= 0.006
    list.rank <= 9
     list.mass_before <= 0.024
      +2
      -2
     +6
    +3
   -3
 list.image_share <= 0.27
  list.mass_share <= 0.53
   -6
   +1
  +0

list.listing <= 0.14
 list.size_share <= 0.34
  -3
  +2
 list.size_spread <= 6.2
  list.unit_size <= 43
   list.listing <= 0.24
    +3
    -4
   list.size_share <= 0.031
    list.parents <= 0.4
     +10
     -1
    list.mass_before <= 0.61
     +3
     -2
  -2

list.count_share <= 0.38
 list.repeated <= 0.11
  -4
  list.links <= 1
   -2
   list.links <= 3.9
    +6
    list.headings <= 1
     +3
     -2
 list.density <= 0.94
  -1
  list.mean <= 0.13
   list.headings <= 0
    -5
    +3
   +3

list.linked <= 0.027
 list.size_share <= 0.22
  -5
  list.size_spread <= 3.3
   +7
   -3
 list.mean <= 0.13
  -2
  list.size_before <= 0.41
   list.size_spread <= 3.3
    list.count <= 40
     +4
     -1
    list.count <= 40
     -2
     +4
   -1

list.listing <= 0.005
 -3
 list.inner_repeats <= 2.5
  list.unit_runs <= 1
   -1
   list.inner_repeats <= 1.1
    list.listing <= 0.14
     list.mass_share <= 0.054
      -5
      list.listing <= 0.047
       +4
       -1
     +4
    list.parents <= 0.056
     +3
     -1
  -4

list.markup_weight <= -16
 list.unit_size <= 43
  -6
  list.listing <= 0.24
   -3
   +2
 list.unit_size <= 250
  list.size_share <= 0.009
   -4
   list.size_before <= 0.88
    list.size_before <= 0.12
     -1
     list.size_before <= 0.17
      +5
      +2
    -3
  -1

list.with_price <= 0.92
 list.linked <= 0.027
  -4
  list.rank <= 11
   list.likeness <= 0.78
    -2
    list.mass_share <= 0.53
     list.from_title <= 120
      +0
      -3
     +3
   list.from_title <= 1
    -1
    +6
 list.mass_share <= 0.027
  -3
  +4

list.unit_size <= 14
 -4
 list.from_title <= -6
  list.size_spread <= 2.3
   +1
   -5
  list.from_title <= 69
   list.size_spread <= 6.2
    +2
    -2
   list.image_share <= 0.75
    list.size_spread <= 6.2
     list.linked <= 0.66
      -5
      +0
     +2
    +4

list.images <= 2.3
 list.images <= 0.062
  list.size_before <= 0.72
   +0
   -3
  list.from_title <= 1
   list.mean <= 0.47
    -4
    +2
   list.from_title <= 15
    +5
    list.unit_size <= 64
     -2
     +3
 list.size_before <= 0.24
  +0
  -6

list.inner_repeats <= 1.4
 list.headings <= 0.75
  list.size_before <= 0.59
   list.size_before <= 0.12
    list.image_share <= 0.27
     -4
     +2
    list.size_before <= 0.24
     +4
     list.size_before <= 0.31
      -3
      +1
   -4
  list.size_spread <= 2
   +4
   +0
 -2

list.images <= 2.3
 list.with_price <= 0.92
  list.links <= 0.4
   -3
   list.links <= 3.9
    +1
    list.repeated <= 0.11
     -4
     +1
  list.mass_share <= 0.027
   -3
   list.count <= 40
    +8
    -3
 list.inner_repeats <= 1
  +2
  -5

list.unit_size <= 20
 list.mean <= 0.65
  list.count <= 18
   -6
   -1
  +3
 list.count <= 4
  list.repeated <= 0.4
   list.mean <= 0.57
    -4
    list.image_share <= 0.006
     -3
     list.unit_size <= 250
      +4
      -2
   +2
  +1

list.markup_weight <= -16
 list.unit_size <= 43
  -5
  -1
 list.links <= 3.9
  list.unit_size <= 14
   list.mass_share <= 0.089
    -4
    +2
   +1
  list.with_price <= 0.92
   list.mass_share <= 0.53
    list.mass_share <= 0.014
     +1
     -4
    +0
   +3

list.collection <= 0.7
 list.collection <= 0.012
  list.links <= 2
   +6
   -2
  list.size_spread <= 6.2
   list.size_spread <= 1.2
    -3
    list.size_share <= 0.22
     +0
     list.likeness <= 0.78
      -2
      +4
   -2
 list.size_share <= 0.34
  -4
  +2

list.unit_runs <= 1
 list.rank <= 4
  -3
  +0
 list.inner_repeats <= 1.4
  list.size_spread <= 2.3
   +3
   list.repeated <= 0.68
    list.unit_runs <= 3
     list.links <= 2.4
      list.size_spread <= 4.3
       -2
       +3
      -5
     +2
    -4
  -1

list.collection <= 0.7
 list.collection <= 0.012
  list.rank <= 3
   +1
   +5
  list.from_title <= -6
   -3
   list.from_title <= 15
    +2
    list.from_title <= 160
     -2
     +2
 list.with_price <= 0.92
  -4
  list.size_before <= 0.52
   +4
   -4

list.likeness <= 0.33
 -2
 list.headings <= 0.75
  list.size_share <= 0.53
   list.size_before <= 0.12
    list.image_share <= 0.27
     -5
     +1
    list.size_before <= 0.24
     +3
     list.mass_before <= 0.24
      list.size_share <= 0.34
       -5
       +1
      +0
   +2
  +1

list.listing <= 0.01
 list.size_before <= 0.52
  list.with_price <= 0.92
   -3
   +4
  -5
 list.size_before <= 0.88
  list.unit_size <= 14
   -2
   list.unit_size <= 250
    list.size_before <= 0.12
     list.unit_runs <= 2
      -4
      +2
     +2
    -1
  -3

list.count_share <= 0.38
 list.repeated <= 0.11
  -3
  list.count_share <= 0.13
   list.unit_size <= 64
    -2
    list.likeness <= 0.59
     -1
     +7
   list.links <= 1
    -3
    list.links <= 2.4
     +4
     -2
 list.repeated <= 0.4
  +1
  -1

list.collection <= 0.012
 list.heading_share <= 0.17
  +4
  +0
 list.collection <= 0.89
  list.image_share <= 0.75
   list.markup_weight <= -7
    -2
    list.mass_before <= 0.024
     +2
     -1
   +2
  list.image_share <= 0.27
   list.count_share <= 0.83
    -5
    +0
   +0

list.images <= 2.3
 list.with_price <= 0.92
  list.linked <= 0.084
   -2
   list.count_share <= 0.059
    -2
    list.size_share <= 0.021
     +3
     +0
  list.size_share <= 0.068
   -3
   +4
 list.inner_repeats <= 1
  +1
  list.linked <= 0.39
   -7
   +0

list.links <= 3.9
 list.from_title <= -6
  list.unit_size <= 170
   -4
   +3
  list.linked <= 0.084
   list.size_share <= 0.22
    -3
    list.linked <= 0
     +4
     -1
   list.unit_size <= 29
    -1
    list.size_share <= 0.14
     +3
     +0
 -2

list.listing <= 0.005
 -2
 list.size_spread <= 1.2
  -2
  list.mean <= 0.65
   list.from_title <= 1
    -2
    list.repeated <= 0.04
     -1
     list.mean <= 0.47
      list.listing <= 0.14
       +0
       +3
      -1
   list.size_spread <= 2.6
    +3
    +0

list.collection <= 0.012
 list.parents <= 0.1
  -2
  +4
 list.parents <= 0.2
  list.with_link <= 0.67
   -2
   list.count <= 24
    +2
    list.repeated <= 0.4
     +2
     -5
  list.repeated <= 0.11
   list.count <= 24
    -4
    +1
   +0

list.unit_size <= 14
 -3
 list.likeness <= 0.78
  -1
  list.from_title <= 69
   list.markup_weight <= 10
    +2
    -1
   list.likeness <= 0.88
    +2
    list.with_price <= 0
     list.mass_share <= 0.007
      +1
      -3
     list.mass_share <= 0.027
      -2
      +4

list.links <= 3.9
 list.markup_weight <= -16
  list.size_before <= 0.24
   list.mass_share <= 0.054
    -3
    +3
   -3
  list.size_share <= 0.14
   +1
   list.size_share <= 0.34
    list.count <= 18
     +1
     -4
    +1
 list.mass_share <= 0.53
  -3
  +0

list.links <= 3.9
 list.heading_share <= 0
  list.linked <= 0.39
   list.mass_share <= 0.027
    -5
    list.count_share <= 0.13
     +3
     -2
   list.links <= 2.4
    +1
    -3
  list.size_spread <= 2
   +3
   +0
 list.repeated <= 0.11
  -3
  +1

list.images <= 2.3
 list.unit_runs <= 3.9
  list.mean <= 0.65
   -1
   list.images <= 0.062
    list.markup_weight <= 10
     list.markup_weight <= 6
      +0
      +3
     -2
    +4
  list.with_link <= 0.27
   -2
   +2
 list.mean <= 0.29
  +1
  -3

list.listing <= 0.14
 list.size_before <= 0.17
  list.links <= 0.4
   -3
   +2
  -2
 list.rank <= 9
  list.rank <= 0
   +2
   list.headings <= 0.75
    -2
    +1
  list.image_share <= 0.074
   list.unit_runs <= 1
    +1
    +7
   -2

list.collection <= 0.012
 list.links <= 2
  +4
  -2
 list.parents <= 0.056
  list.images <= 2.3
   +3
   list.likeness <= 0.88
    +2
    -4
  list.unit_size <= 43
   list.count_share <= 0.51
    -5
    list.with_link <= 0.67
     +2
     -2
   +0

list.links <= 3.9
 list.from_title <= -6
  list.density <= 0.81
   +1
   list.size_spread <= 1.7
    +1
    -5
  list.size_spread <= 1.2
   -2
   list.count <= 12
    list.size_spread <= 2.3
     +3
     +0
    list.size_spread <= 2.3
     -3
     +1
 -1
"""

# Whether a page is a listing or a collection, given its best list.
LISTING_TREES = """

"""
