"""The trained trees over the features in `lists.py`."""

# Whether the units of a list are the page's records.
RECORD_TREES = """
list.links_share <= 0.14
 list.links_share <= 0.033
  -56
  list.unit_mass <= 12
   -55
   list.unit_mass <= 180
    list.count_share <= 0.17
     -48
     -36
    -52
 list.count <= 7
  -53
  list.unit_runs <= 2
   list.mean <= 0.37
    -52
    -40
   -28

list.unit_runs <= 2
 list.count_share <= 0.83
  -7
  list.density <= 0.94
   -5
   list.unit_mass <= 2.4
    -4
    +13
 list.inner_repeats <= 1.4
  list.prices_before <= 0.75
   list.unit_mass <= 4.2
    -2
    +17
   -5
  list.count_share <= 0.38
   -7
   +5

list.image_share <= 0.086
 list.collection <= 0.2
  list.mean <= 0.37
   -6
   list.unit_links <= 0.86
    -4
    +7
  -7
 list.unit_links <= 8
  list.rank <= 6
   list.images <= 2.3
    +15
    +6
   +1
  list.parents <= 0.1
   +7
   -7

list.image_share <= 0.086
 list.size_share <= 0.34
  list.image_share <= 0.006
   list.collection <= 0.012
    +0
    -8
   list.unit_mass <= 7.2
    -6
    +6
  +3
 list.images <= 2.3
  list.unit_mass <= 2.4
   -4
   +12
  list.count <= 10
   -4
   +6

list.image_share <= 0.086
 list.mass_share <= 0.53
  list.collection <= 0.7
   list.mass_share <= 0.007
    -7
    list.image_share <= 0.006
     -3
     +6
   -8
  list.linked <= 0.084
   -3
   +7
 list.inner_repeats <= 1.4
  list.mass_share <= 0.014
   -3
   +11
  -3

list.parents <= 0.14
 list.unit_links <= 0.86
  -5
  list.size_spread <= 6.2
   +10
   +1
 list.unit_headings <= 0
  list.markup_weight <= -16
   -8
   -3
  list.prices_before <= 0.75
   list.size_spread <= 2.6
    +8
    list.count <= 7
     -6
     +3
   -7

list.image_share <= 0.006
 list.size_share <= 0.34
  list.collection <= 0.012
   +1
   -7
  list.prices_before <= 0.25
   +4
   -3
 list.inner_repeats <= 1.4
  list.mass_share <= 0.014
   -2
   list.prices_before <= 0.98
    +9
    -2
  list.images <= 2.3
   +1
   -6

list.images <= 0.091
 list.size_share <= 0.34
  list.linked <= 0.084
   -7
   -4
  list.linked <= 0.027
   -3
   +4
 list.inner_repeats <= 1.4
  list.mass_share <= 0.007
   -4
   list.linked <= 0.027
    -2
    +8
  list.images <= 2.3
   +1
   -6

list.parents <= 0.14
 list.unit_links <= 0.86
  -4
  list.size_spread <= 6.2
   +7
   +0
 list.unit_runs <= 1
  -6
  list.listing <= 0.075
   -4
   list.likeness <= 0.59
    -4
    list.repeats_before <= 0.86
     list.unit_links <= 3.9
      +9
      +0
     -3

list.mass_share <= 0.027
 list.unit_size <= 43
  -7
  list.listing <= 0.075
   -6
   +1
 list.prices_before <= 0.75
  list.inner_repeats <= 2.5
   list.size_spread <= 3.3
    list.links_before <= 0.89
     +7
     -4
    list.count_share <= 0.27
     -3
     +3
   -7
  -6

list.unit_mass <= 7.2
 list.unit_headings <= 0
  -7
  list.count_share <= 0.38
   -3
   +6
 list.links_share <= 0.053
  list.listing <= 0.14
   -5
   list.unit_repeats <= 0.67
    list.image_share <= 0.006
     -3
     +4
    +6
  list.count_share <= 0.21
   -2
   +5

list.parents <= 0.14
 list.unit_runs <= 1
  -2
  list.likeness <= 0.78
   +0
   list.collection <= 0.99
    +7
    -1
 list.collection <= 0.2
  list.mean <= 0.13
   -4
   +2
  list.unit_runs <= 1
   -7
   list.size_spread <= 2.3
    +1
    -5

list.unit_links <= 0.86
 list.rank <= 1
  +0
  -6
 list.mass_share <= 0.007
  list.unit_headings <= 0.75
   -6
   +1
  list.repeats_before <= 0.57
   list.unit_links <= 8
    list.linked <= 0.21
     +1
     +5
    -2
   list.listing <= 0.47
    -4
    +2

list.linked <= 0.084
 list.size_share <= 0.22
  -7
  +0
 list.mean <= 0.13
  -3
  list.likeness <= 0.59
   -3
   list.links_before <= 0.84
    list.unit_repeats <= 1
     list.size_share <= 0.044
      list.collection <= 0.012
       +5
       -3
      +4
     +7
    -3

list.unit_runs <= 1
 list.headings_share <= 0.37
  list.linked <= 0.84
   -6
   list.unit_size <= 20
    -4
    list.links_before <= 0.21
     -5
     +5
  +5
 list.markup_weight <= -16
  list.listing <= 0.14
   -5
   +1
  list.unit_size <= 240
   +5
   -1

list.prices_before <= 0.75
 list.mass_share <= 0.007
  -5
  list.parents <= 0.2
   list.images <= 2.3
    list.from_title <= -6
     -2
     +5
    list.count_share <= 0.83
     -4
     +4
   list.unit_mass <= 180
    list.mass_share <= 0.027
     -2
     +2
    -4
 -5

list.unit_links <= 0.86
 list.prices_share <= 0.16
  -5
  +1
 list.count_share <= 0.38
  list.unit_repeats <= 1
   -3
   list.unit_links <= 3.9
    list.collection <= 0.98
     +7
     -3
    -1
  list.from_title <= 38
   +4
   list.headings_share <= 0.067
    -4
    +3

list.unit_mass <= 2.4
 -6
 list.size_spread <= 3.3
  list.size_before <= 0.41
   list.unit_mass <= 35
    +2
    +6
   list.collection <= 0.89
    list.unit_prices <= 0
     list.headings_before <= 0.62
      +2
      -5
     +6
    -5
  list.collection <= 0.4
   +0
   -4

list.image_share <= 0.006
 list.collection <= 0.012
  list.unit_mass <= 22
   +5
   -1
  list.mass_share <= 0.53
   -4
   +1
 list.unit_mass <= 340
  list.markup_weight <= -16
   -1
   list.headings_before <= 0
    -2
    list.collection <= 0.89
     +5
     +0
  -3

list.prices_before <= 0.75
 list.mass_share <= 0.007
  list.size_before <= 0.59
   -6
   +2
  list.unit_runs <= 9.9
   list.unit_runs <= 1
    list.size_before <= 0.12
     -4
     list.size_before <= 0.17
      +6
      -1
    list.parents <= 0.14
     +5
     +1
   -3
 -5

list.parents <= 0.056
 list.size_before <= 0.52
  +5
  list.mass_before <= 0.61
   -4
   +4
 list.unit_headings <= 0.75
  list.size_share <= 0.53
   list.unit_repeats <= 2
    -3
    +1
   +1
  list.unit_headings <= 1
   list.from_title <= 69
    +4
    -2
   -3

list.inner_repeats <= 2.5
 list.image_share <= 0.006
  list.collection <= 0.012
   list.unit_repeats <= 0.33
    +5
    -3
   list.unit_repeats <= 0.67
    list.mass_share <= 0.53
     -6
     +0
    +1
  list.likeness <= 0.59
   -3
   list.unit_headings <= 0
    +1
    +5
 -6

list.prices_before <= 0
 list.count_share <= 0.38
  list.unit_size <= 29
   -5
   list.from_title <= 1
    -2
    list.images <= 0
     -1
     +3
  +3
 list.listing <= 0.24
  -4
  list.prices_before <= 0.98
   list.prices_before <= 0.047
    -3
    +4
   -3

list.inner_repeats <= 2.5
 list.prices_before <= 0.98
  list.headings_share <= 0
   list.size_share <= 0.53
    list.linked <= 0.21
     -4
     list.rank <= 14
      list.parents <= 0.2
       +1
       -3
      +6
    +4
   list.likeness <= 0.59
    -2
    +4
  -4
 -5

list.inner_repeats <= 2.5
 list.unit_runs <= 1
  list.count_share <= 0.51
   -4
   +1
  list.inner_repeats <= 1
   list.listing <= 0.14
    list.mass_share <= 0.53
     list.unit_runs <= 3
      -4
      +3
     +5
    list.unit_links <= 2.3
     +6
     +2
   -1
 -5

list.markup_weight <= -16
 list.unit_repeats <= 0.67
  -5
  +0
 list.prices_before <= 0.98
  list.size_before <= 0.12
   list.parents <= 0.1
    list.unit_headings <= 1.3
     +4
     -3
    -2
   list.images <= 2.3
    list.count_share <= 0.075
     -2
     +3
    -2
  -3

list.unit_mass <= 2.4
 -4
 list.likeness <= 0.59
  -3
  list.links_before <= 0.64
   list.size_spread <= 3.3
    list.unit_size <= 43
     +0
     list.unit_links <= 3.9
      +6
      +1
    -1
   list.size_spread <= 2
    -4
    list.parents <= 0.89
     +0
     +6

list.unit_size <= 14
 -4
 list.inner_repeats <= 2.5
  list.from_title <= -6
   -2
   list.images <= 0.091
    +0
    list.from_title <= 38
     +3
     list.unit_size <= 64
      -3
      list.unit_prices <= 0
       list.unit_runs <= 1.8
        +4
        -3
       +5
  -4

list.likeness <= 0.33
 -4
 list.unit_headings <= 0.75
  list.mass_share <= 0.007
   -4
   +0
  list.inner_repeats <= 1.4
   list.size_spread <= 2.3
    list.mass_share <= 0.054
     list.listing <= 0.14
      -3
      +3
     +6
    list.count <= 7
     -3
     +2
   -1

list.prices_before <= 0
 list.inner_repeats <= 1.1
  list.mass_before <= 0.009
   -2
   list.unit_links <= 0.86
    -1
    list.image_share <= 0.006
     +1
     +4
  -1
 list.repeats_share <= 0.024
  -4
  list.repeats_before <= 0.018
   -4
   list.likeness <= 0.59
    -2
    +2

list.inner_repeats <= 2.5
 list.size_share <= 0.009
  -4
  list.rank <= 11
   list.image_share <= 0.086
    -1
    list.unit_headings <= 0.75
     list.mass_before <= 0.14
      +2
      list.rank <= 0
       list.headings_before <= 0.21
        -4
        +5
       -7
     +3
   +4
 -4

list.listing <= 0.005
 -3
 list.unit_mass <= 2.4
  -3
  list.count_share <= 0.38
   list.unit_size <= 29
    -5
    +0
   list.unit_mass <= 180
    list.headings_before <= 0.14
     +4
     list.headings_before <= 0.48
      -1
      list.mass_share <= 0.16
       -1
       +4
    -1

list.prices_before <= 0
 list.size_spread <= 6.2
  list.parents <= 0.2
   list.linked <= 0.21
    -1
    +5
   +0
  list.parents <= 0.89
   -3
   +5
 list.size_spread <= 2.3
  list.unit_runs <= 1.8
   -4
   list.markup_weight <= -16
    -1
    +4
  -3

list.collection <= 0.89
 list.likeness <= 0.33
  -3
  list.unit_size <= 14
   list.collection <= 0.001
    +2
    -4
   list.links_before <= 0.21
    list.count <= 5
     +3
     -2
    +2
 list.unit_repeats <= 0.33
  -5
  list.links_before <= 0.57
   +1
   -3

list.collection <= 0.89
 list.size_spread <= 21
  list.size_spread <= 1.2
   -2
   list.collection <= 0.012
    list.repeats_share <= 0.087
     +5
     -3
    list.image_share <= 0.75
     list.size_spread <= 3.3
      +1
      -2
     +4
  -2
 list.links_share <= 0.14
  -4
  +1

list.collection <= 0.7
 list.likeness <= 0.33
  -2
  list.unit_runs <= 1
   list.collection <= 0.012
    list.linked <= 0.84
     -2
     +5
    list.collection <= 0.54
     -4
     list.count_share <= 0.83
      -2
      +6
   +1
 list.rank <= 1
  +0
  -4

list.unit_links <= 3.9
 list.listing <= 0.005
  -3
  list.prices_before <= 0.98
   list.size_before <= 0.12
    -1
    list.size_before <= 0.17
     +6
     list.mass_before <= 0.24
      list.size_share <= 0.068
       list.size_before <= 0.52
        -4
        +2
       +1
      +3
   -2
 -2

list.unit_links <= 2.3
 list.unit_runs <= 1
  -1
  list.likeness <= 0.59
   list.unit_runs <= 2
    +2
    -4
   list.repeats_before <= 0.95
    +3
    -3
 list.unit_runs <= 3.9
  -4
  list.likeness <= 0.78
   -2
   list.repeats_before <= 0.57
    +4
    -4

list.unit_size <= 14
 -3
 list.likeness <= 0.78
  list.repeats_before <= 0.57
   -2
   list.unit_size <= 240
    +4
    -2
  list.repeats_before <= 0.57
   list.count_share <= 0.38
    +0
    list.density <= 0.94
     -1
     +4
   list.likeness <= 0.88
    +2
    -2

list.unit_size <= 14
 -3
 list.prices_before <= 0.98
  list.count_share <= 0.059
   -2
   list.unit_size <= 650
    +1
    -2
  list.count <= 7
   list.repeats_before <= 0.36
    +2
    list.mass_share <= 0.53
     -6
     +1
   list.parents <= 0.1
    -2
    +3

list.inner_repeats <= 2.5
 list.unit_runs <= 1
  list.links_before <= 0.21
   -4
   list.size_before <= 0.24
    list.size_spread <= 3.3
     +6
     -1
    list.headings_share <= 0.37
     -3
     +4
  list.links_before <= 0.45
   list.likeness <= 0.88
    +0
    +4
   +0
 -3

list.unit_links <= 2
 list.linked <= 0.21
  list.size_share <= 0.22
   -3
   list.linked <= 0
    +5
    list.size_share <= 0.34
     -4
     +1
  list.size_share <= 0.14
   list.size_share <= 0.009
    -2
    +3
   +0
 list.unit_runs <= 3.9
  -4
  +0

list.collection <= 0.89
 list.links_share <= 0.053
  list.size_spread <= 1.2
   -3
   list.linked <= 0.084
    list.collection <= 0.4
     -2
     +2
    +4
  list.repeats_before <= 0
   +1
   -1
 list.links_share <= 0.14
  -4
  list.collection <= 0.96
   -4
   +4

list.images <= 2.3
 list.mean <= 0.65
  list.unit_links <= 0.4
   list.size_share <= 0.22
    -6
    +1
   list.links_share <= 0.053
    list.repeats_share <= 0.024
     -1
     +4
    -1
  list.unit_prices <= 0.29
   list.repeats_share <= 0.004
    +2
    -2
   +5
 -2

list.collection <= 0.012
 list.unit_mass <= 22
  +5
  list.linked <= 0.21
   +2
   -3
 list.parents <= 0.056
  list.links_share <= 0.033
   -3
   +3
  list.unit_mass <= 7.2
   list.count <= 24
    -4
    +1
   list.count <= 18
    +0
    -2

list.inner_repeats <= 1.1
 list.unit_runs <= 1
  list.headings_share <= 0.37
   list.size_before <= 0.12
    -4
    list.size_before <= 0.24
     +3
     -2
   +4
  list.size_spread <= 2.3
   +3
   list.prices_before <= 0
    +1
    list.size_spread <= 6.2
     -5
     +2
 -1

list.rank <= 11
 list.parents <= 0.056
  list.count <= 24
   +4
   list.unit_runs <= 5.2
    +1
    -3
  list.unit_runs <= 0.062
   +3
   list.unit_size <= 20
    -4
    +0
 list.unit_size <= 29
  -2
  list.repeats_share <= 0.087
   +5
   -2

list.unit_links <= 3.9
 list.mean <= 0.65
  list.unit_links <= 0.4
   -4
   list.links_before <= 0.14
    -3
    list.links_share <= 0.053
     list.unit_repeats <= 1
      +0
      +5
     +0
  +2
 list.mass_before <= 0.024
  +1
  list.prices_share <= 0.88
   -4
   +1

list.collection <= 0.7
 list.prices_before <= 0.98
  list.inner_repeats <= 2.5
   list.unit_runs <= 1
    list.collection <= 0.012
     +2
     list.collection <= 0.54
      -3
      +3
    +1
   -3
  list.mean <= 0.84
   -3
   +3
 list.parents <= 0.14
  +1
  -3

list.collection <= 0.89
 list.unit_headings <= 0.75
  +0
  list.unit_headings <= 1.3
   +2
   -2
 list.repeats_share <= 0.024
  -4
  list.headings_before <= 0.48
   list.size_before <= 0.31
    list.size_spread <= 2.6
     +3
     -2
    list.count <= 12
     +2
     -6
   +2

list.unit_links <= 2
 list.collection <= 0.012
  +3
  list.linked <= 0.21
   list.size_share <= 0.22
    list.unit_prices <= 0.29
     -5
     +1
    list.linked <= 0
     +4
     -1
   +1
 list.parents <= 0.2
  list.likeness <= 0.78
   -2
   +1
  -3

list.collection <= 0.7
 list.links_share <= 0.053
  +1
  list.mean <= 0.73
   -1
   +2
 list.links_share <= 0.087
  list.unit_repeats <= 0.33
   -5
   list.collection <= 0.96
    +2
    -3
  list.collection <= 0.96
   list.unit_repeats <= 1
    +3
    -4
   +3

list.collection <= 0.89
 list.unit_headings <= 0.75
  list.rank <= 0
   +3
   list.collection <= 0.4
    list.rank <= 14
     list.unit_repeats <= 0.33
      -1
      -4
     +2
    list.parents <= 0.33
     -1
     +3
  list.unit_headings <= 1
   +2
   -1
 -1

list.unit_runs <= 0.062
 +3
 list.unit_size <= 20
  list.unit_runs <= 1
   list.parents <= 0.056
    +1
    -5
   +2
  list.size_share <= 0.14
   list.unit_repeats <= 1
    list.collection <= 0.043
     +3
     -2
    list.mass_before <= 0.046
     +0
     +5
   -1

list.from_title <= -6
 list.unit_runs <= 3.9
  -4
  +1
 list.images <= 2.3
  list.images <= 0.091
   +0
   list.from_title <= 15
    list.from_title <= 1
     +0
     +4
    list.unit_runs <= 1
     -3
     +1
  list.linked <= 0.66
   -4
   +1
"""

# Whether a page is a listing or a collection, given its best list.
LISTING_TREES = """

"""
