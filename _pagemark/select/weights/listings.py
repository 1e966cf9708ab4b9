"""The trained trees over the features in `lists.py`."""

# Whether the units of a list are the page's records.
RECORD_TREES = """
list.links_share <= 0.14
 list.links_share <= 0.033
  -59
  list.prices_before <= 0.75
   list.parents <= 0.1
    -32
    -49
   -59
 list.parents <= 0.14
  list.likeness <= 0.58
   -49
   -17
  list.count_share <= 0.27
   -57
   list.unit_headings <= 0.75
    -49
    -28

list.image_share <= 0.086
 list.collection <= 0.2
  list.unit_mass <= 7.2
   -11
   list.linked <= 0.026
    -6
    +7
  -11
 list.inner_repeats <= 1.4
  list.unit_mass <= 2.4
   -5
   list.linked <= 0.026
    +3
    +23
  list.inner_repeats <= 2.5
   +3
   -10

list.image_share <= 0.086
 list.unit_runs <= 1
  -10
  list.listing <= 0.14
   -7
   list.markup_weight <= -23
    -5
    list.links_before <= 0.35
     +13
     +2
 list.unit_runs <= 9.9
  list.from_title <= 69
   +16
   list.parents <= 0.1
    +11
    -4
  -3

list.parents <= 0.14
 list.unit_links <= 0.86
  -7
  list.count_share <= 0.38
   list.unit_links <= 1
    -5
    +9
   +14
 list.unit_mass <= 12
  -10
  list.from_title <= 120
   list.likeness <= 0.33
    -9
    list.unit_links <= 0.86
     -4
     +9
   -9

list.images <= 0
 list.count_share <= 0.38
  -9
  list.unit_runs <= 1
   -6
   +6
 list.images <= 2.3
  list.rank <= 6
   list.rank <= 1
    +14
    +7
   list.markup_weight <= -16
    -8
    +5
  list.count_share <= 0.83
   -5
   +9

list.image_share <= 0.006
 list.mass_share <= 0.52
  list.mass_share <= 0.007
   -10
   -6
  list.links_share <= 0.053
   -2
   +8
 list.likeness <= 0.58
  list.likeness <= 0.33
   -9
   +0
  list.mass_share <= 0.027
   -4
   list.links_before <= 0.89
    +12
    -1

list.unit_mass <= 7.2
 list.parents <= 0.056
  +4
  -9
 list.linked <= 0.084
  list.repeats_share <= 0.087
   -8
   list.unit_prices <= 0.29
    -2
    +9
  list.count_share <= 0.17
   list.rank <= 11
    -3
    list.repeats_share <= 0.023
     -3
     +13
   +8

list.images <= 0
 list.count_share <= 0.27
  -8
  list.unit_mass <= 4.1
   -8
   list.unit_links <= 0.86
    -3
    +5
 list.images <= 2.3
  list.unit_mass <= 7.2
   list.count_share <= 0.38
    -7
    +4
   +8
  list.count_share <= 0.83
   -5
   +6

list.unit_runs <= 1
 list.count <= 24
  -8
  +0
 list.inner_repeats <= 1.4
  list.links_before <= 0.64
   list.size_spread <= 3.3
    list.mass_share <= 0.007
     -2
     +12
    +1
   list.listing <= 0.14
    -5
    +5
  list.count <= 7
   -9
   +0

list.linked <= 0.026
 list.size_share <= 0.22
  -10
  +3
 list.mean <= 0.13
  list.headings_share <= 0
   -9
   +3
  list.count <= 7
   list.size_before <= 0.72
    list.unit_size <= 360
     list.unit_size <= 29
      -5
      +6
     -5
    -8
   +5

list.mass_share <= 0.007
 -8
 list.repeats_before <= 0.57
  list.unit_headings <= 0.75
   list.size_share <= 0.33
    list.rank <= 11
     -3
     +6
    +5
   list.unit_headings <= 1
    list.collection <= 0.89
     +9
     -1
    +0
  list.count <= 10
   -7
   +2

list.prices_before <= 0.75
 list.inner_repeats <= 2.5
  list.unit_runs <= 2
   list.mean <= 0.65
    list.image_share <= 0.006
     -5
     +0
    list.density <= 0.94
     -1
     +6
   list.likeness <= 0.58
    -3
    list.inner_repeats <= 1.4
     +9
     +2
  -9
 -8

list.mass_share <= 0.007
 -7
 list.images <= 0.091
  list.links_before <= 0.57
   +1
   list.rank <= 11
    -6
    +3
  list.images <= 2.3
   list.headings_before <= 0
    -4
    list.rank <= 1
     +9
     list.headings_before <= 0.32
      +6
      -2
   -3

list.prices_before <= 0.75
 list.unit_mass <= 2.4
  -7
  list.size_spread <= 6.2
   list.headings_share <= 0
    list.unit_mass <= 12
     -4
     list.images <= 2.3
      +4
      -4
    list.count_share <= 0.075
     -2
     +8
   list.parents <= 0.89
    -4
    +11
 -7

list.count_share <= 0.38
 list.image_share <= 0.006
  -5
  list.inner_repeats <= 1.4
   list.unit_prices <= 0
    list.unit_headings <= 0.75
     -4
     +4
    +9
   -6
 list.unit_headings <= 0.75
  list.size_before <= 0.52
   list.size_before <= 0.12
    -2
    +4
   -5
  +5

list.collection <= 0.89
 list.unit_mass <= 2.4
  -6
  list.unit_links <= 3.9
   list.collection <= 0.012
    +9
    list.unit_runs <= 1
     list.mass_before <= 0.14
      +0
      -7
     +5
   list.repeats_share <= 0.81
    -4
    +3
 list.repeats_share <= 0.2
  -8
  +0

list.collection <= 0.89
 list.parents <= 0.2
  list.unit_headings <= 1.3
   list.unit_links <= 0.86
    -3
    +5
   -3
  list.collection <= 0.012
   list.unit_repeats <= 0.67
    +8
    -4
   list.unit_repeats <= 1.2
    -5
    +3
 list.links_share <= 0.14
  -7
  +2

list.prices_before <= 0.98
 list.unit_size <= 20
  list.size_share <= 0.068
   -8
   +3
  list.unit_size <= 650
   list.unit_headings <= 0.75
    list.headings_before <= 0.48
     list.size_share <= 0.03
      +4
      -3
     list.mass_share <= 0.32
      -2
      +7
    +4
   -4
 -6

list.markup_weight <= -16
 list.unit_repeats <= 0.67
  -7
  +0
 list.likeness <= 0.78
  list.rank <= 11
   -3
   +6
  list.unit_repeats <= 1
   list.rank <= 1
    list.parents <= 0.22
     +7
     -1
    list.unit_repeats <= 0.33
     +0
     -6
   +6

list.inner_repeats <= 2.5
 list.unit_runs <= 1
  list.unit_runs <= 0.062
   +6
   list.headings_share <= 0.36
    -4
    +4
  list.markup_weight <= -16
   list.listing <= 0.14
    -5
    list.unit_mass <= 63
     -1
     +8
   list.inner_repeats <= 1.1
    +4
    +0
 -7

list.inner_repeats <= 2.5
 list.from_title <= -6
  -4
  list.unit_links <= 0.86
   list.links_before <= 0
    +6
    -3
   list.unit_links <= 2
    +3
    list.unit_runs <= 3.9
     list.image_share <= 0.28
      -6
      +4
     list.repeats_before <= 0.57
      +5
      -5
 -6

list.collection <= 0.89
 list.prices_before <= 0.98
  list.size_spread <= 3.3
   list.parents <= 0.89
    +4
    -2
   list.parents <= 0.89
    list.links_before <= 0.84
     -3
     +5
    +7
  -4
 list.parents <= 0.14
  list.links_before <= 0.84
   +3
   -6
  -6

list.collection <= 0.7
 list.unit_links <= 3.9
  list.collection <= 0.012
   +6
   list.from_title <= -6
    -6
    list.unit_runs <= 1
     list.headings_before <= 0.14
      +3
      -5
     list.count_share <= 0.21
      +8
      +1
  -2
 list.prices_share <= 0.15
  -7
  +1

list.unit_size <= 20
 list.unit_runs <= 0.062
  +7
  -6
 list.size_spread <= 2.3
  list.unit_size <= 43
   list.unit_runs <= 2
    -6
    +2
   list.linked <= 0.39
    +0
    +6
  list.unit_runs <= 0.84
   +8
   list.from_title <= -6
    -7
    -1

list.inner_repeats <= 2.5
 list.unit_size <= 20
  -3
  list.likeness <= 0.58
   -2
   list.repeats_share <= 0.023
    list.collection <= 0.012
     +6
     -3
    list.count <= 18
     list.linked <= 0.21
      list.unit_prices <= 0.29
       -3
       +7
      +6
     +1
 -5

list.collection <= 0.89
 list.links_share <= 0.087
  list.unit_repeats <= 1
   list.collection <= 0.012
    +5
    list.from_title <= 1
     -7
     +0
   list.links_share <= 0
    -3
    +7
  +0
 list.links_share <= 0.14
  list.headings_before <= 0.9
   -6
   +2
  +2

list.images <= 2.3
 list.images <= 0.091
  list.unit_runs <= 0.062
   +6
   list.unit_runs <= 1
    list.links_before <= 0.35
     -7
     list.size_spread <= 2.3
      -5
      +2
    +0
  list.mean <= 0.47
   +0
   +5
 list.links_before <= 0.35
  +0
  -6

list.prices_before <= 0
 list.unit_links <= 3.9
  list.size_before <= 0.12
   -1
   list.size_before <= 0.17
    +8
    list.unit_headings <= 0.75
     +0
     +5
  -2
 list.mass_share <= 0.52
  list.image_share <= 0.28
   -5
   +1
  list.repeats_before <= 0.091
   -4
   +7

list.prices_before <= 0.98
 list.size_spread <= 6.2
  list.prices_before <= 0
   list.unit_prices <= 0.29
    +1
    +5
   list.size_spread <= 2.3
    list.repeats_before <= 0.043
     -5
     list.linked <= 0.84
      +8
      -2
    -5
  list.unit_runs <= 0.84
   +5
   -3
 -4

list.count_share <= 0.38
 list.unit_repeats <= 1
  -3
  list.size_share <= 0.097
   list.linked <= 0.026
    -3
    list.unit_size <= 64
     -1
     +9
   -2
 list.markup_weight <= 10
  list.links_before <= 0.45
   +3
   list.size_share <= 0.33
    -2
    +4
  -2

list.listing <= 0.005
 -4
 list.unit_mass <= 2.4
  -4
  list.prices_before <= 0.98
   list.unit_mass <= 180
    +2
    list.headings_before <= 0.32
     list.markup_weight <= -11
      +2
      -3
     +2
   list.mass_share <= 0.52
    list.listing <= 0.85
     -7
     +1
    +3

list.unit_links <= 2.3
 list.collection <= 0.012
  +5
  list.unit_size <= 43
   list.markup_weight <= -11
    -8
    list.mass_before <= 0.024
     +4
     list.prices_share <= 0.15
      -4
      +4
   list.collection <= 0.89
    +2
    -2
 list.rank <= 0
  +3
  -3

list.inner_repeats <= 2.5
 list.prices_before <= 0.98
  list.unit_size <= 14
   list.collection <= 0.001
    +3
    -5
   list.collection <= 0.7
    list.links_share <= 0.053
     +4
     list.unit_runs <= 3.9
      list.repeats_share <= 0.087
       +1
       -4
      +3
    -1
  -3
 -4

list.parents <= 0.056
 list.size_spread <= 6.2
  list.images <= 2.3
   list.repeats_before <= 0.57
    list.parents <= 0.02
     -1
     +8
    -2
   -1
  -2
 list.likeness <= 0.78
  list.repeats_before <= 0.57
   -4
   +2
  list.rank <= 2
   +2
   -1

list.from_title <= -6
 list.unit_size <= 170
  -5
  +2
 list.unit_links <= 3.9
  list.unit_size <= 43
   list.mean <= 0.73
    list.markup_weight <= -7
     -7
     +1
    +5
   list.mean <= 0.29
    +5
    +1
  list.parents <= 0.14
   +1
   -4

list.parents <= 0.056
 +2
 list.collection <= 0.012
  +2
  list.size_spread <= 2.3
   list.inner_repeats <= 1.4
    +2
    -4
   list.count <= 7
    list.from_title <= 160
     -7
     +2
    list.from_title <= -6
     -6
     list.collection <= 0.7
      +2
      -4
"""

# Whether a page is a listing or a collection, given its best list.
LISTING_TREES = """

"""
