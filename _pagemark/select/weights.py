"""The trained words and numbers. `python -m tools.train` writes this file.

A weight of 16 multiplies the odds by e. Clues and features are named in `features.py`.

Trained on WCXB (Murrough Foley, CC BY 4.0), scrapinghub's article extraction benchmark (MIT), and
the test pages of trafilatura and Mozilla Readability (both Apache 2.0).
"""

VERSION = "f53bcb94"

# How much each tag, and each word in the attributes around a text, speaks for content.
MARKUP_CLUES = """
-40 <footer
-35 <aside
-28 footer
-27 disclaimer
-25 comments
-23 modal related
-19 <nav bio
-17 author comment complementary dialog gallery
-16 reviews sections
-15 <header depth nosnippet popup stream
-14 <figcaption banner bbcodeblock menu model navigation nocontent
-13 floating mini review
-12 asset bar hide legal panels placement
-11 <button <li ad ads advert advertisement advertising anzeige comentarios commentaires
-11 commenti commentlist consent cookies cost excerpt expandcontent feedback form gdpr invisible
-11 kommentare posts publicidad publicité respond sponsor sponsored visual werbung
-10 <a carousel contentinfo mega popover rendered sidebar trending
 -9 <form actions ajax byline filter lazy newsletter other overlay pairs pointer resources
 -9 signature social teaser withsidebar
 -8 <figure <noscript access aspect below caption clamp collections faqs gray key like loading
 -8 member method outline plan privacy rail scroller subnav subscribe three views
 -7 alert ast button buttons buy cookie current disclosure dropdown fixed for header inside
 -7 itemtype links non not notice onecol pages path php promo question show test tracking widget
 -6 about alt bottom breadcrumb bubble contact delay elemento expanded from headline hid image
 -6 latest mobile nav next one plus prod recent reply signup tags usa vcard
 -5 <details <span class component count email embed fit four head hero hidden multi options
 -5 pagination rating sans serif share transform viewport zone
 -4 <blockquote <div black cta dek div end even https img inline light none order prev primary
 -4 print ref rem small sticky store stretch tabindex table tablet width
 -3 animate block box btn cart compare data editor info label location mode navbar off outer
 -3 region regular selector side site slide title visible
 -2 amp area attributes card column href item list publish quot standard status top var view
 -2 wrapper
 -1 action align itemscope panel rel row
  1 aria columns height org page product root style text
  2 <tbody accordion admonition callout faq field format group http index layout main name note
  2 tab tablist template tip topic warning wrap
  3 <tr calc com dir feature justify maincontent muted overflow pagecontent recipe select start
  3 story tax theme true url
  4 and base body boxed cell cmp content contentwrapper homepage intro items left null padding
  4 parent post section semibold shadow summary tabs with
  5 <article <h5 <main best both category comp dce drawer elementor heading legacy markdown mod
  5 node only per populated responsive rich rte short spacing sqsp step trigger valign value
  5 vertical weight
  6 <ol <td animation articlebody attribute book cards centered children clr dark events forums
  6 guide inset itemprop link markup message messagecontent option out paragraph position rol
  6 sec styles tile
  7 ace apple art blo case cms css details dynamic entry features hfeed home shop snippet switch
  7 testid wysiwyg
  8 available commentcontent condensed cra pad products property search two wall
  9 <pre <table browse con cos doc level master postcontent read sect toc today
 10 <h4 awards basic bold closed lists long prose truncate
 11 clickable ltr
 12 numbers span
 13 discussionforumposting
 14 <h3 <p <ul contentwrap pdp
 15 <dt
 19 <h2
"""

# The same for a text's first words, its last sign (#.) and its shape (#size:links).
TEXT_CLUES = """
-53 #2:3
-52 #1:3
-36 #11:3
-30 #9:3
-28 #13:3
-27 #10:3
-26 #1:0 cookies
-24 #12:3
-23 #8:3 #> ©
-22 #5:2
-21 artikel
-20 #6:2
-19 #7:3
-18 #6:3
-17 sie zum
-16 #5:3
-15 latest loading sign sorry subscribe
-14 #4:3 comment forum shipping
-13 #11:2 #7:2 please posts related
-12 #4:0 #5:1 #8:2 #; costs email founder member news table
-11 auch compare content import newsletter person products share site zu
-10 #3:3 log rights stories user virtual
 -9 #3:0 #→ ago blog cart cookie guides https mehr page style terms topics writer
 -8 #10:2 #] add articles com follow image links menu sales story tim website
 -7 #9:2 agree article bei box card cr find kit now post product purchase skip started su thema
 -6 #5:0 #6:1 aus de dem den du english free get help home learn me mi mit more offer search us
 -6 value want
 -5 #+ #i #o #… auf contact great let name online open other our te »
 -4 #7:1 #S #p am by co had join out re see shop view we
 -3 #5 #t 0000 about b best das do save top
 -2 #6:0 #n an on s this
 -1 #e 00 and is m
  1 #s a of
  2 #! #m 0 at if no t the w
  3 #) 000 can g not one what when will
  4 #4 $00 ai he ist it man
  5 #u $0 der die dolor every h into so who
  6 #8:1 #? #L #z $000 know men op sind that then time
  7 #B $ built don’t game look mid red there ti wor
  8 #8:0 easy half june light local run sich trade v0 wide x
  9 #“ et fit moving said seo
 10 #: #D visit
 11 #. air
 12 #" #11:0 item
 14 #9:0 #9:1
 15 #10:1
 16 #10:0
 17 #12:0
 19 #”
"""

# How much each clue speaks for each page type. Its first sign says where it is from.
TYPE_CLUES = """
clue article collection discussion documentation listing product service
#author0               8  -2  14   0   8  -2  -8
#code0                -2   0   2  14  -2   0   2
#code1                -2   0   2  10  -2   0   0
#code2                 0   0   2   8   0   0   0
#code3                 0   0   2   8   0   0   0
#code4                 0   0   0   4   0   0  -2
#confidence0           0   4   2  -2   6   0   0
#confidence1           0   4   2   0   6  -6  -4
#confidence2           0  -2   2   0   8  -6  -2
#confidence3           6   0   0   0 -10  -6   4
#confidence4           8  -2   0   4  -6  -4   2
#confidence5          12   0   0   6   0   0   0
#date0                14 -10  10   4   0   0  -4
#headings0            -2   8  -8   8  -8   0   4
#headings1             4  -2  -6   2   0   0   8
#headings2             8   0 -10   0  -8  -4   2
#headings3             0   0  -6   2   0  -2   0
#headings4             0   0  -2  -6   6   2   6
#headings5             4   2  -2   0   0   2  -2
#images0               2  -6  -2  -4   6   0   8
#images1               4  -4   2  -4   2   0  -4
#images2              -2   0   2  -4   6   4  -2
#images3               2   2   0  -6  -2   2 -10
#images4             -12   0   8  -2  -2   0  10
#images5              -6   4  -4   0   4   2  -2
#images6               4   2  -2  -2   0   0   2
#images7               6   2   0   0  -4   0   0
#length0               0  -2   2  -2   2   0   0
#length1              -6  -4   0  -2   0   0   4
#length2               0  -6   2   2  -2  -2   0
#length3               6   4   0   0  -6  -4   8
#length4               0  -6  -4   2   2   0  -6
#length5              -2  -4  -4   0   0   4   6
#links0                4  -2  -2   2  -6   0   8
#links1                2   0   2   0   4  -8 -12
#links2               -4   2   0   4   4  -2  -4
#links3               -6   2   0   2   2  -4  -4
#links4                0   0   2   0   2  -4  -8
#links5              -10   0  -4   4   2   0  -2
#paragraphs0           2   0  -4   4  -6  -2   2
#paragraphs1          -2   0  -2   4   0   2   2
#paragraphs2           6   0  -2   6   0   0  -4
#paragraphs3          -4   2   0   2  -8  -6   2
#paragraphs4           4  -2   4   0  -6  -4   4
#paragraphs5          -2   2   6   0  -2   2   0
#prices0             -12   4  -8 -10   0   6   2
#prices1              -4  12   0   0  -2   6   0
#prices2              -4   6  -2   2   0   6  -2
#prices3               2   8   0   0   4  -4  -2
#prices4               6  10   0   4  -2  -2  -2
#prices5               2   8   0  -2  -4   0   0
#records0              0   4   2  -2   6   0   0
#records1              0   6   0  -4   0   2   6
#records2             -4   0   4  -2   4   2   0
#records3             -8   4   2  -6  12  -6   0
#records4             -4  14   8   0  12  -4  -4
#records5              2   2  -2   0   6  -4  -2
#size0                 0   2   0  -2  -2   0   0
#size1                -2   0   0  -2   2   0  -2
#size2                 2   0  -2   0   0  -2   4
#size3                 2  -2  -2   6   6   0  -2
#size4                -2  -6   6   0  -4   2   0
#size5                 4  -6   2   0   4  -2  -2
#size6                 2   0   4   8   0  -4  -4
#slug0                 0   2  -6   6   0  -2  -4
#slug1                10   0   6  -8  -2   2  -2
#slug2                18 -14  14   0  -2  10   0
#slug3                 8  -2  10   0  -2  10  -2
#styles0               0   4   2  -2   6   0   0
#styles1               0   6   0   0   2  -2   0
#styles2              -4  -4   0   0  -4   0   2
#styles3             -10   0   0  -2  -4   6   0
#styles4              -4  -8   0   6  -2  12   8
#styles5             -10 -10   0   0   4   4   4
+$00                  -2   2   0   0   2   6   0
+0                     0   2   0   0   2   0  -6
+00                    0  -2   0  -4   2   0  -4
+000                   2  -2   0  -4   0   0   0
+0000                  8   0   6  -2  -2   0   0
+a                    -4   0   0   0   2   0  -2
+about                 0   0  -2  -2   0   0   2
+accessories           0   4   0   0   0   0  -2
+add                   0   0   0   0  -2   4  -4
+ago                  -2  -2   4   0   2   0   0
+ai                    4   0   0   0   0   0   4
+all                   0   0   0  -2   2   4  -2
+also                  2  -2   0   2   0   0  -2
+am                   -2   0   4   0   0   0   0
+an                    0   4  -2   2   4  -2  -2
+analytics             0   0   0   0   0   0   4
+and                   0  -4  -2   2   0   0   0
+apply                -2   0   0   0  -2   0   4
+are                   2  -2   2   0   0  -2   0
+at                    2   0   0   0   0   0   0
+be                   -4  -2   0   2   0  -2   0
+best                  2   2   0   0   2  -2  -2
+book                  0   0   0   4   0   2   2
+brands                0   6   0   0  -2   0  -2
+build                -4   0   0   0   0   0   4
+business              2  -2   0  -2   0   0   6
+but                   0   0   2   0   0   0  -2
+buy                   0   2   0   0  -2   4  -2
+by                    2  -4   0  -2   4  -4   0
+c                    -2  -4   0  -2   4   2   0
+call                  0   0   0   0   0   0   4
+can                   0  -2   0   0   0   0   4
+cart                  0   2   0   0   0   4   0
+center                4  -2   0   0   0   2   2
+co                    2   0   0   0  -4   2  -2
+color                -2   0   0   0   0   4  -2
+comes                 4   0   0   0   0   2  -2
+contact               0   0   0   0   0   0   8
+create               -2   0   0   6   0   2   0
+customer              0   2   0   0  -2   0   4
+customers            -2   0   0   0  -2   0   6
+data                  0  -2   0   2   0  -2   2
+day                   2  -2   0   0   0   2  -2
+description          -2  -2   0   0   0   4   0
+details               0  -2   0   0  -2   4   0
+discover              2   2   0   0   6   0  -2
+discussion           -4   0   2   2   0   0   0
+do                    0  -2   0  -2   0   0   0
+don                  -2   0   2   0   0   0  -2
+edited               -2   0   4   0   2   0   0
+email                 6   0   0   0  -2   0   0
+facebook              2   0   0   0   0   0  -2
+features              2   4   0   0  -2   6   0
+february             -2   0   0   0   4   0   0
+find                  0   0   0  -2   0   0   4
+for                   0  -6  -2  -2   2   2   0
+free                 -2   0   0  -2   6   0   2
+from                 -4   0   0   0   2   0   2
+full                  0  -4  -2   0  -2   0   0
+get                   4   0   0   0   0   0   6
+guide                 4   0   0   2   0   0  -2
+have                  0  -2   2   0   2  -2  -2
+help                  0   2   0   0   0   0   2
+here                  0   0   2   0  -4  -2   0
+home                  0   2   0  -2   0  -2   2
+how                   0   2   0   0  -2  -2   2
+i                    -4  -2   2   0   2   0   0
+if                    4   0   2   2  -2   0   0
+in                    2  -4  -2   2   0   0   0
+information           0   0   0   0   0   0   4
+is                    4   0   0   2   2   0  -8
+it                    0   0   2   0  -2   0   0
+item                  0   0   0   2  -2   4  -2
+items                 0   4   0   0  -2   2  -2
+it’s                  6   0   0   0   0   0  -2
+just                  2   0   0  -2  -2   0   0
+key                   4  -2   0  -2   2   0   0
+learn                 2   0   0   2  -2   2  -2
+learning              0   0   0   2   4   0  -2
+let                   4   2   0   0   0   0   0
+like                  0   2   4  -2  -2   0   0
+looking               2  -2   0  -2   2   0   0
+m                     0  -2   2  -2   4  -2   0
+make                  0   0   0   2  -2  -2   2
+many                 -2   2   0   4   0   0   0
+marketing             2   0   2   0  -2   0   6
+more                  0   2  -2   0  -4   0  -6
+most                  4   4   0  -2   0   0  -2
+my                    2   2   2  -4   0   0  -4
+name                  4   0   0   2   0   0  -2
+need                  0   0  -2   0  -2   0   4
+new                   2   8   0   0  -2   4  -4
+news                  0   0   0   0   2   0   0
+next                  2   0   0   0  -4   0   0
+not                   2  -2   0   0   0   0  -4
+note                  0   0   0   4  -2   0  -2
+o                    -4   0   0   0   0  -2   2
+of                    4   0  -4   2   0   0   0
+offer                 0   4   0   2  -2  -2   0
+on                    4   0  -2   2   0   0  -4
+one                   2   0   0  -2   0   0   2
+options              -4   2   0   2  -2   0   0
+or                    2  -4   0  -2   0   0   4
+our                   0   4  -2  -2  -4   2   2
+out                   2   4   0  -2   0   2  -2
+overview             -2   0   0   4   0   0   4
+p                     6  -2   0   0   0   2  -2
+page                 -4   0   0   4   0   0   0
+plan                  0  -2   0   0   0   0   4
+post                  0   0   2  -2   0   0   0
+posts                 0   0   4   0   0   0   0
+power                 0   6   0   2  -2   2  -4
+product              -2   0  -2   0  -4   2   0
+products              0   6   0   0  -2   0  -4
+program              -4   0   0   0   6   0   2
+published             4   0   0   0   0   0   0
+questions             0   0   0   0   0   0   4
+r                    -2   0   0   2   2   0   0
+re                    4   0   6  -2   0   2   0
+read                  0  -4   0   0   2   0  -2
+real                  4   0   2   0   0   0   4
+really               -2   0   4   0  -2   0   2
+related               0  -2   0   2  -2   2  -2
+returns               0   2   0   0   0   2  -2
+review                0   0   0   0   0   2   0
+reviews              -2   2   0   0   0   4   0
+run                  -4   0   0   4   0   0   2
+s                     0   0  -2  -4   2   0  -2
+save                 -2   0   0   0  -4   0   2
+se                   -2   0   0   2   0   0   2
+see                   0  -2   0   0  -2   2   0
+services             -2  -2   0   0  -2   0   8
+share                 2   0   4   0   0   0  -2
+shipping              0   0   0   0   0   4  -2
+shop                  2  14   0   0   0  -2  -4
+show                  0   4   0   2   0   0   0
+size                  0   0   0   0   4   2  -4
+social                0  -2   0   0   6   0   0
+some                  2   0   0   0   2   0   0
+sort                 -2   4   0   0   4  -2  -2
+start                 2   0   0   2  -2   0   4
+started              -2   0   2   2  -2   0   6
+subscribe             0   0   0   0   4   0  -2
+support              -2   0   0   2   0   0   2
+system                0   0   0   2   0   4   0
+t                     0  -2   0   0   0   0  -4
+table                 2   0   0   2   0  -2   0
+team                  2   0   0   0  -2   0   4
+that                  0   0   4   6  -4   2  -2
+the                   2  -4   0   0   2   0   0
+there                -2   0   0   0   0   0  -6
+these                 2   0   0   0   2   0  -2
+this                  0  -2   0   6  -2   2  -4
+tips                  2   0   0  -2   4   0  -2
+to                   -2  -2   0   4   0   2   0
+today                -2   0   0   0   4   0   2
+trusted               0   0   0   0   0   0   4
+up                    0   4   0   0   0   2   0
+updated               2   0   0   2  -2   0  -2
+us                    0   0   0  -2   4  -2   8
+use                  -2   0   0   4   0   2  -2
+used                  0   0   2   2   0   0  -4
+user                 -4   0   2   2   0   0   0
+using                 0  -2   0   0   2   0  -2
+video                 2   4   0   0  -2  -2   2
+view                 -2   4  -2   0   0   2   0
+we                    6   2   0  -2   0  -2   4
+week                  0   0   0   0   4   2   0
+what                  2   0   0   0   2  -2   0
+when                  0   0  -2   2  -2   0  -2
+while                 4   0   0   0   0   0   0
+who                   0   0   0   0   0   0   6
+will                  2  -2   0   0   2   0   0
+with                 -2   0   0   0  -4   4   4
+written               4   0   0   0   0   0   0
+year                 -2   0   2   0   0   0   0
+you                  -8  -2   2   2  -8   0   2
+your                  2  -2  -4   0  -2   0   4
+you’ll                0   0   0   0   0   0   4
-a                     4   0   6   2  -2   0  -2
-and                  -2   0   2   2  -4  -2   2
-best                  6   2   2   0   0   0   0
-for                   2   0   4   0   2   0  -2
-guide                 6   0   0   4  -2   0  -4
-home                 -4   2   0  -8   4   0   8
-html                  4  -4   0   8  -8  12  -6
-insurance             2  -4   0   0  -2   0   8
-is                    4   0   2   0   0   0  -2
-news                  0   0   0   0   8   0   2
-of                   -4   0   4  -2   4   0   0
-php                  -2   0  10  -2   0   0   2
-repair               -2   0   0   0   0   0   8
-retirement           -4   0   0   0   0   0  12
-science               2  -2  -2   0   8   0  -2
-the                   2   0   2   0   2   0  -2
-to                    4   0   6   0   0   0  -2
-top                   4   0   0   0   0   0  -2
-what                  6   0   0   0   0   0  -2
-your                  6   0   0  -2   0   0  -2
/a                     6  16   0   0 -12  -2   4
/and                  16  -4   2   0  -2   6  -2
/article              12   2   0   0   0   2   0
/articles             22   0   0   0   0   2  -2
/blog                 36   0  -2  -6  12   0 -10
/blogs                10   0   0   0   0   0   0
/browse                4  14   0  -2   2  -2 -10
/c                    -2  26   0   0   0  -4  -8
/categories           -4   4   0   0  12  -2  -2
/category             -6  20   0   0  12  -2  -4
/collections          -2  20   0   0   8   0  -8
/community            -4   0  10   0  -2   0   0
/docs                -18   0   0  50  -4   2  -4
/en                   -4  -2  -8   8   4   2   0
/fitness              -2 -14   0   0  14  -2  10
/forum               -10   0  32   0  -6   0   0
/forums               -2   0  14  -2  -4   0   0
/guide               -18  16   0   8   0   0   0
/health                6   0  -2  -2  -2   0   8
/home                  2  10   0  -2   0   0  -4
/latest               -2   0   0   6   0   0   0
/learn                10  -4   0  10   6   0  -4
/news                 22   8  -2  -2   0   0  -8
/of                   12   0   0   0  -2   2   0
/p                     8   0   0   0  -2  14  -2
/pages                14 -16   0   4  -4  -6  14
/planning             -2   0  -2   0   0   0  10
/post                 16   0  14 -10  -4   0  -4
/posts                 8   0  -2  -2   0   0   0
/product             -10   2   0   6  -6  34  -8
/products              4  -6   0   0   6  26  -4
/questions            -4   0   8   0   0   0   0
/recipes              10  -2   4   0  14  -2  -4
/resources            22   2   2   0   0   0  -4
/services            -14   0   0  -2  14   0  24
/shop                 -2  24   2   2  -2   0  -2
/stories              12   0  -2  -4   0   0  -2
/story                10   0  -2   0  -2   0  -2
/t                    -4   6  12   0  -6   2   0
/threads             -12   0  22   0  -2   0   0
/tools                -4  12   0  -2  -2   2  14
/topic               -12  22  20   0  -8   2   0
/us                  -10  -6  -4   2   0  12  10
/www                  -4   0  -6 -14   0   2   2
><a                    0   2   0   0   4   0  -2
><article              8  -2   0   0   4   0  -2
><body                 0   2   0   0   2   0   0
><div                  0   0   0  -2   0  -2  -2
><h1                   4  -2   0  -2   4   0   0
><h2                  -4   0  -2   0   0  -2   2
><header               4   2   0   0   0   0   4
><li                  -2   4   0   0   2   0   0
><main                 4  -2   2  -2   0   0   0
><p                   -4   0  -2   2   2   0   0
><section              4   0  -4   0  -2   0   4
><ul                  -2   4   0   0   2   0  -2
>aria                 -2   2   0  -2  -2   2   0
>article               4   0   0   2   2   0  -2
>background            2   0   0   0   0  -2   4
>c                     4   2   0   0  -2   2  -2
>category              0   2   0   0   4   0  -2
>center               -2   2   0   0   0   0   2
>class                 0   2   2   0   0  -2   0
>container            -2  -2   0  -2   4   0   2
>custom                2  -2   0   0  -2   0   0
>data                 -2   0  -2   0   2   2   0
>default               0  -2  -2   0   0   0   2
>entry                 2   2   0   0   0   0   0
>f                     2   0  -2  -2   2   0   2
>flex                 -2   2   2   2   0   0  -2
>format                4   0   0   0   0   0   0
>grid                  4   0   0   0   0   0   0
>header                0   2  -2  -2   0  -4   0
>heading              -2   0   0   2   0  -2   4
>headline              4   0   0   0   2   0  -2
>hero                  0   2  -2  -2  -4   0   2
>href                  0   2   0   0   4  -2  -2
>https                 0   0   0  -2   2  -2  -4
>id                   -2   0   2   0   0   0  -2
>itemtype              0   2   0   0   0   0  -2
>left                 -2   0   0   0   0   0   2
>list                 -2   0   0   0   4   0   0
>main                  0   0   0   0  -4   2   2
>md                    2  -2   0   2   2   0  -2
>module                0  -2   0   0   0   0   4
>name                 -2  -2   0   0   2   4   0
>p                    -2   4   2   0   0   0   2
>page                 -2   2  -2   0   0  -2   0
>post                 -2   0   6   0   4   0   2
>product              -2   8   0   0  -2   6  -2
>products              0   4   0   0   0   0   0
>role                 -4   0   0   0  -4   2   0
>singular              2   0   0   0  -2   0   2
>standard              4   0   0   0   0   0   0
>style                 0   4   0   0   2   2   0
>tabindex             -4   0   0   0   0   0   0
>template              2   0  -2   0  -6   2   0
>text                  0  -2   0   0  -4  -4   4
>theme                -6   0   0   0   2   0   0
>title                 0   0   2  -2  -2   2   0
>top                  -2   0   0   0   0   0   0
>true                  0   2   0   0  -2   0   2
>type                  2  -2  -2   0   0   4   0
>widget                4   2   0   0  -2   0   0
>width                 0   0   0   0   0   2  -2
>wp                    0  -2  -2   0   0   0   2
>wrap                  4   0   0   0   0   0   0
@answer               -4 -10   2  -2   2   6   0
@article              22  -8  -4   6   4  -4   0
@blogposting          10   0   0   0   8  -2   0
@breadcrumb            0  -2   4   2  12   0  -2
@breadcrumblist      -12   0   6  -4  -6   0   2
@collectionpage       -2  20   0   0   6  -4  -6
@comment              -8   0  18   0  -2   0   0
@creativework          4  -2   0   0  -6   0   8
@discussionforumposting -12   0  28   0  -2   0   0
@faqpage               8   2  -2  -2  -2   0   2
@group                -2  18   0   0   2  -8  -4
@imageobject           8  -2  -2   0   0  16  12
@interactioncounter   -2   0  10   0   0   0   0
@itemlist             14  -2   0   0  16 -10 -10
@listitem             12   0  12  -8   2 -10 -10
@newsarticle          26   2   0   0   0   2   0
@offer                -2   2   0   0  -4  14  -2
@organization        -10   2   0  -4  12   6  -4
@person               18   0  12   0  -4   0  -2
@product             -10   0   0   0   0  50   2
@productgroup          0  -4   0   0   0  12  -2
@qapage               -4   0   8   0   0   0   0
@question              0  -8   2  -6   4  -2   2
@service              -2   0   0   0  -2   0   8
@sitenavigationelement  14   0   0  -2 -10  -2   6
@webpage              -4   0  -6 -10   2   2   6
@website               0   0  -8  -4   6   6  10
@wpheader              0  -2   4   0  -6   4  10
^a                     8   0  14  -2  -4   0   0
^ai                    4   0   2   0  -4  -2  16
^and                   6  -2   0   0  -2   0   6
^best                 10  -2   0  -2   0  -4   0
^company              -4   0   0   0   0   0   6
^comparison            6   0   0   0  -2   0  -2
^development          -2   0   4   0   0   0   6
^discussion           -4   0   8   0  -2   0   0
^fitness               0   0   0   4   8   0  -4
^for                   2   0   2  -6  -6 -10   2
^guide                10   0   0   6   0   0  -6
^how                  12   0   2  -2  -2   0   0
^in                   10  -2   8   2  -2   0   0
^insurance             4  -4   0   0  -2   0   8
^is                    2  -4   2   4  -4   0  -8
^keyboard              0   0   0   0  -2   6   0
^learning              0  -2   0   2   6   0  -2
^machine               0  -4   0   4   6   0   0
^marketing            10   0   0   0  -4   0   4
^mechanical            0   0   0   0  -2   6   0
^more                  6   2  -2   0  -4   0   0
^news                 -6   0  -2   0  14   0  -2
^no                   10   0  -2   0  -2   0   0
^not                  -2   0   8   0   0   0   0
^of                    8   0   4  -2   0  -2   2
^on                    2   4  -2  -2  -8   0   0
^online                0  -2   0  -2  12   0   4
^professional         -8   0   0   0   2   2  10
^repair               -2   0   0   0   0   0   8
^s                    -4  -4   0   0   4   2  -2
^science               2  -2  -2   0  10   0  -2
^services             -2   0   0   0   0   0  10
^software             -4   0   0   0   4   0   8
^technology            0  -2   0   0  10   0  -4
^the                   4   0  -2  -4   2  -6   2
^therapy               0   0   0   0  -4   0   8
^to                    4 -10   2   0  -4  -2   8
^top                   6  -2   0   0   2   2   0
^what                  4   0   4   4  -4   0  -4
^wireless             -4   6   0   0  -2   6   0
^you                  -4   0   8  -2  -2   0   6
^your                  0   0   0   0  -4  -4   4
"""

# Whether a run is content. Under each test stand its yes and then its no. The leaves that are
# reached add up, in thirds of a weight.
CONTENT_TREES = """
group.mean <= 0.68
 run.mass_after_title <= 0.74
  group.mean <= 0.42
   page.best_guess <= 0.8
    +28
    +17
   page.best_guess <= 0.92
    place.title_below_fork <= 1
     +35
     +29
    type.service <= 0.037
     +23
     +32
  fork.run_size <= 28
   +30
   +12
 run.tag <= 0
  run.mass_after_title <= 0.74
   +33
   +25
  parent.mass_share <= 0.35
   run.mass_after_title <= 0.65
    +38
    +31
   run.tag <= 7
    page.mass <= 48000
     run.mass_after_title <= 0.92
      +45
      +34
     +31
    +35

style.mean <= 0.64
 style.mass_share <= 0.089
  type.article <= 0.8
   style.mean <= 0.51
    -12
    -4
   -19
  run.path_below_best <= -40
   -11
   style.mass_share <= 0.3
    -3
    +2
 group.size_share <= 0.067
  style.mass_share <= 0.3
   style.copied <= 0.11
    type.article <= 0.33
     +3
     run.best_ahead <= 0.82
      -8
      +2
    -7
   +5
  style.copied <= 0.79
   fork.runs <= 300
    style.mass_share <= 0.17
     run.best_ahead <= 0.62
      -3
      +7
     +11
    -1
   -3

style.mass_share <= 0.17
 run.outside_body <= 0
  style.mass_share <= 0.011
   -11
   run.first_copy <= -1
    run.tag <= 0
     -5
     run.junk_after_title <= 0.01
      -4
      run.junk_after_title <= 0.12
       +5
       +0
    -10
  -17
 run.junk_after_title <= 0.21
  list.size_share <= 0.81
   page.prices <= 42
    +5
    -3
   fork.mean <= 0.43
    +0
    run.after_title <= 110
     +11
     +1
  fork.runs <= 91
   run.outside_body <= 0
    run.first_copy <= -1
     +7
     -3
    -4
   -2

style.mean <= 0.64
 page.body_mean <= 0.69
  style.mean <= 0.27
   style.mass_share <= 0.17
    -8
    -1
   fork.runs <= 74
    +1
    -3
  style.mean <= 0.51
   -13
   -5
 group.mass_share <= 0.2
  group.mass_share <= 0.029
   -3
   style.copied <= 0.79
    run.junk_after_title <= 0.12
     run.wording <= -11
      -2
      +7
     +1
    -5
  run.wording <= -11
   -4
   fork.runs <= 300
    style.copied <= 0.79
     page.mass <= 48000
      +10
      -1
     -1
    -2

style.mass_share <= 0.17
 run.mass_before <= 0.77
  run.previous <= 0.45
   style.mass_share <= 0.023
    -8
    -2
   group.run_size <= 66
    -3
    +4
  type.collection <= 0.39
   run.previous <= 0.56
    -12
    -5
   -1
 list.mass_share <= 0.79
  page.mass <= 1200
   +3
   place.records <= 9
    run.mass_before <= 0.68
     +3
     -4
    -7
  group.runs <= 260
   page.mean <= 0.23
    branch.size_share <= 0.33
     +4
     -4
    run.mass_before <= 0.68
     +9
     +4
   -3

run.guess <= 0.81
 run.guess <= 0.43
  type.collection <= 0.019
   -10
   place.records <= 5
    -6
    -1
  place.title_below_fork <= 0
   +1
   run.best_ahead <= 0.62
    place.records <= 3
     -8
     -1
    style.copied <= 0.11
     +1
     -6
 run.after_title <= 59
  style.mass_share <= 0.3
   run.best_ahead <= 0.74
    +0
    style.copied <= 0.11
     +6
     -2
   style.mean <= 0.51
    -1
    +9
  style.copied <= 0.79
   fork.runs <= 300
    +3
    -2
   -5

run.guess <= 0.81
 run.guess <= 0.31
  fork.run_size <= 28
   +0
   -9
  run.next <= 0.56
   fork.run_size <= 55
    list.mass_share <= 0.96
     +1
     -4
    place.title_below_fork <= 1
     -3
     -8
   run.path_below_best <= -12
    -2
    +3
 run.after_title <= 59
  branch.mass_share <= 0.54
   run.guess <= 0.89
    -1
    +3
   parent.mean <= 0.46
    +0
    +8
  branch.mass_share <= 0.78
   -2
   list.run_size <= 220
    branch.mean <= 0.79
     -1
     +5
    -3

style.mean <= 0.75
 run.outside_body <= 0
  run.first_copy <= -1
   run.mass_before <= 0.042
    run.wording <= 10
     -7
     +1
    page.confidence <= 0.48
     list.mass_share <= 0.96
      +6
      +0
     run.mass_before <= 0.58
      style.mean <= 0.27
       -3
       +2
      -3
   -7
  page.confidence <= 0.48
   -2
   -11
 run.mass_before <= 0.77
  run.first_copy <= -1
   list.mass_share <= 0.79
    +1
    run.wording <= -11
     -2
     +7
   -6
  branch.mass_share <= 0.89
   -5
   +1

run.wording <= 5
 type.article <= 0.8
  place.below_title <= 1
   type.discussion <= 0.014
    group.run_size <= 29
     -4
     +1
    -6
   fork.runs <= 74
    +3
    parent.first_wording <= -6
     -2
     +2
  group.size_share <= 0.4
   -8
   fork.runs <= 74
    -4
    +2
 parent.mass_share <= 0.35
  type.article <= 0.33
   +1
   parent.run_size <= 150
    -6
    +0
  run.after_title <= 79
   group.size_share <= 0.067
    +1
    type.article <= 0.058
     +0
     +7
   -1

run.guess <= 0.89
 run.outside_body <= 0
  page.best_guess <= 0.95
   run.mass_after_title <= 0.011
    fork.size_share <= 0.85
     -1
     -8
    run.next <= 0.67
     run.mass_after_title <= 0.55
      +1
      -2
     +4
   run.path_below_best <= -9
    fork.runs <= 74
     -7
     -3
    +0
  fork.size_share <= 0.35
   +1
   -9
 list.mass_share <= 0.79
  fork.size_share <= 0.85
   +2
   -4
  fork.runs <= 300
   run.best_ahead <= 0.5
    +1
    +7
   fork.run_size <= 140
    +2
    -5

group.mean <= 0.81
 page.body_mean <= 0.79
  run.first_copy <= -1
   run.best_ahead <= 0.62
    place.below_title <= 0
     fork.mass_share <= 0.99
      -1
      -7
     page.confidence <= 0.48
      +4
      -2
    branch.first_wording <= -17
     -1
     +3
   -6
  run.best_ahead <= 0.82
   -8
   -3
 page.prices <= 42
  run.wording <= -11
   run.tag <= 7
    -6
    +2
   run.junk_after_title <= 0.12
    run.path_above_mean <= -0.78
     -2
     run.first_copy <= -1
      +7
      -1
    +1
  -4

style.mass_share <= 0.48
 run.next <= 0.34
  page.body_mean <= 0.69
   fork.run_size <= 28
    style.mass_share <= 0.011
     -2
     +4
    place.title_below_fork <= 1
     +0
     -5
   type.service <= 0.48
    -8
    +1
  style.copied <= 0.11
   run.mass_before <= 0.68
    run.path_below_best <= -19
     +0
     +4
    -1
   page.body_mean <= 0.4
    +2
    -4
 page.body_mean <= 0.62
  branch.first_wording <= -22
   -5
   +2
  parent.run_size <= 510
   run.mass_before <= 0.85
    +6
    +0
   -2

style.mass_share <= 0.48
 run.mass_after_title <= 0.55
  run.mass_after_title <= 0.011
   fork.first_wording <= -13
    -5
    -1
   run.first_copy <= -1
    run.path_below_best <= -24
     +0
     +4
    -4
  type.article <= 0.33
   run.first_copy <= -1
    list.mean <= 0.56
     fork.run_size <= 28
      +3
      -3
     +2
    -5
   group.mean <= 0.81
    type.service <= 0.037
     -8
     -2
    -2
 fork.runs <= 110
  +5
  fork.run_size <= 140
   type.listing <= 0.003
    +4
    -1
   -3

place.title_below_fork <= 1
 run.path_above_mean <= -0.78
  type.service <= 0.005
   -5
   +0
  group.mass_share <= 0.2
   page.best_guess <= 0.8
    +3
    parent.mass_share <= 0.91
     -1
     +2
   style.runs <= 1
    -1
    style.runs <= 62
     list.runs <= 270
      +6
      -1
     type.discussion <= 0.004
      +3
      -6
 parent.first_wording <= -3
  type.service <= 0.48
   run.path_above_mean <= 35
    -5
    +0
   +1
  fork.run_size <= 28
   +5
   branch.run_size <= 65
    -4
    +1

style.runs <= 2
 run.wording <= -17
  -6
  page.best_guess <= 0.92
   +0
   -3
 parent.size_share <= 0.75
  page.confidence <= 0.48
   parent.runs <= 100
    fork.mass_share <= 0.97
     +5
     +0
    -2
   branch.first_wording <= -6
    style.mass_share <= 0.65
     page.title_match <= 1
      +1
      -3
     +3
    parent.runs <= 53
     run.junk_after_title <= 0.16
      +4
      page.prices <= 4
       -1
       +3
     -3
  page.size <= 31000
   run.wording <= -11
    +0
    +5
   -1

run.next <= 0.67
 run.mass_after_title <= 0.83
  run.junk_after_title <= 0.01
   fork.size_share <= 0.85
    -1
    -7
   run.first_copy <= -1
    run.mass_after_title <= 0.46
     +2
     branch.mass_share <= 0.89
      -2
      list.first_wording <= -7
       +0
       +4
    list.run_size <= 25
     +0
     -6
  -4
 run.first_copy <= -1
  run.guess <= 0.89
   run.best_ahead <= 0.95
    +2
    -1
   parent.size_share <= 0.23
    style.copied <= 0
     +2
     -3
    page.mean <= 0.91
     +5
     -2
  -4

run.next <= 0.76
 place.title_below_fork <= 2
  run.first_copy <= -1
   style.runs <= 1
    run.linked <= 0
     run.after_title <= 12
      +1
      -3
     -5
    page.confidence <= 0.48
     +4
     list.mass_share <= 0.79
      -2
      run.linked <= 0
       branch.mean <= 0.36
        -3
        list.runs <= 270
         +4
         -1
       page.prices <= 0
        -4
        +2
   -4
  -4
 page.mass <= 48000
  run.first_copy <= -1
   style.runs <= 1
    +0
    +4
   -3
  -4

run.guess <= 0.31
 type.collection <= 0.006
  -5
  parent.size_share <= 0.11
   +1
   -3
 run.guess <= 0.95
  page.confidence <= 0.78
   place.title_below_fork <= 2
    style.copied <= 0
     group.first_wording <= -19
      -2
      +3
     page.confidence <= 0.48
      +2
      -2
    run.junk_after_title <= 0.45
     +1
     -4
   run.best_ahead <= 0.82
    -3
    list.mass_share <= 0.79
     -3
     +1
  run.junk_after_title <= 0.12
   page.mass <= 48000
    page.prices <= 42
     +5
     -1
    -3
   +0

run.mass_before <= 0.58
 run.junk_after_title <= 0.01
  place.title_below_fork <= 1
   branch.mean <= 0.36
    -3
    +1
   -5
  run.path_below_best <= -12
   list.run_size <= 120
    type.service <= 0.12
     +0
     +4
    -2
   parent.run_size <= 32
    -2
    +4
 type.service <= 0.48
  branch.mass_share <= 0.54
   type.listing <= 0.28
    page.size <= 19000
     -7
     page.body_mean <= 0.52
      +4
      -4
    +1
   run.path_below_best <= -24
    -3
    place.title_below_fork <= 0
     +2
     -1
  +2

run.outside_body <= 0
 type.documentation <= 0.041
  page.best_guess <= 0.96
   run.next <= 0.67
    style.size_share <= 0.006
     -3
     parent.size_share <= 0.23
      page.mean <= 0.46
       +2
       +0
      -1
    type.discussion <= 0.014
     +3
     -1
   style.mean <= 0.9
    page.title_match <= 1
     +1
     -3
    page.mass <= 48000
     parent.size_share <= 0.44
      -1
      run.best_ahead <= 0.91
       -1
       +4
     -4
  fork.first_wording <= -18
   -1
   +5
 page.best_guess <= 0.86
  -1
  -7

style.runs <= 2
 type.service <= 0.037
  run.next <= 0.56
   -4
   -1
  branch.first_wording <= -17
   -3
   +2
 type.product <= 0.23
  parent.first_wording <= 0
   run.after_title <= 45
    run.best_ahead <= 0.36
     -1
     +2
    type.service <= 0.12
     list.first_wording <= -7
      type.documentation <= 0.041
       type.documentation <= 0.001
        style.size_share <= 0.59
         run.junk_after_title <= 0.3
          -4
          +0
         +3
        -5
       +2
      +2
     +2
   +3
  run.after_title <= 45
   +0
   -5

run.first_copy <= -1
 run.mass_after_title <= 0.92
  place.title_below_fork <= 2
   run.guess <= 0.93
    page.body_mean <= 0.79
     type.product <= 0.23
      run.guess <= 0.2
       -1
       group.first_wording <= -19
        place.records <= 3
         -3
         +2
        +2
      branch.mass_share <= 0.11
       +2
       -2
     run.tag <= 1
      -3
      style.mean <= 0.38
       -3
       +2
    run.mass_after_title <= 0.46
     +4
     +1
   -2
  -3
 group.runs <= 2
  -1
  group.size_share <= 0.79
   -5
   +1

run.wording <= -17
 list.runs <= 190
  -4
  +1
 run.mass_before <= 0.49
  run.wording <= 15
   run.mass_before <= 0.12
    page.title_match <= 1
     +2
     -2
    parent.run_size <= 200
     style.size_share <= 0.33
      +3
      -1
     -2
   run.guess <= 0.57
    -1
    +3
  fork.run_size <= 28
   +2
   branch.size_share <= 0.79
    type.service <= 0.48
     -3
     +1
    list.runs <= 150
     group.first_wording <= -19
      -2
      +3
     fork.run_size <= 140
      +0
      -4

place.title_below_fork <= 0
 type.product <= 0.23
  style.mass_share <= 0.004
   -2
   +3
  branch.runs <= 110
   +1
   -4
 parent.size_share <= 0.96
  group.first_wording <= -3
   place.records <= 2
    type.product <= 0.009
     -4
     +0
    +0
   style.copied <= 0.11
    place.records <= 16
     branch.runs <= 49
      run.mass_after_title <= 0.83
       +1
       -2
      parent.size_share <= 0.016
       -1
       +4
     -2
    place.records <= 16
     -3
     +2
  place.records <= 2
   -5
   +1

run.linked <= 0
 style.mass_share <= 0.65
  type.service <= 0.48
   run.path_below_best <= -9
    type.collection <= 0.002
     -3
     parent.first_wording <= 0
      fork.size_share <= 0.75
       branch.first_wording <= -6
        +1
        -2
       branch.first_wording <= -6
        -3
        +1
      +3
    run.mass_before <= 0.49
     +3
     -1
   group.run_size <= 200
    type.discussion <= 0.004
     +5
     +0
    -3
  place.records <= 16
   type.service <= 0.48
    +5
    -2
   -2
 place.records <= 3
  -3
  +1

type.documentation <= 0.041
 run.linked <= 0
  page.prices <= 42
   group.mean <= 0.81
    page.body_mean <= 0.85
     +0
     -4
    type.documentation <= 0.002
     run.junk_after_title <= 0.21
      +4
      -1
     -2
   run.best_ahead <= 0.82
    type.documentation <= 0.002
     type.product <= 0.002
      +2
      -3
     +3
    parent.size_share <= 0.82
     -6
     +1
  page.prices <= 9
   parent.size_share <= 0.11
    +0
    run.guess <= 0.97
     -4
     +1
   run.junk_after_title <= 0.21
    -1
    +3
 +2

style.copied <= 0.79
 run.mass_before <= 0.93
  branch.mass_share <= 0.89
   branch.size_share <= 0.48
    fork.size_share <= 0.92
     page.confidence <= 0.6
      +3
      +0
     parent.mean <= 0.46
      -4
      +1
    branch.run_size <= 21
     +2
     -3
   style.runs <= 1
    -1
    list.first_wording <= -7
     list.first_wording <= -11
      +2
      style.runs <= 21
       +2
       -6
     +4
  page.body_mean <= 0.52
   +1
   -3
 run.after_title <= -39
  +3
  page.confidence <= 0.48
   +0
   -4

run.previous <= 0.16
 fork.size_share <= 0.95
  list.mean <= 0.24
   +1
   -2
  parent.first_wording <= -6
   -5
   +0
 fork.first_wording <= -22
  fork.size_share <= 0.75
   +2
   list.first_wording <= -7
    group.mass_share <= 0.05
     -5
     -1
    place.below_title <= 1
     -2
     +3
  run.linked <= 0
   group.mass_share <= 0.71
    fork.first_wording <= 2
     place.records <= 2
      +0
      +2
     -2
    run.tag <= 0
     -1
     +3
   parent.mean <= 0.35
    +3
    -1

run.outside_body <= 0
 style.copied <= 0
  type.article <= 0.33
   place.title_below_fork <= 2
    +2
    -1
   run.next <= 0.56
    branch.mass_share <= 0.89
     -3
     +0
    run.path_above_mean <= -0.78
     -2
     page.best_guess <= 0.97
      +3
      -1
  branch.mass_share <= 0.94
   type.collection <= 0.006
    type.article <= 0.013
     -1
     -5
    type.article <= 0.058
     -2
     +2
   style.copied <= 0.79
    +3
    -2
 fork.mass_share <= 0.97
  type.collection <= 0.019
   -2
   +3
  -5

run.first_copy <= -1
 style.runs <= 2
  -1
  style.runs <= 39
   list.mass_share <= 0.41
    list.size_share <= 0.12
     +2
     type.documentation <= 0.001
      -5
      +1
    type.documentation <= 0.001
     +3
     type.documentation <= 0.011
      fork.first_wording <= -10
       +1
       list.first_wording <= -24
        +1
        fork.runs <= 33
         +1
         -5
      list.first_wording <= 4
       +3
       -2
   type.discussion <= 0.004
    fork.first_wording <= -28
     -2
     +2
    fork.mass_share <= 0.98
     -6
     -1
 -2

run.outside_body <= 0
 page.best_guess <= 0.96
  run.junk_after_title <= 0.01
   fork.size_share <= 0.98
    +0
    -5
   branch.mass_share <= 0.96
    page.mean <= 0.68
     +1
     parent.first_wording <= -8
      +0
      -4
    type.article <= 0.33
     +1
     +4
  type.article <= 0.058
   run.best_ahead <= 0.82
    +2
    -1
   run.next <= 0.76
    -3
    run.guess <= 0.89
     -2
     fork.size_share <= 0.95
      +3
      -2
 fork.mass_share <= 0.97
  type.collection <= 0.019
   -2
   +3
  -5

type.service <= 0.48
 run.previous <= 0.16
  place.records <= 5
   -3
   page.mass <= 1200
    +3
    -1
  page.mass <= 48000
   page.mass <= 20000
    fork.mean <= 0.32
     place.below_title <= 1
      -1
      +3
     run.outside_body <= 0
      place.records <= 5
       group.first_wording <= -15
        -2
        +1
       type.service <= 0.013
        page.mass <= 9200
         +2
         fork.mean <= 0.77
          -5
          +2
        -3
      -4
    +2
   -4
 parent.run_size <= 170
  +3
  -3

run.first_copy <= -1
 type.article <= 0.33
  type.product <= 0.23
   parent.run_size <= 32
    list.mass_share <= 0.96
     +1
     -3
    parent.run_size <= 130
     fork.first_wording <= -15
      +1
      +5
     +0
   branch.runs <= 36
    +1
    fork.mean <= 0.32
     +2
     -5
  list.mass_share <= 0.79
   -3
   place.records <= 2
    run.path_below_best <= -12
     style.mass_share <= 0.65
      -3
      +3
     +1
    fork.first_wording <= -8
     +5
     type.product <= 0.002
      +2
      -4
 -2

run.wording <= -17
 -2
 run.first_copy <= 0.77
  parent.first_wording <= 0
   style.runs <= 39
    branch.run_size <= 49
     -1
     run.previous <= 0.16
      -1
      page.best_guess <= 0.98
       run.path_above_mean <= -0.78
        +0
        +2
       -2
    page.size <= 19000
     type.listing <= 0.28
      +2
      -2
     parent.first_wording <= -18
      +1
      fork.mean <= 0.32
       +1
       -5
   branch.run_size <= 250
    group.runs <= 3
     page.body_mean <= 0.69
      +2
      -2
     +3
    -2
  -3

fork.run_size <= 140
 place.title_below_fork <= 1
  list.runs <= 100
   type.collection <= 0.002
    branch.runs <= 49
     -2
     +1
    branch.runs <= 84
     +1
     branch.first_wording <= -6
      -4
      +1
   +2
  list.runs <= 26
   fork.runs <= 140
    branch.first_wording <= -6
     -1
     +3
    +4
   list.runs <= 150
    -3
    list.mass_share <= 0.96
     -2
     +1
 place.title_below_fork <= 0
  parent.size_share <= 0.23
   -3
   +2
  style.mean <= 0.95
   -3
   +1

place.title_below_fork <= 0
 page.mass <= 1200
  +3
  branch.size_share <= 0.84
   branch.size_share <= 0.33
    +1
    type.listing <= 0.007
     +0
     page.best_guess <= 0.8
      +1
      -5
   +3
 list.run_size <= 220
  type.listing <= 0.037
   run.outside_body <= 0
    +1
    -4
   list.run_size <= 25
    parent.mean <= 0.46
     +3
     -2
    parent.run_size <= 32
     -4
     parent.run_size <= 110
      +0
      list.runs <= 53
       +1
       -5
  branch.size_share <= 0.48
   +0
   -4

run.mass_before <= 0.49
 run.junk_after_title <= 0.01
  list.runs <= 150
   -2
   +2
  place.below_title <= 4
   +1
   -1
 list.first_wording <= -7
  type.article <= 0.8
   style.copied <= 0
    place.below_title <= 0
     -2
     branch.first_wording <= -1
      +3
      -1
    group.runs <= 4
     +0
     -4
   branch.mass_share <= 0.78
    type.service <= 0.013
     -6
     +0
    run.tag <= 1
     -3
     +1
  branch.mass_share <= 0.89
   -1
   page.prices <= 42
    +4
    -1

type.product <= 0.23
 type.discussion <= 0.004
  type.collection <= 0.002
   branch.runs <= 49
    run.previous <= 0.67
     -3
     +0
    run.after_title <= 160
     +2
     -2
   type.collection <= 0.091
    +4
    fork.size_share <= 0.92
     +1
     -3
  page.mass <= 7500
   place.below_title <= 1
    parent.runs <= 6
     +1
     -2
    run.outside_body <= 0
     +3
     -2
   branch.runs <= 65
    +2
    -4
 parent.runs <= 37
  place.below_title <= 1
   +1
   -2
  -4

type.documentation <= 0.041
 run.first_copy <= -1
  list.run_size <= 120
   type.documentation <= 0.002
    list.runs <= 150
     -1
     +1
    +1
   type.documentation <= 0.002
    list.runs <= 15
     +3
     style.mass_share <= 0.65
      -1
      parent.run_size <= 510
       +2
       -3
    run.tag <= 1
     -4
     +1
  group.mass_share <= 0.004
   +1
   run.tag <= 7
    fork.mass_share <= 0.95
     +0
     -5
    +1
 list.run_size <= 150
  page.body_mean <= 0.62
   +0
   +4
  +0

run.wording <= -17
 place.records <= 16
  -3
  +2
 run.first_copy <= 0.77
  parent.first_wording <= 0
   run.path_below_best <= -40
    -2
    page.mean <= 0.77
     page.mass <= 11000
      place.title_below_fork <= 1
       page.confidence <= 0.6
        page.mean <= 0.23
         +0
         +4
        +0
       -1
      place.title_below_fork <= 0
       +1
       branch.size_share <= 0.2
        +2
        run.path_below_best <= -19
         +0
         -5
     +2
   parent.run_size <= 510
    run.wording <= 18
     +1
     +3
    -3
  -3

page.title_match <= 1
 +1
 run.previous <= 0.35
  fork.run_size <= 55
   parent.run_size <= 32
    -1
    run.after_title <= 110
     +0
     +3
   -2
  page.mean <= 0.4
   place.below_title <= 2
    run.previous <= 0.56
     -2
     +2
    +4
   fork.run_size <= 43
    -2
    fork.run_size <= 140
     page.mass <= 7500
      +0
      branch.first_wording <= -17
       -1
       +3
     run.after_title <= 79
      run.guess <= 0.95
       -1
       list.size_share <= 0.81
        -2
        +3
      -3

group.size_share <= 0.9
 branch.size_share <= 0.94
  run.wording <= -6
   type.service <= 0.12
    page.title_match <= 1
     +1
     branch.runs <= 150
      -3
      +0
    +2
   group.mass_share <= 0.71
    page.confidence <= 0.6
     parent.runs <= 37
      +2
      -1
     style.runs <= 5
      -1
      +0
    run.wording <= 5
     -1
     +4
  group.size_share <= 0.64
   branch.runs <= 460
    +4
    -1
   -2
 type.service <= 0.002
  -3
  page.confidence <= 0.81
   -1
   +2

run.mass_before <= 0.49
 fork.size_share <= 0.98
  fork.first_wording <= -1
   run.best_ahead <= 0.82
    +2
    page.size <= 19000
     -1
     +2
   -1
  run.after_title <= 2
   list.mean <= 0.73
    -5
    +1
   +0
 list.first_wording <= -7
  page.best_guess <= 0.96
   list.mean <= 0.68
    page.mass <= 1200
     fork.size_share <= 0.89
      +2
      -2
     page.body_mean <= 0.69
      -1
      run.previous <= 0.76
       -4
       +0
    +2
   list.first_wording <= -24
    +0
    -4
  +1

style.size_share <= 0.2
 run.next <= 0.34
  type.collection <= 0.001
   -2
   style.size_share <= 0.006
    -2
    type.collection <= 0.091
     branch.mean <= 0.36
      +0
      +2
     +0
  type.discussion <= 0.062
   fork.size_share <= 0.92
    list.mean <= 0.63
     +1
     type.collection <= 0.006
      +1
      -2
    +3
   -2
 style.size_share <= 0.71
  run.mass_before <= 0.21
   run.linked <= 0.087
    +2
    -2
   list.size_share <= 0.28
    +2
    -2
  place.title_below_fork <= 0
   +3
   +0

type.documentation <= 0.041
 run.mass_before <= 0.4
  +0
  fork.run_size <= 55
   page.size <= 5300
    +2
    type.documentation <= 0.001
     style.copied <= 0
      +2
      style.runs <= 39
       -2
       +2
     -2
   branch.mass_share <= 0.54
    -4
    style.runs <= 39
     page.mass <= 15000
      fork.mean <= 0.77
       +1
       type.listing <= 0.001
        +0
        list.runs <= 15
         +1
         -4
      page.body_mean <= 0.75
       -1
       +4
     -2
 page.prices <= 0
  +0
  +3

page.mass <= 48000
 page.mass <= 20000
  run.previous <= 0.16
   -1
   list.runs <= 26
    type.article <= 0.058
     style.runs <= 15
      +4
      -1
     branch.runs <= 5
      +2
      fork.runs <= 160
       page.title_match <= 2
        +1
        -3
       +2
    list.runs <= 190
     fork.runs <= 210
      fork.runs <= 160
       -1
       +2
      list.first_wording <= 4
       -4
       +1
     type.article <= 0.33
      +0
      +3
  fork.runs <= 300
   +4
   -1
 -3

run.first_copy <= -1
 group.runs <= 260
  parent.run_size <= 32
   -1
   fork.runs <= 160
    fork.size_share <= 0.75
     style.size_share <= 0.59
      fork.size_share <= 0.53
       +0
       style.size_share <= 0.043
        +0
        +4
      -3
     style.size_share <= 0.59
      style.size_share <= 0.2
       +0
       branch.mean <= 0.86
        -5
        +0
      page.size <= 24000
       +3
       -2
    place.records <= 9
     page.confidence <= 0.87
      +4
      +0
     -1
  -3
 parent.size_share <= 0.23
  +0
  -4

type.product <= 0.23
 type.discussion <= 0.014
  type.collection <= 0.002
   fork.runs <= 59
    group.runs <= 4
     -3
     +0
    fork.runs <= 300
     +1
     fork.size_share <= 0.95
      +2
      -4
   branch.first_wording <= -9
    branch.size_share <= 0.33
     +1
     parent.mean <= 0.35
      +1
      -3
    fork.size_share <= 0.81
     branch.first_wording <= -4
      +3
      -1
     +4
  type.collection <= 0.002
   +1
   -2
 run.mass_before <= 0.3
  +1
  page.mean <= 0.073
   +2
   -3

run.tag <= 7
 style.runs <= 28
  page.size <= 24000
   style.mass_share <= 0.89
    page.mean <= 0.64
     list.first_wording <= -34
      +1
      style.mass_share <= 0.48
       -1
       +1
     style.mass_share <= 0.3
      -1
      -4
    +2
   +1
  page.size <= 19000
   +2
   list.first_wording <= -13
    page.mass <= 48000
     +3
     -2
    branch.mean <= 0.83
     -4
     +1
 parent.run_size <= 32
  run.tag <= 10
   +1
   -2
  run.junk_after_title <= 0.01
   +0
   +3

fork.run_size <= 140
 type.product <= 0.23
  style.runs <= 3
   type.service <= 0.48
    fork.mass_share <= 0.95
     +0
     -2
    +2
   fork.first_wording <= 2
    fork.first_wording <= -15
     fork.run_size <= 83
      style.runs <= 21
       +0
       -2
      +2
     +2
    -1
  style.runs <= 3
   +1
   page.prices <= 0
    +2
    -3
 fork.runs <= 300
  type.product <= 0.002
   type.service <= 0.005
    page.prices <= 2
     -1
     +2
    +3
   -2
  -4

group.size_share <= 0.9
 branch.mass_share <= 0.94
  list.first_wording <= -34
   +1
   type.discussion <= 0.014
    type.collection <= 0.001
     parent.size_share <= 0.44
      -3
      +0
     type.product <= 0.23
      type.collection <= 0.091
       +2
       branch.mass_share <= 0.54
        +1
        -1
      branch.mean <= 0.47
       -3
       +1
    page.title_match <= 1
     +2
     fork.size_share <= 0.75
      +0
      -4
  list.first_wording <= -19
   parent.size_share <= 0.63
    -2
    +1
   +2
 run.path_below_best <= -5
  -3
  +1

place.title_below_fork <= 0
 type.documentation <= 0.011
  page.best_guess <= 0.91
   +1
   branch.runs <= 10
    +1
    branch.size_share <= 0.9
     -4
     +2
  parent.runs <= 3
   -1
   +4
 group.size_share <= 0.9
  type.documentation <= 0.011
   run.wording <= 15
    style.size_share <= 0.33
     +0
     parent.runs <= 12
      +1
      -4
    branch.mass_share <= 0.54
     +0
     +2
   page.mean <= 0.4
    branch.runs <= 17
     -1
     +3
    branch.mass_share <= 0.94
     -4
     +1
  -3

run.first_copy <= -1
 page.best_guess <= 0.97
  run.previous <= 0.56
   place.records <= 5
    branch.first_wording <= -22
     -3
     list.runs <= 6
      +2
      page.confidence <= 0.6
       +0
       -1
    +1
   parent.mass_share <= 0.067
    -1
    parent.mean <= 0.79
     +3
     list.run_size <= 220
      type.article <= 0.8
       -1
       +2
      branch.mean <= 0.86
       -4
       +1
  run.mass_before <= 0.3
   +1
   -2
 parent.mass_share <= 0.35
  +0
  group.mass_share <= 0.71
   -4
   +1

place.title_below_fork <= 0
 page.mass <= 1200
  +2
  branch.size_share <= 0.9
   branch.size_share <= 0.33
    +1
    type.listing <= 0.007
     +0
     page.mass <= 2700
      +0
      -4
   +3
 fork.run_size <= 220
  type.listing <= 0.037
   fork.runs <= 33
    -2
    parent.first_wording <= 0
     +0
     +2
   run.junk_after_title <= 0.77
    fork.runs <= 74
     +0
     group.mass_share <= 0.004
      +1
      parent.mass_share <= 0.96
       -3
       +1
    place.title_below_fork <= 1
     +3
     -1
  -3

run.tag <= 7
 run.wording <= -6
  page.prices <= 16
   place.below_title <= 1
    -4
    -1
   style.mass_share <= 0.089
    -1
    +3
  style.mass_share <= 0.65
   page.prices <= 42
    list.size_share <= 0.81
     type.collection <= 0.001
      +0
      type.discussion <= 0.014
       +3
       -1
     -1
    branch.runs <= 65
     +1
     -4
   list.mass_share <= 0.96
    list.mean <= 0.77
     +2
     -4
    +3
 run.wording <= -1
  group.run_size <= 29
   -1
   +3
  -1

type.documentation <= 0.041
 group.size_share <= 0.9
  style.mass_share <= 0.78
   style.mass_share <= 0.004
    -2
    fork.first_wording <= -28
     fork.first_wording <= -42
      +3
      run.tag <= 7
       -2
       +1
     parent.runs <= 3
      page.mass <= 1200
       +1
       -2
      style.mass_share <= 0.48
       group.mass_share <= 0.004
        +2
        +0
       +2
   fork.size_share <= 0.85
    type.listing <= 0.007
     run.linked <= 0.087
      +3
      -3
     -6
    +1
  -2
 fork.first_wording <= -18
  -1
  +2

list.first_wording <= -7
 list.first_wording <= -24
  +1
  fork.runs <= 580
   page.mass <= 5900
    type.discussion <= 0.062
     -1
     +2
    style.size_share <= 0.025
     +1
     place.title_below_fork <= 0
      type.product <= 0.004
       +2
       -3
      -3
   +2
 type.discussion <= 0.002
  group.size_share <= 0.067
   type.product <= 0.23
    +3
    +0
   parent.runs <= 37
    -2
    +1
  style.size_share <= 0.33
   group.mass_share <= 0.087
    run.linked <= 0
     -3
     +0
    +1
   +2

place.below_title <= 4
 run.tag <= 7
  fork.size_share <= 0.98
   page.prices <= 4
    fork.size_share <= 0.95
     -1
     +2
    parent.run_size <= 66
     place.below_title <= 2
      style.size_share <= 0.025
       +0
       -2
      style.size_share <= 0.025
       -1
       +2
     page.prices <= 42
      branch.mass_share <= 0.99
       +3
       +0
      -1
   place.below_title <= 1
    -2
    branch.mass_share <= 0.89
     -1
     +2
  fork.size_share <= 0.53
   run.tag <= 10
    +1
    -2
   +2
 -1

run.linked <= 0
 page.prices <= 42
  branch.first_wording <= -17
   fork.mass_share <= 0.99
    +1
    branch.mean <= 0.68
     -4
     +0
   +1
  branch.first_wording <= -12
   fork.mass_share <= 0.95
    +3
    list.runs <= 270
     list.size_share <= 0.97
      -4
      +1
     +2
   fork.runs <= 33
    +1
    -3
 fork.runs <= 210
  branch.first_wording <= -4
   branch.first_wording <= -9
    -1
    +2
   parent.runs <= 6
    +0
    -3
  fork.runs <= 300
   +3
   +0

place.below_title <= -3
 -2
 place.below_title <= 4
  place.records <= 2
   run.mass_after_title <= 0.55
    run.path_below_best <= -12
     +0
     type.article <= 0.058
      -2
      +2
    -1
   fork.first_wording <= 2
    type.listing <= 0.007
     +2
     parent.mean <= 0.83
      type.article <= 0.013
       page.size <= 6700
        +1
        -1
       +2
      type.product <= 0.027
       branch.first_wording <= -9
        +1
        -5
       +1
    -1
  parent.first_wording <= -18
   +2
   parent.first_wording <= -6
    -3
    +0

fork.run_size <= 140
 fork.first_wording <= 2
  parent.runs <= 12
   type.listing <= 0.037
    branch.runs <= 17
     +0
     parent.runs <= 6
      +1
      +3
    +0
   run.linked <= 0
    list.first_wording <= -16
     +1
     -1
    -1
  page.confidence <= 0.6
   +1
   -2
 branch.runs <= 5
  +1
  run.guess <= 0.97
   parent.runs <= 72
    page.best_guess <= 0.86
     +1
     -2
    +0
   group.runs <= 3
    -2
    branch.runs <= 110
     +3
     -1

run.previous <= 0.16
 fork.size_share <= 0.98
  page.best_guess <= 0.8
   run.path_above_mean <= 7
    +3
    -1
   -1
  -3
 style.copied <= 0
  type.listing <= 0.28
   style.mass_share <= 0.3
    page.best_guess <= 0.98
     +1
     -2
    fork.size_share <= 0.75
     +1
     style.mean <= 0.83
      parent.run_size <= 110
       +1
       -5
      run.path_above_mean <= 4.7
       +2
       -1
   parent.run_size <= 66
    group.mass_share <= 0.71
     +1
     -2
    +4
  branch.runs <= 230
   -1
   +1

run.previous <= 0.16
 list.mass_share <= 0.41
  group.mass_share <= 0.01
   +0
   -3
  list.size_share <= 0.97
   +2
   -1
 style.mass_share <= 0.78
  type.service <= 0.001
   parent.first_wording <= -8
    parent.first_wording <= -11
     run.next <= 0.34
      -2
      parent.first_wording <= -18
       -1
       +2
     -3
    style.runs <= 5
     group.runs <= 4
      -2
      +1
     +2
   +1
  list.mass_share <= 0.96
   -4
   type.article <= 0.058
    -2
    run.mass_after_title <= 0.74
     +2
     -1

run.first_copy <= -1
 run.wording <= 15
  fork.run_size <= 140
   run.mass_before <= 0.12
    -1
    list.first_wording <= -24
     +2
     run.outside_body <= 0
      +0
      -2
   parent.runs <= 72
    -2
    +0
  run.mass_before <= 0.3
   +2
   list.first_wording <= -7
    place.title_below_fork <= 0
     +1
     fork.first_wording <= -6
      branch.size_share <= 0.48
       -2
       +1
      -4
    place.title_below_fork <= 0
     -2
     branch.run_size <= 65
      -1
      +3
 list.first_wording <= -16
  -3
  +0

type.documentation <= 0.041
 run.first_copy <= 0.77
  type.service <= 0.48
   group.run_size <= 170
    type.service <= 0.12
     branch.first_wording <= -12
      branch.mean <= 0.68
       type.collection <= 0.39
        -2
        +1
       group.size_share <= 0.9
        +2
        -2
      -1
     style.mean <= 0.64
      +2
      -1
    type.service <= 0.12
     run.after_title <= 79
      +1
      -1
     -2
   group.run_size <= 240
    branch.first_wording <= -14
     -1
     type.documentation <= 0.011
      +3
      +0
    -3
  -2
 +1

fork.runs <= 160
 run.linked <= 0
  run.path_below_best <= -12
   group.runs <= 52
    type.product <= 0.009
     -1
     +1
    -4
   group.runs <= 6
    fork.size_share <= 0.95
     -1
     +2
    type.article <= 0.33
     -1
     +3
  run.path_below_best <= -9
   +0
   type.collection <= 0.39
    -3
    +2
 branch.runs <= 36
  +3
  type.product <= 0.002
   run.path_below_best <= -15
    +2
    place.title_below_fork <= 0
     +2
     -2
   page.title_match <= 3
    +2
    -2

list.run_size <= 9.1
 +2
 fork.mean <= 0.32
  branch.run_size <= 83
   +1
   list.mean <= 0.24
    -3
    +1
  branch.run_size <= 65
   -1
   run.wording <= -17
    -2
    run.mass_before <= 0.3
     run.wording <= 15
      group.mass_share <= 0.71
       +1
       -2
      +2
     type.listing <= 0.28
      parent.first_wording <= 0
       style.size_share <= 0.71
        style.size_share <= 0.12
         +0
         parent.first_wording <= -13
          +0
          -3
        +2
       branch.run_size <= 250
        +1
        -2
      +2

place.below_title <= -3
 -2
 branch.first_wording <= -22
  fork.first_wording <= -13
   type.listing <= 0.003
    +0
    -3
   type.listing <= 0.007
    -1
    +2
  type.product <= 0.23
   type.article <= 0.8
    place.title_below_fork <= 0
     list.mean <= 0.86
      +2
      -2
     +0
    run.mass_before <= 0.68
     branch.run_size <= 170
      +0
      +2
     -2
   fork.first_wording <= -15
    +1
    run.mass_before <= 0.3
     +0
     branch.size_share <= 0.48
      type.listing <= 0.001
       +1
       -4
      +1

page.size <= 9500
 group.runs <= 17
  run.wording <= 18
   +0
   fork.mean <= 0.77
    +2
    fork.mean <= 0.87
     -2
     +2
  run.next <= 0.83
   -3
   +1
 style.mass_share <= 0.045
  +1
  page.size <= 15000
   group.runs <= 3
    -1
    run.best_ahead <= 0.62
     +0
     +3
   fork.first_wording <= -10
    fork.first_wording <= -18
     -1
     branch.mean <= 0.59
      -1
      +3
    fork.mean <= 0.53
     +1
     run.junk_after_title <= 0.028
      +1
      -3

branch.mass_share <= 0.94
 type.discussion <= 0.014
  page.size <= 11000
   +0
   branch.run_size <= 83
    fork.mean <= 0.43
     parent.runs <= 150
      +3
      -2
     branch.size_share <= 0.1
      +0
      -3
    fork.run_size <= 140
     +3
     page.size <= 19000
      +2
      fork.size_share <= 0.95
       -2
       +1
  parent.runs <= 6
   +1
   fork.run_size <= 28
    +1
    -3
 page.best_guess <= 0.95
  fork.first_wording <= -18
   +0
   fork.size_share <= 0.66
    -1
    +2
  +0

style.runs <= 8
 type.article <= 0.97
  branch.mean <= 0.36
   group.first_wording <= -6
    -2
    +0
   type.collection <= 0.019
    parent.first_wording <= 6
     +2
     -2
    parent.runs <= 12
     +1
     group.run_size <= 300
      -3
      +1
  group.first_wording <= 6
   -3
   run.path_below_best <= -24
    -2
    +2
 type.article <= 0.002
  run.linked <= 0.9
   parent.first_wording <= 0
    parent.first_wording <= -18
     +1
     -3
    +1
   +2
  parent.runs <= 6
   -1
   +1

place.records <= 2
 parent.run_size <= 32
  -2
  fork.size_share <= 0.98
   fork.mean <= 0.53
    branch.first_wording <= -4
     +3
     -1
    run.tag <= 1
     run.guess <= 0.7
      type.article <= 0.33
       +0
       -4
      run.mass_after_title <= 0.55
       +1
       -2
     run.mass_after_title <= 0.085
      -1
      +1
   branch.mean <= 0.47
    branch.first_wording <= -6
     -4
     +0
    +0
 branch.first_wording <= -6
  branch.mean <= 0.68
   fork.size_share <= 0.85
    +1
    -2
   +1
  +1
"""

# The F1 to expect of a selection, in the same form.
QUALITY_TREES = """
result.precision <= 0.89
 result.paragraphs <= 0.52
  page.body_mean <= 0.69
   +89
   +99
  +99
 +107

result.precision <= 0.92
 page.mean <= 0.35
  result.precision <= 0.8
   -12
   -2
  -2
 +5

result.expected_f1 <= 0.75
 -12
 result.expected_f1 <= 0.96
  type.listing <= 0.027
   +1
   -3
  +5

result.expected_f1 <= 0.9
 result.recall <= 0.94
  -6
  -2
 result.expected_f1 <= 0.95
  +1
  +5

type.article <= 0.15
 page.body_mean <= 0.59
  -6
  -1
 type.collection <= 0.002
  +4
  +0

result.expected_f1 <= 0.86
 result.doubt <= 0.27
  -2
  -5
 result.expected_f1 <= 0.96
  +1
  +5

result.doubt <= 0.27
 result.recall <= 0.96
  -1
  result.doubt <= 0.036
   +6
   +3
 -4

result.recall <= 0.96
 type.product <= 0.003
  +0
  -3
 page.confidence <= 0.23
  -12
  +3

result.expected_f1 <= 0.9
 page.title_match <= 0
  -7
  -1
 result.paragraphs <= 0.049
  -4
  +3

result.precision <= 0.89
 result.size <= 280
  -10
  result.precision <= 0.66
   -4
   -1
 +3

type.collection <= 0.021
 type.product <= 0.001
  +3
  +0
 page.mean <= 0.8
  -2
  +5

result.expected_f1 <= 0.86
 -2
 type.article <= 0.15
  +0
  result.precision <= 0.95
   +1
   +4

type.product <= 0.003
 result.precision <= 0.89
  +0
  +3
 result.precision <= 0.75
  -3
  +0

result.doubt <= 0.068
 +3
 result.linked <= 0.007
  -2
  result.expected_f1 <= 0.82
   -1
   +1

page.body_mean <= 0.59
 -1
 result.paragraphs <= 0.9
  result.recall <= 0.57
   -7
   +0
  +2

type.collection <= 0.002
 +1
 page.best_guess <= 0.39
  page.title_match <= 0
   -12
   +5
  -1

result.doubt <= 0.36
 result.recall <= 0.9
  -2
  result.doubt <= 0.045
   +4
   +1
 -2

result.recall <= 0.9
 -1
 result.expected_f1 <= 0.93
  result.expected_f1 <= 0.59
   -13
   +0
  +2

type.collection <= 0.021
 page.body_mean <= 0.89
  result.linked <= 0.011
   -1
   +1
  +3
 -1

result.doubt <= 0.068
 +3
 result.expected_f1 <= 0.82
  result.linked <= 0.076
   -2
   +0
  +0

result.expected_f1 <= 0.96
 page.mean <= 0.064
  page.prices <= 6
   -9
   +2
  +0
 +2

result.precision <= 0.96
 result.recall <= 0.9
  -1
  result.run_size <= 130
   +1
   +0
 +4

result.expected_f1 <= 0.95
 result.linked <= 0.011
  result.linked <= 0.002
   +0
   -3
  +0
 +2

result.precision <= 0.92
 page.mass <= 89
  -6
  page.best_guess <= 0.97
   +0
   -2
 +2

type.service <= 0.005
 +1
 type.documentation <= 0.021
  -1
  page.title_match <= 0
   -2
   +2

result.expected_f1 <= 0.59
 -3
 result.recall <= 0.97
  page.size <= 18000
   +0
   -1
  +1

result.recall <= 0.9
 -1
 result.paragraphs <= 0.63
  type.collection <= 0.006
   +1
   -1
  +1

type.service <= 0.005
 +1
 result.size_share <= 0.8
  -1
  page.confidence <= 0.23
   -8
   +3

result.precision <= 0.66
 result.size <= 5500
  -2
  +1
 page.best_guess <= 0.82
  +2
  +0

page.mass <= 89
 result.run_size <= 150
  -2
  -9
 result.doubt <= 0.068
  +1
  +0

result.precision <= 0.95
 page.size <= 820
  -4
  page.best_guess <= 0.97
   +0
   -1
 +2

page.mass <= 89
 result.size_share <= 0.64
  -11
  result.run_size <= 230
   +5
   -9
 +0

result.size <= 10000
 result.expected_f1 <= 0.75
  type.product <= 0.003
   +1
   -1
  +1
 -1

type.collection <= 0.076
 +0
 type.discussion <= 0.002
  result.paragraphs <= 0.049
   -2
   +1
  -1

result.expected_f1 <= 0.82
 +0
 page.size <= 29000
  +1
  type.listing <= 0.012
   -4
   +3

type.product <= 0.098
 result.linked <= 0.011
  page.mass <= 12000
   +0
   -4
  +1
 -1

result.expected_f1 <= 0.93
 page.mass <= 6200
  result.size_share <= 0.64
   +0
   +1
  -1
 +1

result.size <= 13000
 +0
 page.title_match <= 0
  +5
  type.listing <= 0.001
   +1
   -2

type.discussion <= 0.003
 +0
 page.best_guess <= 0.39
  result.run_size <= 110
   -2
   -8
  +0

result.linked <= 0.017
 type.collection <= 0.32
  result.size <= 13000
   +1
   -3
  -3
 +0

page.size <= 15000
 type.service <= 0.005
  +1
  result.paragraphs <= 0.37
   -1
   +0
 -1

page.best_guess <= 0.95
 +0
 result.recall <= 0.97
  result.run_size <= 170
   -1
   -3
  +1

type.product <= 0.003
 result.size_share <= 0.7
  +1
  +0
 page.best_guess <= 0.95
  +0
  -1

result.precision <= 0.94
 result.run_size <= 150
  +0
  -1
 result.expected_f1 <= 0.98
  +0
  +3

type.service <= 0.015
 result.size <= 13000
  +1
  result.run_size <= 340
   +0
   -6
 +0

type.documentation <= 0.021
 page.prices <= 27
  +0
  page.body_mean <= 0.8
   +0
   -4
 +1

result.doubt <= 0.036
 +2
 result.size <= 280
  -3
  type.service <= 0.04
   +0
   -1

type.product <= 0.098
 result.linked <= 0.007
  result.paragraphs <= 0.37
   -3
   +0
  +0
 -1

page.best_guess <= 0.96
 +0
 result.doubt <= 0.036
  +2
  result.paragraphs <= 0.79
   +0
   -2

result.recall <= 0.9
 -1
 type.documentation <= 0.001
  +0
  page.mean <= 0.24
   -2
   +1

page.best_guess <= 0.97
 +0
 result.linked <= 0
  -3
  type.collection <= 0.021
   +0
   -3

result.precision <= 0.96
 result.run_size <= 150
  +0
  result.size_share <= 0.3
   +2
   -1
 +2

type.product <= 0.098
 result.size_share <= 0.84
  +0
  +1
 result.precision <= 0.8
  -1
  +2

page.size <= 15000
 result.precision <= 0.96
  +0
  +2
 page.title_match <= 0
  +5
  -1

result.recall <= 0.57
 -2
 result.expected_f1 <= 0.9
  +0
  result.paragraphs <= 0.37
   -3
   +0

result.size <= 13000
 result.run_size <= 340
  +0
  page.title_match <= 2
   +0
   +4
 +0

page.mass <= 89
 -3
 page.best_guess <= 0.96
  +0
  page.mean <= 0.84
   -1
   +1

result.doubt <= 0.027
 +3
 type.discussion <= 0.003
  +0
  type.discussion <= 0.005
   -2
   +0

result.linked <= 0.007
 page.prices <= 0
  page.best_guess <= 0.88
   +3
   +0
  -2
 +0

type.collection <= 0.076
 page.best_guess <= 0.96
  page.title_match <= 0
   +2
   +0
  +0
 +0
"""
