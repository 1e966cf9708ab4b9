"""The trained words and numbers. `python -m tools.train` writes this file.

A weight of 16 multiplies the odds by e. In a tree, each test is followed by its yes and then its
no, and the leaves that are reached add up, in thirds of a weight.

Trained on WCXB (Murrough Foley, CC BY 4.0); scrapinghub's article and product benchmarks and the
test pages of fundus and recipe-scrapers (all MIT); the test pages of trafilatura, Mozilla
Readability, magic-html and harvest (all Apache 2.0); and the manuals of some free software.
"""

# How much each tag, and each word in a tag, speaks for content.
MARKUP_CLUES = """
-42 <footer
-35 <aside
-29 footer
-28 disclaimer
-25 modal
-24 related
-22 comments
-20 complementary
-19 bio popup
-17 pink
-16 <header author gallery navigation nosnippet
-15 <nav banner depth excerpt menu reviews sections
-14 <figcaption dialog signature
-13 <form <noscript placement
-12 <button contentinfo guest legend model nocontent teaser
-11 <figure ad ads advert advertisement advertising ajax anzeige asset bar breadcrumbs carousel
-11 comentarios commentaires commenti consent contrast cookies edit gdpr kommentare legal mini
-11 navbar navfooter navheader pager panels publicidad publicité review sponsor sponsored ssr
-11 subnav three viewport visual werbung
-10 <li <tbody bbcodeblock comment dropdown embed expandcontent floating form invisible loading
-10 mega other picker popover rendered sans sidebar
 -9 actions alert alertdialog byline hide lighter rail signup stream subscribe timeline trending
 -8 <div bbb bfc commentlist contentinner cookie copyright cta describedby disclosure english
 -8 filter from gray grey initialized inside latest member nav notice overlay pagination person
 -8 profile promo recent recommended result social tree twitter
 -7 <details aspect ast bubble checkbox clamp click common condition cost delay eight elements
 -7 faqs four headline hidden image lab lazy marketing newsletter non plan resources spy tooltip
 -7 withsidebar wpb
 -6 about access agent alt bag bdc below box breaker button channel collections cont contact
 -6 disabled div document embedded event expandable expanded feedback figure fit fixed flo grow
 -6 header hero hid ipsclearfix length like links login manual multi neue outline pages pairs
 -6 php privacy productlist prompt recirc recommend rss scroller shape share sharing shipping
 -6 sidebars source square styling tabcontent tags userextras vcard views
 -5 animate attachment bed bottom breadcrumb business buttons caption comm contentapp
 -5 contentclass context credit demo discussion email fade groups guides https img infobox
 -5 ipslist ipsquote itemtype justified lede line margins mobile next ons optanongroupid
 -5 parentid path pointer policy posts preference prev query red rem respond scrollbar service
 -5 settings sports stretch tabbed tablet test textwidget tpl videos widget zone
 -4 action alignfull astro attributes cache classic close compare controller currency elemento
 -4 end experiencefragment faq global hot key label light none one onetrust otpccenter outer
 -4 pattern rating ref replies sdk serif status sticky store system tight title transform
 -4 transition usa visible
 -3 <td <tr archive area black card clear component data display fold for horizontal info jsx
 -3 meta mode more normal offset options panel primary print published region regular server
 -3 shopify single slide small track tracking ultra upper var width
 -2 accordion blocks front gap href inline list listitem location module news nowrap odd show
 -2 shrink side site tabindex wrapper
 -1 article auto background block class clearfix even flex item thread view
  1 <section border columns commentapp contentwrapper description flow fluid full legacy page
  1 plp quickedittarget rounded story style text type
  2 <blockquote admonition atf callout children cpost custom grid ipscomment layout main middle
  2 note org pagecontent product reset richtext tablist tip tweet warning web wrap
  3 <a <ol and articlecontent best body calc css dir elementor family feature field group intro
  3 ipscolumn items mainarea maincontent padding para position rich section size slides table
  3 thumbnail topic translate true user wprm
  4 <main accepted aem chapter com commentcontent con content cra drawer heading headings hour
  4 justify labelledby left muted open parent populated post redesign root scroll semibold
  4 servings start testid theme url vertical weight with
  5 <article animated apple articles award base blo both can category cdc cellpadding change clr
  5 contentwrap dce drop duration events featured features feed generic gridrow guide hfeed
  5 homepage inset instruction itemprop letter listing logged magic mainbar maincontentofpage
  5 markup node overflow pad postid responsive shadow shared silver sitecontent spacing sqsp
  5 tech tiles trail
  6 <summary <table animation basis boxed busy cards cms comp customize deg down elcomment
  6 elpostfeed episode general include ingredient insurance jpg labe level lightbox link
  6 listinline messagecontent mntl only phone preview python rows same search sec slate splide
  6 striped suffix tabs two usercontent wall wysiwyg
  7 <h5 aos basic bordered commentfeed cos dark directory doc dynamic entry fba master
  7 moderation null palette paragraph read remaining results shop short styles submission tax
  7 tile works wpheader
  8 aad ace art borders case centered cooked home instructions interior numbers owner package
  8 products property recipes return rte summary switch toc today ugc
  9 <h4 articlebody awards bold cats contents genesis landing ltr prose snippet toggle
  9 translation uuid writing
 10 book boundary browse cellspacing clickable closed details lists message postcontent
 10 professional step
 11 bodywrapper contentcontainer long markdown messagelist routine span truncate
 12 <ul condensed river vert
 13 <h3 <pre discussionforumposting ordered
 14 <p
 15 ingredients pdp
 17 <dt valign
 19 <h2 sect
 22 recipe
"""

# The same for a run's words, last sign (#.) and shape (#size:links).
TEXT_CLUES = """
-58 #14:3
-49 #13:3
-44 #1:3
-33 #11:3
-31 #2:3
-30 #10:3
-29 #4:2 #8:3 #9:3
-28 cookies
-27 #1:0 #7:3
-26 ©
-24 #6:3
-22 artikel
-21 #3:3
-20 #12:3 #4:1 #4:3
-19 #5:3 bild sie
-17 #6:2
-16 #4:0 #5:2 import posts
-15 #5:1 #7:2 forum latest sign
-14 #11:2 content div news newsletter sorry
-13 #> advertisement copyright share shipping site subscribe zum
-12 #3:0 beitrag compare founder gov government products related servi stories table teilen
-11 aktuelle comment cookie email follow kommentar kommentare log thema therapy user yoga
-10 #9:2 #️ beiträge cart costs dieser disclosure loading matt mehr sales story subject terms
-10 unsere writer
 -9 #… #→ adobe ago bell bin coach comments december dich disclaimer galaxy guides independent
 -9 join links person rights themen topics unlimited
 -8 #5:0 #8:2 account anything articles blog broad english get joined lifetime login md menu
 -8 movies personal purchase questions recommend reply reviewed short signing te tim views
 -7 #’ add agree auch author bank bei card contact cybersecurity dedicated events everything
 -7 featured img könnte lesen llc member min nachrichten now page please post product register
 -7 replies sell skip src style tags website wish written zu
 -6 #6:1 article com du ensure free hier home https learn let note our politics senior standard
 -6 stay su us want world
 -5 #] accessories average b by community discover en explore facebook find great help me mit
 -5 more policy re receive store thanks updated we
 -4 #10:2 #2:0 #7:1 co information looking open orders popular read save search
 -3 #5 #6:0 #o #p 00 0000 about am d do privacy shop this work
 -2 and is on top you your
 -1 s to
  1 in of
  2 #m #s at the
  3 #g 0 000 but if use what
  4 #! et g it not one so t time why
  5 #k #z after ai black can der dolor hat he once technology than type when which white year —
  6 #/ #8:1 according building cloud die game h hi incididunt it’s jul key know labore level
  6 march mo performance sich tempor that they understand understanding visit wird
  7 #) $0 $00 analytics beginner certificate cover easy equipment february however iphone
  7 language large node number photo red series sets setting tax tested there try upon v0 very
  7 vor wide wireless x
  8 #8:0 #? $000 00k another built custom develop don’t ergonomic generation git hotel int
  8 internet iron leather length look maker manufacturer meditation mid monitor package problem
  8 programming then we’ve workflow
  9 #L $ cast conference development fit gaming item light lightweight local met moving self
  9 smartphone specified water
 10 #¶ air automatic define introduction taken trade
 11 #11:0 #“ crm pot ut
 12 #" #. #: #D chicken run said
 13 individual seo
 14 #9:0 rental
 16 #10:0 #10:1 #13:0 #9:1
 17 #12:0 json
 19 #”
 22 #。
"""

# How much each clue speaks for each page type.
TYPE_CLUES = """
article collection discussion documentation listing product service
-18 18 0 15 0 0 0 /guide
-15 0 0 0 0 0 21 /services
-15 0 0 42 0 0 0 /docs
-12 0 39 0 0 0 0 /forum
-9 0 -9 0 0 51 0 @product
-9 0 0 -6 -6 0 0 @breadcrumblist
-9 0 6 0 0 0 0 +discussion
-9 0 18 0 0 0 0 @discussionforumposting
-9 6 -9 -9 0 6 0 #prices0
-9 27 21 0 -15 0 0 /topic
-6 0 0 -9 3 0 9 -home
-6 0 0 0 0 0 0 !skip +build +category +ge +user +yes >nav >sticky
-6 0 0 0 0 0 6 !register
-6 0 0 0 0 0 9 ^professional
-6 0 0 0 0 3 3 #images4
-6 0 0 0 0 6 0 +description
-6 0 0 0 3 0 0 +level >theme
-6 0 0 0 6 0 0 +program
-6 0 0 3 0 0 0 +options +to
-6 0 0 6 0 0 0 +create
-6 0 0 9 0 0 0 +page
-6 0 3 0 -6 0 6 +you
-6 0 3 0 3 0 -3 >id
-6 0 6 0 0 0 0 +question >message >min
-6 0 9 0 0 0 0 +forum +·
-6 3 0 -3 0 0 0 >style
-6 3 0 0 3 -6 0 #links2
-6 6 0 0 0 -6 -3 #next_page0
-3 -3 0 0 0 0 0 ><h3
-3 -3 0 3 -3 0 3 #styles2
-3 -3 3 0 0 0 0 +i
-3 -3 3 6 0 0 0 +this
-3 0 -9 0 6 6 9 @website
-3 0 -3 0 0 0 0 >row
-3 0 0 -6 -6 0 0 !00
-3 0 0 0 -6 0 0 #paragraphs1
-3 0 0 0 -3 0 0 #series1 +it
-3 0 0 0 -3 3 0 #styles3
-3 0 0 0 0 0 0 +really +se +support >class >sm
-3 0 0 0 0 0 9 +apply
-3 0 0 0 0 9 0 >name
-3 0 0 0 3 -6 0 >heading
-3 0 0 0 3 0 0 #links5
-3 0 0 0 6 0 0 !×
-3 0 0 0 9 0 0 +free
-3 0 0 3 0 0 0 +a
-3 0 3 0 0 0 -6 +there
-3 0 3 0 3 -3 0 #plain_headings0
-3 0 3 0 6 -3 3 #series2
-3 0 6 0 0 0 0 +https
-3 0 6 9 0 0 0 #code_spans0
-3 3 -3 6 -3 0 3 #headings0
-3 3 0 0 9 -3 0 #series3
-3 3 0 6 3 0 0 #links3
-3 6 0 0 0 -6 0 !home
-3 6 0 0 0 0 0 !all
-3 6 0 0 3 3 -3 #prices2
-3 9 -6 0 0 0 0 #prices1
-3 9 6 0 -6 0 0 !new
0 -12 0 0 0 18 0 /products
0 -6 -3 0 3 0 0 +and
0 -6 0 0 0 0 0 !ai !related !you +full >detail
0 -6 0 0 0 0 6 !contact
0 -6 0 0 0 3 0 #plain_headings5
0 -6 0 0 0 6 6 #styles4
0 -6 0 0 6 0 0 +offers
0 -6 0 6 0 6 0 +details
0 -6 6 0 0 3 0 !0
0 -3 0 -6 3 0 3 #images0
0 -3 0 -3 0 -3 0 ><main
0 -3 0 -3 0 6 0 +c
0 -3 0 0 -6 0 0 >main
0 -3 0 0 -3 3 0 >title
0 -3 0 0 0 0 0 !how #untemplated4 >has >type
0 -3 0 0 0 0 3 #size4
0 -3 0 0 3 0 0 #length1
0 -3 0 0 3 3 0 >data
0 -3 0 0 6 0 0 !cookie
0 -3 0 3 0 -3 0 #sureness3
0 -3 3 0 0 0 0 #title_size1
0 -3 6 0 9 -6 0 +by
0 0 -9 3 0 -3 0 +of
0 0 -6 0 -3 0 0 #headings2
0 0 -6 0 -3 0 6 ><section
0 0 -6 0 0 0 0 >h
0 0 -6 3 0 -3 0 #headings3
0 0 -3 -3 3 3 0 #title_words1
0 0 -3 0 0 0 3 #size3
0 0 -3 0 0 0 6 #headings1
0 0 -3 0 3 0 -3 +more
0 0 -3 0 3 0 0 +an
0 0 -3 0 6 0 9 +us
0 0 -3 3 -3 0 0 #links0
0 0 -3 3 3 -6 3 +the
0 0 -3 6 0 0 -3 #slug0
0 0 0 -6 0 0 3 +one
0 0 0 -6 0 6 0 +000
0 0 0 -3 0 0 0 #title_words0
0 0 0 -3 0 0 3 +about
0 0 0 -3 3 0 0 >container
0 0 0 0 -12 0 9 @sitenavigationelement
0 0 0 0 -9 0 0 !00%
0 0 0 0 -9 0 3 #plain_headings3
0 0 0 0 -9 3 0 !learn
0 0 0 0 -6 0 0 !in !next +h +here +just +like +web >hero >position >template >y
0 0 0 0 -6 0 3 +save
0 0 0 0 -6 0 6 !email
0 0 0 0 -6 3 3 >role
0 0 0 0 -3 -6 0 ><header
0 0 0 0 -3 0 0 !phone !what +co >aria >clearfix >grid
0 0 0 0 -3 3 3 !see
0 0 0 0 0 -9 0 ^for
0 0 0 0 0 -6 0 ^the
0 0 0 0 0 -3 -3 #sureness1
0 0 0 0 0 0 -9 #headlines2 ^is
0 0 0 0 0 0 -6 +also +latest +made +me +not +these +used >width
0 0 0 0 0 0 -3 #paragraphs2 +high +up +use ><body ><table >itemscope
0 0 0 0 0 0 3 !careers !find !marketing #headings4 #paragraphs3 #untemplated5 +find
0 0 0 0 0 0 3 +from +home +how +need +take +value +– >align >background >banner >e >wp
0 0 0 0 0 0 3 ^to
0 0 0 0 0 0 6 !business !call !download !frequently !get !pricing !resources !schedule
0 0 0 0 0 0 6 !select !try #linked_headings0 +building +call +customers +information
0 0 0 0 0 0 6 +o +plan +planning +register +sales +security +who >a >accordion >image
0 0 0 0 0 0 6 >mode ^and ^development ^insurance ^therapy
0 0 0 0 0 0 9 +ai +business +contact +marketing +trusted +you’ll -repair @wpheader
0 0 0 0 0 0 9 ^repair ^services
0 0 0 0 0 0 12 +services -retirement
0 0 0 0 0 0 15 /tools ^ai
0 0 0 0 0 3 -3 >group
0 0 0 0 0 3 0 +buy +do >details >m
0 0 0 0 0 6 -3 +add
0 0 0 0 0 6 0 !advanced !buy !item !no !reviews !specifications #title_size3 +brand
0 0 0 0 0 6 0 +item +play +shipping +system +u +weight +write >description >large
0 0 0 0 0 6 0 >right >s >size >t
0 0 0 0 0 9 0 !add !product /us @offer
0 0 0 0 0 9 9 @imageobject
0 0 0 0 0 33 0 /product
0 0 0 0 3 -3 0 #sureness0 ><div
0 0 0 0 3 -3 3 #linked_headings2
0 0 0 0 3 0 -3 !more
0 0 0 0 3 0 0 !search #headlines5 #images5 +air +data +was +× >content >headline
0 0 0 0 3 0 0 >https >parent
0 0 0 0 3 0 3 #plain_headings4 +for >left
0 0 0 0 3 3 -3 >wrapper
0 0 0 0 6 -3 0 >list
0 0 0 0 6 0 -6 !subscribe +size
0 0 0 0 6 0 -3 !privacy +all
0 0 0 0 6 0 0 !a !loading !open !the !top +blog +discover +double +field +la +learning
0 0 0 0 6 0 0 +local +looking +mar +park +programs +read +subscribe +tips +using +week
0 0 0 0 6 0 0 -of >action >border >f >method >tabindex ^fitness ^learning ^s
0 0 0 0 6 0 3 !save >inner
0 0 0 0 9 0 0 !for !help +m +s +social +stack -news @organization ^machine ^online
0 0 0 0 12 0 0 /en ^news ^science
0 0 0 0 15 0 0 /wiki @itemlist
0 0 0 0 18 0 0 /fitness
0 0 0 3 0 -3 0 #size6
0 0 0 3 0 0 0 #code2 #code_spans3 +table
0 0 0 3 0 3 0 >none
0 0 0 6 -3 0 0 +when
0 0 0 6 0 0 0 #code0 #code1 #code_spans2 #code_spans5 #code_spans6 #prose6 +many +note
0 0 0 6 0 0 0 +overview +provides +run +types >en >xl
0 0 0 9 0 0 0 -ch
0 0 0 18 0 9 0 -html
0 0 0 27 0 0 0 /doc
0 0 0 36 0 0 0 ~manual
0 0 3 -6 3 0 0 #images1
0 0 3 -3 3 0 0 ><h1
0 0 3 -3 3 3 -6 +00
0 0 3 0 -3 0 6 #plain_headings2
0 0 3 0 0 0 -3 #images2
0 0 3 0 0 0 0 #named0 +don +may +topic +year >inline >px
0 0 3 0 3 0 -3 +0
0 0 3 0 3 0 0 #length0
0 0 3 3 0 0 0 >body
0 0 3 9 0 0 0 #code_spans1
0 0 6 0 -3 3 0 !000
0 0 6 0 0 0 -6 >height
0 0 6 0 0 0 0 !分享 #dated0 #dated1 #dated2 #named1 #named2 +ago +am +answer +follow +hi
0 0 6 0 0 0 0 +member +please +post +posts +questions +replies +reply -for -is -the
0 0 6 0 0 0 0 -to >box >itemprop >padding >question >start
0 0 6 0 0 6 0 #slug3
0 0 6 9 -6 0 0 +that
0 0 9 0 0 0 0 !评论 +re >post ^a
0 0 12 0 0 0 0 /community @comment
0 0 15 0 0 0 0 /forums /threads
0 0 15 0 6 0 6 @question
0 0 18 0 0 0 0 @qapage
0 0 27 0 0 0 0 /t
0 3 -12 -12 0 9 3 /www
0 3 -3 0 -3 0 0 #plain_headings1
0 3 0 -6 -3 0 0 >col
0 3 0 -3 0 -3 0 +b
0 3 0 -3 0 3 -3 #images3
0 3 0 -3 3 0 -3 #headlines1
0 3 0 0 -6 0 0 >r
0 3 0 0 0 -6 0 >header
0 3 0 0 0 0 -3 #styles0
0 3 0 0 0 0 0 !price !your #styles1 +sign
0 3 0 0 0 0 3 #size2 >center
0 3 0 0 0 6 0 +$00
0 3 0 0 0 6 3 +with
0 3 0 0 3 0 0 +view >category
0 6 -3 0 3 0 3 >page
0 6 0 -9 0 0 6 @webpage
0 6 0 -6 -3 0 3 +our
0 6 0 -6 0 0 0 +my
0 6 0 0 -6 0 -6 +power
0 6 0 0 -6 0 0 !continue
0 6 0 0 0 0 0 !$000 !best !close !view #prices4 +choose +extra +great +items +ll +men
0 6 0 0 0 0 0 +n +offer +v +video +women >products
0 6 0 0 0 0 3 +help
0 6 0 0 0 6 -6 +new
0 6 0 0 0 6 0 +features
0 6 0 0 6 -6 0 +sort
0 6 0 0 6 -3 0 #linked_headings4
0 6 0 0 6 0 -6 #links4
0 6 0 0 6 0 0 !sort
0 6 0 0 9 -6 -6 #headlines4
0 9 0 0 0 0 0 #prices3 +accessories +brands +products
0 9 0 0 6 -3 0 #series4
0 12 0 0 -6 9 0 >product
0 12 0 0 0 0 0 /browse /category
0 15 0 0 -6 3 -3 !shop
0 15 0 0 0 0 -6 +shop
0 15 0 0 0 0 0 /collections @group
0 18 0 0 0 0 0 /c @collectionpage
3 -6 3 -6 -12 3 3 #title_size2
3 -6 3 0 0 0 0 #prose1
3 -3 0 0 0 0 0 +in
3 -3 0 0 0 3 -3 #prose0
3 -3 3 0 0 0 0 #length2
3 0 -6 0 0 0 3 +your
3 0 -6 0 3 0 0 #linked_headings3
3 0 -3 3 -6 0 3 #sureness4
3 0 0 -3 3 -3 -6 #headlines0
3 0 0 0 -6 -6 3 >text
3 0 0 0 -3 0 0 #paragraphs4 #prose2 #title_size0
3 0 0 0 -3 3 -3 #slug1
3 0 0 0 0 -3 -3 #sureness2
3 0 0 0 0 -3 0 +what
3 0 0 0 0 -3 3 #length3
3 0 0 0 0 0 0 !0000 #linked_headings1 +at +day +first +if +keep +make +so +start +von
3 0 0 0 0 0 0 +while +will +©
3 0 0 0 0 0 6 +or
3 0 0 0 3 -3 0 #series0
3 0 0 0 3 0 -6 +t
3 0 0 0 3 0 0 +g
3 0 0 0 6 0 0 +have +key
3 0 0 3 0 0 -3 #links1
3 0 0 3 0 0 0 #size5
3 0 0 3 0 0 3 #untemplated2
3 0 0 3 3 0 -6 +is
3 0 3 0 0 0 0 +are
3 3 0 0 0 0 0 #untemplated1
3 3 0 3 0 -3 -3 ><p
3 6 0 0 -6 0 0 #prose3
3 9 0 0 9 0 -3 #headlines3
6 -6 0 0 -3 6 6 #title_words2
6 -6 0 3 -9 0 0 #sureness5
6 -3 -3 0 0 0 0 #untemplated3
6 0 0 -3 0 -6 9 +we
6 0 0 -3 0 0 -6 #title_words3
6 0 0 0 0 0 -9 ^guide
6 0 0 0 0 0 -6 #prose5 +it’s +name
6 0 0 0 0 0 -3 !about
6 0 0 0 0 0 0 !by !why #prose4 +american +cons +das +der +die +ein +email +ist +mit
6 0 0 0 0 0 0 +nutrition +p +share +sit ><td >format >recipe >widget ^best ^how
6 0 0 0 0 0 6 +get
6 0 0 0 3 -6 0 >md
6 0 0 0 3 0 -3 +on
6 0 0 3 -3 0 3 #paragraphs0
6 0 0 6 0 0 0 +guide
6 0 6 -3 -3 -3 0 +0000
6 0 6 0 0 0 0 !share ^in
6 0 9 0 0 0 0 @listitem
6 6 0 0 0 6 0 >c
9 -9 6 0 0 9 -6 #slug2
9 0 0 0 0 0 0 >article >standard
9 0 3 0 3 0 -3 ><article
9 0 9 0 0 -6 -6 #author0
12 -6 9 0 0 0 -3 #date0
12 0 0 0 0 0 0 /a
12 0 0 0 9 0 0 @blogposting
12 0 9 0 0 0 0 @person
15 0 0 0 0 0 0 /article /articles
18 0 0 0 0 0 0 /resources
18 0 0 0 0 15 0 /p
21 -9 -3 6 6 0 -3 @article
21 0 0 0 0 0 0 /news
24 0 0 0 0 0 0 @newsarticle
33 0 0 0 0 0 0 @recipe
33 0 0 0 9 0 0 /blog
"""

# Whether a run is content. The features are in scoring.py.
CONTENT_TREES = """
run.guess <= 0.71
run.guess <= 0.33
type.article <= 0.08 17 6
type.article <= 0.65 27
slot.mean <= 0.67
branch.size_share <= 0.85 12 27 31
group.size_share <= 0.053
run.guess <= 0.86
run.mass_from_title <= 0.53 33 25
run.junk_from_title <= 0.15 40 33
run.guess <= 0.86
run.mass_from_title <= 0.65 40 33
run.from_title <= 77 46 38
run.guess <= 0.71
run.guess <= 0.51
type.listing <= 0.095
slot.mean <= 0.47
place.series_length <= 52 -17 0 -5
place.series_length <= 6 -10 -1
run.previous <= 0.44 -7 0
group.mass_share <= 0.15
slot.mean <= 0.8 -2
run.first_copy <= -1 7 -6
run.first_copy <= -1
slot.runs <= 1 5
run.wording <= -11 -2 12 -5
run.guess <= 0.71
run.mass_before <= 0.8
run.guess <= 0.33
page.main_mean <= 0.44 -5 -12
type.documentation <= 0.047
page.best_guess <= 0.96 -2 -7 4
page.main_mean <= 0.44 -5 -16
slot.from_title <= 19
run.guess <= 0.86 4
run.first_copy <= -1 11 -1
run.previous <= 0.61
run.mass_before <= 0.69 0 -10
run.first_copy <= -1 5 -7
group.mean <= 0.69
page.main_mean <= 0.69
slot.mass_share <= 0.11
slot.on_topic <= 0.2
type.article <= 0.08 -5 -11 -1
run.mass_from_title <= 0.53 3 -3
type.article <= 0.65
group.mean <= 0.52 -9 -1 -15
slot.mass_share <= 0.24
run.mass_from_title <= 0.77
slot.repeated <= 0.4
slot.mass_share <= 0.019 -1 6 -6 -5
run.first_copy <= -1 10 -3
slot.mean <= 0.67
run.mass_from_title <= 0.65
run.mass_from_title <= 0.023 -8
slot.from_title <= 8
slot.size_share <= 0.046 -2 4 -3
place.title_below_fork <= 0 -3 -11
slot.from_title <= 19
run.guess <= 0.86
slot.runs <= 1 -3
run.linked <= 0.097 6 -1
page.mass <= 48000 10 -4
slot.mean <= 0.94
run.mass_from_title <= 0.65 1 -6 6
slot.mean <= 0.67
type.article <= 0.65
place.title_below_fork <= 1
slot.repeated <= 0.4
template.likeness <= 0.13 -1 4 -4
template.likeness <= 0 -10 -3
group.first_wording <= 7 -11 -2
slot.from_title <= 19
slot.repeated <= 0.4
parent.linked <= 0.26 8 1 -2
slot.mean <= 0.94
slot.per_unit <= 1
type.article <= 0.08 0 -6 4 5
run.next <= 0.44
slot.mass_share <= 0.24
run.mass_before <= 0.69
slot.mass_share <= 0.019 -7
slot.from_title <= 1
fork.size_share <= 0.87 0 -10 0
page.confidence <= 0.52 -3 -11
slot.from_title <= 19
run.linked <= 0.097
series.mass_share <= 0.68 -3 6 -1 -4
run.markup_below_best <= -19 -1
series.mass_share <= 0.97 2
group.mean <= 0.52 -1 8
run.guess <= 0.86
fork.first_wording <= -14
run.guess <= 0.51 -8 -2
type.documentation <= 0.047
run.mass_from_title <= 0.77
run.first_copy <= -1
slot.density <= 0.97
page.main_mean <= 0.44 7 2 -2 -5 -7 6
group.mass_share <= 0.62
run.first_copy <= -1
branch.linked <= 0.14 4 -2 -7
parent.runs <= 120
page.main_mean <= 0.59 -1 9 1
run.next <= 0.44
slot.on_topic <= 0.2
type.article <= 0.65
place.below_title <= 0 -6
parent.first_wording <= -3
type.documentation <= 0.047 -2 4 3
run.guess <= 0.96
branch.runs <= 180 -11 -1 1
run.mass_from_title <= 0.77 3 -3
run.first_copy <= -1
run.markup_below_best <= -24 -1
slot.on_topic <= 0
parent.run_size <= 230 3 -3 7 -6
run.guess <= 0.93
run.mass_from_title <= 0.89
run.guess <= 0.2
fork.run_size <= 34 0 -7
slot.has_lead <= 0
slot.density <= 0.97
parent.size_share <= 0.53
page.best_guess <= 0.96
type.collection <= 0.089 -1 4 -4 5
type.product <= 0.001 -6 -1 6 -7
template.mass_from_title <= 0.09
page.mass <= 48000
page.prices <= 21 7 -1 -5 -1
place.title_below_fork <= 1
group.mass_share <= 0.032
type.article <= 0.65 0 -6
slot.repeated <= 0.4
run.wording <= -19 -2
run.markup_above_mean <= -4.6 -2
group.mass_share <= 0.15 3
group.linked <= 0.72 6 -2 -3
branch.mass_share <= 0.47
series.linked <= 0.098 -1
fork.size_share <= 0.6 -3 -10
group.first_wording <= 0
fork.size_share <= 0.96 -1 -6 3
slot.mass_share <= 0.49
type.article <= 0.93
type.discussion <= 0.018
type.product <= 0.062
run.tag <= 0 0
run.mass_from_title <= 0.023 0 5
run.from_title <= 52 0 -5
fork.size_share <= 0.6 0
branch.mass_share <= 0.47 -7 -2
group.mean <= 0.85
run.mass_from_title <= 0.53 -3 -10 3
run.from_title <= 52
run.linked <= 0.097 7 0 -1
slot.mass_share <= 0.006 -6
run.mass_from_title <= 0.53
run.junk_from_title <= 0.016
branch.linked <= 0.055 2 -4
run.from_title <= 52
group.size_share <= 0.11 2 6 0
parent.mass_share <= 0.86
type.article <= 0.08
page.best_guess <= 0.94
template.mass_from_title <= 0.013 -2 4 -3
run.guess <= 0.98
series.linked <= 0.06 -1 -8 2
group.linked <= 0.092 2 -2
run.next <= 0.28
place.title_below_fork <= 1
page.best_guess <= 0.83 2
slot.on_topic <= 0.2 -4 0 -5
slot.on_topic <= 0
type.documentation <= 0.047
series.run_size <= 130
group.linked <= 0.092
place.title_below_fork <= 1 4 -2
page.mean <= 0.51 -1 -6 -4 5
branch.runs <= 180
run.wording <= 7 1
parent.run_size <= 490 6 -2 -2
slot.mass_share <= 0.71
place.title_below_fork <= 2
slot.mass_share <= 0.006 -4
run.mass_from_title <= 0.4
run.mass_before <= 0.062 -1
place.below_title <= 4 4 -2
run.tag <= 2
type.article <= 0.65 0
run.guess <= 0.98 -8 2
series.linked <= 0.61 5 -2
fork.size_share <= 0.87 -1 -8
run.wording <= 7 -3
type.listing <= 0.095 7 -2
run.next <= 0.28
type.article <= 0.65
template.likeness <= 0
fork.mass_share <= 0.97 0 -6
type.product <= 0.062 2 -2
run.mass_before <= 0.56 -2 -7
group.mass_share <= 0.016 -2
page.has_lead <= 0
type.product <= 0.062
run.size <= 1400
parent.run_size <= 25 -1 4 -2 -1
group.first_wording <= 0 -3
type.article <= 0.08 -3 3
run.previous <= 0.29
fork.run_size <= 66
place.below_title <= 1 -2
fork.run_size <= 34 3 -1
place.title_below_fork <= 0 0 -6
run.mass_before <= 0.56
run.tag <= 0 -2
parent.linked <= 0.6 4 -1
run.tag <= 2
place.title_below_fork <= 0 1
branch.mass_share <= 0.47 -5
page.mass <= 11000
parent.linked <= 0.031 3 -1 -4 3
slot.runs <= 1
run.tag <= 1 -4 -1
parent.mass_share <= 0.86
run.mass_before <= 0.56
place.below_title <= 3
template.unit_size <= 120 4
type.discussion <= 0.018 2 -3 -2
place.below_title <= 2 -3
page.mass <= 8100 1 -3
page.mass <= 48000
parent.run_size <= 25 -4
run.mass_before <= 0.91
group.runs <= 260 4 -2 -1 -5
slot.has_lead <= 0
slot.repeated <= 0.4
parent.linked <= 0.13
page.mass <= 48000
run.next <= 0.17 -1
page.prices <= 100
fork.runs <= 36 0 3 -4 -6
type.article <= 0.08
group.mass_share <= 0.62
page.confidence <= 0.65
template.likeness <= 0 0 6
group.mass_share <= 0.016 -4 2 -5
fork.mass_share <= 0.93 -2 -6 -3 5
branch.linked <= 0.083
place.title_below_fork <= 2
run.linked <= 0
page.prices <= 100 2 -4 -1 -2
type.article <= 0.08
branch.runs <= 73
template.mass_from_title <= 0 -1 5
fork.mean <= 0.33 2
branch.first_wording <= -6
branch.run_size <= 9.8 3
type.discussion <= 0.007 -8 -1 1
template.mass_from_title <= 0.09
slot.mass_share <= 0.11 -3 1 -7
slot.size_share <= 0.66
page.main_mean <= 0.81
branch.linked <= 0.083
run.size <= 460 2 -3
page.confidence <= 0.65
group.size_share <= 0.34
slot.from_title <= 19 2 -1 -3
branch.run_size <= 140 -3 1
run.junk_from_title <= 0.15
slot.size_share <= 0.022 -3
page.mass <= 11000 2 -2 -5
series.mass_share <= 0.97 -3
page.mass <= 48000 5 -3
slot.has_lead <= 0
page.has_lead <= 0
slot.repeated <= 0.003
slot.runs <= 1 -1
fork.runs <= 160 2 4
slot.runs <= 48 -2
parent.first_wording <= -12 -2 5
parent.first_wording <= -3
page.mean <= 0.51
type.listing <= 0.022 -3 1
series.first_wording <= -31 -1 -8
slot.size_share <= 0.17 -3
parent.mass_share <= 0.48 -2 5 5
type.documentation <= 0.047
run.mass_from_title <= 0.65
branch.first_wording <= 23
fork.first_wording <= -14
group.mean <= 0.85 -2 2
fork.first_wording <= -5 3 -1 4
branch.size_share <= 0.49
type.article <= 0.65 -1 -7
parent.run_size <= 230
group.linked <= 0.009 3 -1 -4
run.mass_from_title <= 0.023 -1
group.mean <= 0.79 5
place.series_length <= 6 3 -4
slot.on_topic <= 0.2
fork.first_wording <= -28 -5
group.run_size <= 210
series.linked <= 0.14 2
type.collection <= 0.011
type.documentation <= 0.047 -4 3
parent.size_share <= 0.28
fork.first_wording <= -1 4 -3
series.first_wording <= -21 1 -4
run.tag <= 2 -5 1
slot.on_topic <= 0.8
fork.runs <= 240 3 -2
page.confidence <= 0.72 2 -3
slot.on_topic <= 0
slot.runs <= 2
place.title_below_fork <= 0 0 -5
place.title_below_fork <= 2
slot.repeated <= 0
parent.run_size <= 180 2 -1
slot.runs <= 160 -2 4 -3
slot.repeated <= 0.4
page.best_guess <= 0.96
run.junk_from_title <= 0.016 -1 3
slot.mass_share <= 0.71
slot.runs <= 48 0 -6 3
fork.run_size <= 50 1 -5
slot.on_topic <= 0.2
slot.density <= 0.63
run.tag <= 0
template.unit_size <= 27 3
slot.density <= 0.39 -3 2
run.tag <= 15
page.has_lead <= 0 4 0 -3
series.run_size <= 84
run.junk_from_title <= 0.016 -4
run.mass_from_title <= 0.53 2 -2 -3
group.runs <= 260
slot.on_topic <= 0.8
place.below_title <= 4 3 -2 -1 -5
slot.has_lead <= 0
type.service <= 0.007
page.mean <= 0.24
fork.mass_share <= 0.93 3 -1
run.markup_below_best <= -19 -4
run.linked <= 0 1 -3
group.run_size <= 270
type.service <= 0.17
branch.size_share <= 0.49 -2
type.product <= 0.062
slot.runs <= 1 -1 5 -1
fork.mean <= 0.74 4 -1
page.mean <= 0.8 -4 3 4
slot.repeated <= 0.4
run.linked <= 0
slot.mass_share <= 0.71
fork.run_size <= 110
branch.mean <= 0.68 0 3
run.tag <= 2
branch.first_wording <= 0
run.mass_from_title <= 0.14 1 -5 1 2
template.likeness <= 0.58 5
series.run_size <= 130 2 -4
template.likeness <= 0.13
run.tag <= 1 -4 0 1
fork.run_size <= 34 0 -4
run.first_copy <= -1
run.mass_before <= 0.91
run.mass_before <= 0.001 -4
page.mass <= 48000
parent.linked <= 0.6
type.discussion <= 0.007 2
series.run_size <= 66 2
slot.from_title <= 5 1
page.best_guess <= 0.95 -4 0
branch.size_share <= 0.3 1 -3 -4
fork.runs <= 240 -3 2
branch.size_share <= 0.85
series.run_size <= 9.7 2 -5 1
run.mass_before <= 0.56
run.mass_before <= 0.062
slot.size_share <= 0.17 -2
run.linked <= 0.097 4 -2
template.unit_size <= 120
page.best_guess <= 0.95 3
run.guess <= 0.93 -1 3
run.mass_before <= 0.3 2 -1
place.below_title <= 2
slot.density <= 0.39 1
branch.run_size <= 180
slot.size_share <= 0.49
page.mean <= 0.082 2 -4 0 0 1
type.documentation <= 0.047
page.mean <= 0.24 1
branch.linked <= 0.14
branch.mass_share <= 0.91 -1
series.first_wording <= 0
fork.run_size <= 130 2
place.below_title <= 1 1
series.first_wording <= -14 0 -8 5
group.run_size <= 170
page.mean <= 0.51 -2 -5 1
place.title_below_fork <= 0 4
page.main_mean <= 0.59 4
type.discussion <= 0.007 1 -5
run.previous <= 0.17
slot.runs <= 5
fork.run_size <= 50 -1 -4
page.mean <= 0.24 2 -1
page.has_lead <= 0
run.markup_above_mean <= 7.7
run.next <= 0.076 -1 3
series.mean <= 0.78 1
slot.per_unit <= 1 -5 3
run.markup_above_mean <= 22
type.service <= 0.007
fork.run_size <= 50 1 -3 2
group.mass_share <= 0.066 -1 3
run.first_copy <= -1
run.previous <= 0.17
template.mass_from_title <= 0 -3
template.mass_from_title <= 0.41 2 -3
group.runs <= 260
type.product <= 0.062
type.article <= 0.08
parent.mean <= 0.82
template.mass_from_title <= 0.09 2 6 -1
run.previous <= 0.44
group.first_wording <= -6 -3 1
run.markup_below_best <= -24 -1 2 -1
group.mass_share <= 0.98 -7 2 -3
place.title_below_fork <= 0
page.mass <= 1100 3
parent.mass_share <= 0.86
page.confidence <= 0.82 1 -4
page.size <= 14000
run.markup_below_best <= -14 -2 2 5
page.mass <= 48000
slot.mean <= 0.94
type.service <= 0.003
fork.mass_share <= 0.8 1
slot.mass_share <= 0.87 -3 1
template.mass_from_title <= 0.09 -1
branch.size_share <= 0.49 0 4 3 -5
series.run_size <= 9.7 4
type.documentation <= 0.047
run.mass_from_title <= 0.4
run.junk_from_title <= 0.016 -2
run.size <= 100
type.discussion <= 0.095 1 -3
parent.linked <= 0.015 -1 4
run.previous <= 0.29
slot.runs <= 8 -4 -1
page.mass <= 48000 0 -5
run.junk_from_title <= 0.22
place.series_length <= 6
type.discussion <= 0.007 4 -1 -3 4
page.main_mean <= 0.81
parent.first_wording <= -3
type.documentation <= 0.01
group.runs <= 65
slot.from_title <= 11
series.runs <= 150 0 3 -1 -5
run.markup_below_best <= -5 3 -2
slot.repeated <= 0.4 3
series.runs <= 220 -3 2
run.markup_below_best <= -14 -2
run.linked <= 0
group.size_share <= 0.11 -1
page.mass <= 48000 3 -3 -2
run.first_copy <= -1
page.main_mean <= 0.81
type.discussion <= 0.002
place.below_title <= 4
slot.density <= 0.97 4 0 -2
place.below_title <= 1
slot.on_topic <= 0
place.title_below_fork <= 0 1 -3
series.first_wording <= -14 2 -2
template.mass_from_title <= 0.09 2 -1
run.mass_from_title <= 0.77
run.previous <= 0.17 -2 1 -3
place.below_title <= 2 -5 0
run.first_copy <= -1
series.run_size <= 130
type.service <= 0.17
template.mass_from_title <= 0.41
branch.runs <= 35
type.article <= 0.65 1
branch.mean <= 0.83 -3 1
branch.mean <= 0.68
page.best_guess <= 0.96 1 -3 3
series.mass_share <= 0.97 -4 2 4
fork.run_size <= 110 2
parent.size_share <= 0.84
page.best_guess <= 0.92 1 -3 0 -2
fork.first_wording <= -14
run.previous <= 0.87 -1
run.guess <= 0.86 -1 3
fork.first_wording <= -5
parent.linked <= 0
type.article <= 0.65 -3 4
template.mass_from_title <= 0.41 3 -1
fork.run_size <= 50
branch.run_size <= 27 -1 3
run.tag <= 2
run.mass_before <= 0.3 0
run.tag <= 0 1 -4
run.previous <= 0.17 -3 3
page.title_match <= 1 2
slot.per_unit <= 1
series.runs <= 220
run.tag <= 2
run.mass_from_title <= 0.4
run.wording <= 15 -2 2
run.tag <= 0
parent.runs <= 11 2 -3 -4
run.tag <= 10
run.junk_from_title <= 0.016 -2 3 -2 1
type.discussion <= 0.095
page.title_match <= 2 -3 3
series.mean <= 0.64 -4 2
series.run_size <= 9.7 4
run.first_copy <= -1
group.linked <= 0.72
place.series_length <= 12
slot.runs <= 5 0
parent.run_size <= 230
place.series_length <= 6
parent.run_size <= 25 -1 3
parent.run_size <= 120 2 -3
run.from_title <= 52 1 -4
place.series_length <= 52 -3 2
place.series_length <= 6 -3
page.mass <= 4200 3 -2 -2
run.guess <= 0.71
page.main_mean <= 0.81
fork.first_wording <= -14 0 2
series.mean <= 0.78 -3 1
type.collection <= 0.003
run.guess <= 0.98
slot.linked <= 0
branch.mass_share <= 0.79 -4 0
page.mass <= 48000
page.mass <= 2900 -2
run.wording <= -2 -3 3 -4 3
page.mean <= 0.8
branch.size_share <= 0.3 -1 -4 3
slot.has_lead <= 0
group.runs <= 260
slot.on_topic <= 0.2
type.article <= 0.93
type.discussion <= 0.095
slot.mean <= 0.67
parent.runs <= 71
slot.per_unit <= -1
parent.mean <= 0.38 -3 2 3 -1 -1 -2
branch.mass_share <= 0.79
parent.mean <= 0.86 -6 1
series.first_wording <= -8 -1 4
slot.on_topic <= 0.8 1 -1 -4 3
page.prices <= 100
branch.first_wording <= -14
series.mean <= 0.78
fork.run_size <= 110
fork.linked <= 0.26
parent.mass_share <= 0.022 -2 2 -2 -4 3
series.mean <= 0.78
place.below_title <= 1
type.discussion <= 0.007
branch.run_size <= 27 -2
branch.first_wording <= 0 3 0
fork.run_size <= 200 -2 2
parent.first_wording <= -3 1 4 -1 -3
run.guess <= 0.71
page.main_mean <= 0.88
run.tag <= 15
run.tag <= 1
parent.runs <= 18 1 -1
parent.mean <= 0.38 0 3 -3
place.series_length <= 6 -3 1
page.main_mean <= 0.69 -2
run.guess <= 0.98
place.title_below_fork <= 0 1
branch.runs <= 13 -4
parent.linked <= 0.031 -2 1
place.series_length <= 6 3 -2
type.product <= 0.062
series.runs <= 220
run.junk_from_title <= 0.016
fork.size_share <= 0.87 0 -4
run.tag <= 2
page.mass <= 1100 2
series.runs <= 18 2 -1
run.tag <= 10 3
group.run_size <= 40 -3 1
fork.first_wording <= -5 4
series.first_wording <= -14 2 -4
branch.runs <= 180
series.mean <= 0.78 0 -4 -6
type.documentation <= 0.003
run.first_copy <= -1
slot.runs <= 5
fork.mean <= 0.58 0 -2
fork.mean <= 0.67
type.listing <= 0.022
type.listing <= 0.001
template.mass_from_title <= 0.09 2 -2 -3
slot.runs <= 48 3 -3
fork.run_size <= 130 4 0 -3
page.has_lead <= 0
fork.first_wording <= -14
branch.size_share <= 0.65 1 -3 2 -1
group.runs <= 260
branch.linked <= 0.083
series.run_size <= 130
place.below_title <= 0 0
page.mean <= 0.43
page.has_lead <= 0 2 -3 3
fork.linked <= 0 3
slot.linked <= 0
slot.size_share <= 0.17 0
branch.first_wording <= 23 -7 2 1
page.mean <= 0.59
place.below_title <= 1 -1 1
series.size_share <= 0.82 -5 -1 -4
type.product <= 0.062
slot.runs <= 2 -1
branch.first_wording <= -14
run.from_title <= 77
type.documentation <= 0.001
series.runs <= 50 -3 1 2
parent.mean <= 0.23 2
slot.runs <= 19 0 -5
slot.mean <= 0.91
type.discussion <= 0.007 3
fork.linked <= 0.057 3
series.linked <= 0.28 -3 2 0
slot.runs <= 5 0 -3
slot.has_lead <= 0
page.has_lead <= 0
run.size <= 1400
run.first_copy <= -1
page.mass <= 16000 0
page.mass <= 48000
slot.from_title <= 280 4 -1 -2 -1 -3
branch.mass_share <= 0.18 -4
slot.runs <= 48
group.first_wording <= 0 -1
place.title_below_fork <= 2 2 -2
type.service <= 0.007 -5 2
run.markup_below_best <= -5 4 -1
run.next <= 0.87
run.guess <= 0.71
run.tag <= 15
group.mass_share <= 0.62
slot.per_unit <= -1 -1
series.mass_share <= 0.68 0
slot.density <= 0.16
run.tag <= 0 -3 2 3
run.tag <= 2 -3 1 -3
slot.size_share <= 0.66 -1 2
page.mass <= 48000
slot.repeated <= 0
run.guess <= 0.86 0 3 -1 -2
run.wording <= -19
template.likeness <= 0.13 -3 0
page.prices <= 100
run.next <= 0.76
type.documentation <= 0.047
page.mean <= 0.24 1
series.linked <= 0.2 0 -2
page.main_mean <= 0.59 4
parent.mass_share <= 0.86 -2 2
template.likeness <= 0.58
run.size <= 1400
page.mass <= 48000 3 -2 -3 -1
run.markup_below_best <= -34 2 -4
run.tag <= 15
fork.size_share <= 0.96
fork.mean <= 0.33 2
parent.size_share <= 0.84
run.mass_before <= 0.3
run.size <= 160 -1 2
type.service <= 0.17 -1
parent.first_wording <= -3 3 -2 2
branch.first_wording <= -14
series.mean <= 0.78 -4 0
group.mass_share <= 0.15
branch.mass_share <= 0.47 0 4
page.size <= 3400 2 -3 -3
page.confidence <= 0.85
slot.on_topic <= 0
run.previous <= 0.44
page.size <= 9100
place.below_title <= 1 -3
type.article <= 0.65
page.size <= 7100 1 -2 -3
series.runs <= 220 -1 3
run.guess <= 0.86 2 -1
place.below_title <= 4
group.size_share <= 0.34 2 0 -2
run.guess <= 0.98 -2
type.article <= 0.65 -2 3
type.product <= 0.012
type.article <= 0.99
type.discussion <= 0.004
fork.run_size <= 130
type.product <= 0.001 5 1
type.product <= 0.002 -2 3
type.collection <= 0.001 1
page.mass <= 1900 1
series.runs <= 220 -3 2
series.runs <= 90 -2 1
series.mass_share <= 0.21 1
type.article <= 0.08
page.mass <= 11000 -1 -6 0
run.first_copy <= -1
parent.run_size <= 490
slot.size_share <= 0.66
series.first_wording <= -40
template.unit_size <= 120 2
branch.runs <= 35 -2 1
group.mass_share <= 0.92 0
group.run_size <= 210 -3 2
series.size_share <= 0.82 -1
slot.mean <= 0.91
series.first_wording <= -40 -1 5 0 -3
place.below_title <= 2
group.mass_share <= 0.62 -4 1 0
run.linked <= 0
slot.mass_share <= 0.71
branch.first_wording <= 23
slot.size_share <= 0.089
fork.linked <= 0.26
slot.repeated <= 0
page.main_mean <= 0.76 2 0 -1 -1
run.markup_above_mean <= 33
series.runs <= 480 -2 2 2 3
series.first_wording <= -14 3
type.article <= 0.65 -3 2
type.article <= 0.93 0
series.first_wording <= 0 -3 1
type.product <= 0.012
type.article <= 0.93
group.first_wording <= 17
series.mass_share <= 0.68 0
group.run_size <= 21 -1 2
page.prices <= 7 -3 3
run.next <= 0.76
run.wording <= 15 -2 0
page.prices <= 0 2 -1
page.prices <= 7 0
series.runs <= 120
series.runs <= 18 0 -4
parent.size_share <= 0.28 2 -2
type.documentation <= 0.003
place.series_length <= 2
run.guess <= 0.98
slot.size_share <= 0.089 -1 -3
page.prices <= 0 3 -2
fork.mean <= 0.67
parent.first_wording <= -17 1
branch.size_share <= 0.16 2 -2
branch.mass_share <= 0.79 -1 4
place.series_length <= 12
type.product <= 0.004
series.linked <= 0.39 3 -1 0
series.linked <= 0.28 -4 2
series.linked <= 0.61
branch.mass_share <= 0.91
parent.size_share <= 0.13
page.main_mean <= 0.76 1 -1
type.documentation <= 0.003
run.mass_from_title <= 0.27 0
branch.mass_share <= 0.79 -4 0
type.discussion <= 0.007 2 -1 1
branch.mass_share <= 0.79
page.mass <= 1900
series.runs <= 33 -1 3
page.title_match <= 3 2 -3
place.series_length <= 12 -4 0
series.run_size <= 9.7 3
branch.runs <= 110
type.article <= 0.98
run.junk_from_title <= 0.016
fork.size_share <= 0.96
group.mean <= 0.52 2 -1 -4 1
run.size <= 160 -3
slot.on_topic <= 0.2 -1 2
type.article <= 0.98
parent.first_wording <= -3
fork.runs <= 550 -2 2
run.size <= 460 2 -3
page.mass <= 48000 3 -2
slot.has_lead <= 0
slot.per_unit <= 1
page.confidence <= 0.85 0
parent.size_share <= 0.84
parent.mean <= 0.98
fork.mean <= 0.74 0 -3 2
slot.size_share <= 0.49 -1
run.from_title <= 77 4 -2
branch.first_wording <= -10
slot.on_topic <= 0.2
slot.mass_share <= 0.87 -3 2 2
slot.per_unit <= 15 3 -1
fork.mean <= 0.74 3 -1
type.discussion <= 0.095
run.tag <= 2
slot.from_title <= 5
fork.mass_share <= 0.99 2
page.title_match <= 1 3 -2
series.mass_share <= 0.21 1
series.runs <= 69 -3
parent.size_share <= 0.28 1 -1
series.linked <= 0.61
run.junk_from_title <= 0.016 -1
run.tag <= 15 3 -2 -2
fork.mean <= 0.47 -2
run.previous <= 0.29 2 -1
run.markup_below_best <= -5
run.markup_below_best <= -6
type.discussion <= 0.095
run.previous <= 0.085 -1
fork.run_size <= 110
run.markup_below_best <= -19
template.likeness <= 0 0
group.mass_share <= 0.62 3 -2
fork.size_share <= 0.4 -2 1 0
run.size <= 100 -2 1 2
run.mass_from_title <= 0.27 1
run.previous <= 0.87
fork.run_size <= 66 0 -4 0
"""

# Whether a series of boxes are the bodies of posts; bodies.py.
POST_TREES = """
series.last_score <= 0.44
series.median_size <= 62 -91
series.named_comment <= 0
series.date_beside <= 0.4 -87
series.last_score <= 0.27 -82 -67 -51
series.prose_beside <= 0.33
series.runs <= 12 -41 -80 -82
series.mass_share <= 0.056 -9
series.name_below <= 0.43
series.date_above <= 0.67 -3
series.like_openings <= 0.57 18 -3
series.prose_beside <= 0.33
series.like_openings <= 0.57
series.ends_in_repeat <= 0.5 25 6 8 2
series.prose_share <= 0.024 -10
series.date_above <= 0.67
series.mean <= 0.57 -6
series.median_size <= 5100 3 -7
series.date_inside <= 0.29
series.prose_share <= 0.53
series.is_copy <= 0 12 -4 20 2
series.prose_share <= 0.024 -10
series.date_above <= 0.67
series.mean <= 0.57 -5
series.prose_just_below <= 0.29 3 -7
series.like_openings <= 0.57
series.date_beside <= 0.4
series.prose_share <= 0.53 -1 13 15 2
series.mass_share <= 0.056
series.dash_below <= 0.67
series.mass_share <= 0.022 -9 -3 15
series.runs <= 12
series.runs <= 1 0
series.last_score <= 0.44 5 10
series.runs <= 63 -3 -10
series.linked <= 0.12
series.prose_share <= 0.024 -8
series.runs <= 63
series.name_above <= 0.5
series.runs <= 1 -4 5
series.is_copy <= 0 10 1 -10
series.linked <= 0.19 -4 -9
series.last_score <= 0.27
series.runs <= 63
series.runs <= 2 -7 -1 -10
series.prose_beside <= 0.33
series.is_copy <= 0.4
series.date_above <= 0.67 1 9 -5
series.runs <= 1 -6 2
series.prose_share <= 0.024 -9
series.date_beside <= 0
series.from_title <= 0 -8
series.prose_beside <= 0.33
series.last_score <= 0.097 -5 4 -5
series.prose_beside <= 0
series.prose_just_below <= 0.29 10 -3 1
series.prose_share <= 0.024 -8
series.date_beside <= 0
series.median_size <= 5100
series.mass_share <= 0.15 -4
series.median_size <= 1100 3 -4 -7
series.like_endings <= 0
series.named_comment <= 0 5 15 1
series.linked <= 0.12
series.prose_share_within <= 0.26
series.ends_in_repeat <= 0
series.prose_beside <= 0.6 6 -6 -7
series.linked <= 0.075
series.prose_beside <= 0.021
series.linked <= 0.033 8 1 2 -1 -6
series.mass_share <= 0.022 -7
series.name_below <= 0.75
series.date_beside <= 0
series.date_above <= 0.67 -6 0 0
series.date_inside <= 0.29
series.mass_share <= 0.15
series.date_beside <= 0.4 -1 6 8 0
series.prose_share_within <= 0.002 -10
series.discussion <= 0.85
series.last_score <= 0.064 -1 5
series.date_beside <= 0
series.name_above <= 0.5 -7 0
series.last_score <= 0.7
series.median_size <= 5100 0 -7 5
series.prose_share <= 0.001 -9
series.from_title <= 0 -4
series.named_comment <= 0
series.per_date <= 0.26 -1
series.is_paragraph <= 0
series.like_openings <= 0
series.prose_share <= 0.071 -5 10 2 -2 11
series.linked <= 0.19
series.linked <= 0.075
series.is_paragraph <= 0
series.mean <= 0.46
series.prose_beside <= 0.33 2 -5
series.like_openings <= 0.57 6 2
series.like_openings <= 0 -3 5 -1 -7
series.prose_share_within <= 0.002 -9
series.runs <= 63
series.median_size <= 190
series.discussion <= 0.45
series.date_above <= 0.38 -3 7 -3
series.runs <= 12 3
series.name_below <= 0 -5 3 -9
series.prose_share <= 0.001 -9
series.mean <= 0.11
series.dash_below <= 0.67 -7 7
series.median_size <= 5100
series.median_size <= 190
series.prose_share <= 0.071 -4 0 2
series.mean <= 0.8 -8 5
series.linked <= 0.19
series.share_of_look <= 0.18
series.from_title <= 10 -1 8
series.mass_share <= 0.15 -4
series.linked <= 0.033
series.prose_beside <= 0.021
series.like_openings <= 0.25 8 1 1 0 -6
series.prose_share <= 0.001 -9
series.runs <= 63
series.discussion <= 0.98
series.prose_beside <= 0.021
series.like_openings <= 0.25 8 1
series.runs <= 1 -3 2
series.prose_share <= 0.53 -2 1 -8
series.prose_share_within <= 0.002 -9
series.share_of_look <= 0.18
series.discussion <= 0.85 7 2
series.per_date <= 0.17
series.discussion <= 0.98 -1 -6
series.prose_just_below <= 0.29 1
series.prose_share_within <= 0.26 -8 -1
series.median_size <= 62 -6
series.mean <= 0.11 -5
series.discussion <= 0.98
series.prose_beside <= 0.021
series.date_above <= 0 -3
series.like_openings <= 0.25 8 3 1
series.median_size <= 5100 0 -6
series.named_comment <= 0
series.runs <= 63
series.prose_just_below <= 0.29
series.name_below <= 0.75
series.mass_share <= 0.022 -6 0
series.is_copy <= 0
series.from_title <= 0 -3 5 0 -3 -8 9
series.prose_share_within <= 0.002 -8
series.mean <= 0.11 -4
series.discussion <= 0.85
series.prose_from_title <= 0 0
series.prose_beside <= 0.021 7 2
series.date_beside <= 0
series.name_above <= 0.5 -5 0 1
series.prose_share <= 0.001 -8
series.prose_just_below <= 0.29
series.prose_beside <= 0
series.like_openings <= 0.57 5 -2
series.opens_with_name <= 0 -1 2
series.prose_beside <= 0.6
series.prose_beside <= 0 -6 2 -6
series.linked <= 0.32
series.median_size <= 62 -4
series.name_below <= 0.43
series.per_date <= 0.17 -3
series.prose_just_below <= 0.29 1 -4
series.dash_below <= 0.33
series.per_date <= 0.41 0 3 9 -6
series.named_comment <= 0
series.from_title <= 0
series.count <= 12 -4 0
series.per_date <= 10
series.date_beside <= 0
series.is_paragraph <= 0 0 -3 1 5
series.like_endings <= 0.33 10 0
series.share_of_look <= 0.18
series.prose_share <= 0.17
series.discussion <= 0.85 9 2 -1
series.prose_share <= 0.17
series.share_of_look <= 0.76 0 -5
series.linked <= 0.075 1
series.ends_in_repeat <= 0.5 -3 1
series.runs <= 63
series.named_comment <= 0
series.prose_just_below <= 0.29
series.runs <= 12 1 -1
series.opens_with_name <= 0
series.date_above <= 0.67 -6 -2
series.prose_from_title <= 63 -1 6 7 -7
series.linked <= 0.32
series.share_of_look <= 0.18
series.prose_from_title <= 3300 1 7
series.median_size <= 62 -4
series.date_beside <= 0
series.opens_with_name <= 0 -2 2
series.linked <= 0.033 2 0 -5
series.prose_share_within <= 0.002 -7
series.named_comment <= 0
series.mean <= 0.053 -6
series.discussion <= 0.85 2
series.per_date <= 0.41
series.from_title <= 3
series.mean <= 0.8 -6 0 -1 1 6
series.prose_share <= 0.001 -7
series.discussion <= 0.98
series.from_title <= 0
series.ends_in_repeat <= 0.83 -2 2
series.linked <= 0.19 2 -2
series.prose_share <= 0.024
series.like_endings <= 0 9 -2 -1
series.prose_share_within <= 0.002 -7
series.from_title <= 0 -2
series.prose_beside <= 0.021
series.mass_share <= 0.056
series.date_above <= 0.67 -4 6 1
series.opens_with_name <= 0
series.prose_beside <= 0.6 0 -3 1
series.named_comment <= 0
series.mean <= 0.11 -5
series.prose_share <= 0.001 -6
series.prose_share <= 0.024
series.prose_from_title <= 1300
series.mean <= 0.46 -4 4 7
series.opens_with_name <= 0 0 1 5
series.name_below <= 0.43 -1
series.is_copy <= 0
series.date_inside <= 0.29
series.prose_beside <= 0.021
series.prose_just_below <= 0.29 6 -2
series.like_openings <= 0 -1 4 -1
series.like_openings <= 0.57 -3 1
series.linked <= 0.32
series.last_score <= 0.44 1
series.is_copy <= 0.4
series.like_openings <= 0.57
series.from_title <= 18
series.from_title <= 0 -4 3 -3 -2 -7
series.last_score <= 0.27 -6 5
series.median_size <= 190
series.prose_just_below <= 0
series.linked <= 0.12
series.date_above <= 0.38 -1 2 -3 -4
series.linked <= 0.033
series.last_score <= 0.44 3 0
series.median_size <= 5100 0 -6
series.prose_share <= 0.001 -6
series.dash_below <= 0.67
series.median_size <= 190
series.ends_in_repeat <= 0.14
series.prose_share <= 0.071 -3 1 -2
series.prose_share <= 0.071
series.last_score <= 0.064 -2 4 0 6
series.prose_share <= 0.001 -6
series.name_below <= 0.43
series.date_inside <= 0.29
series.date_above <= 0.38
series.is_copy <= 0 -6 0
series.is_copy <= 0 1 -4 0
series.is_copy <= 0 1 -1
series.count <= 12
series.share_of_look <= 0.76
series.mass_share <= 0.056
series.linked <= 0.12 5 -2 0
series.mass_share <= 0.15
series.ends_in_repeat <= 0.83 -5 2 -1
series.ends_in_repeat <= 0.14 3 0
series.prose_share_within <= 0.002 -5
series.per_date <= 0.17
series.date_above <= 0.67
series.date_inside <= 0.29 -7
series.linked <= 0.033 3 -4
series.from_title <= 18
series.from_title <= 6 0 -4 1 0
series.count <= 12
series.per_date <= 0.036 2
series.opens_with_name <= 0
series.date_above <= 0.14 -4
series.prose_beside <= 0.6
series.like_openings <= 0.57 1 -2
series.like_openings <= 0 -7 1 0 1
series.dash_below <= 0.67
series.share_of_look <= 0.18
series.mass_share <= 0.056
series.prose_beside <= 0.33 8 0 0
series.mass_share <= 0.15
series.like_openings <= 0 -4 0
series.like_openings <= 0.25 1 0 6
series.discussion <= 0.98 1
series.opens_with_name <= 0
series.prose_share <= 0.024
series.date_above <= 0.67 -4
series.prose_share_within <= 0.002 -2 10
series.name_above <= 0.25
series.median_size <= 330 -6 -1 -1 0
"""

# Whether the units of a list are the page's records; records.py.
RECORD_TREES = """
list.links_share <= 0.15
list.links_share <= 0.036
list.unit_prices <= 0.67 -60 -47
list.unit_mass <= 4.6 -60
list.count_share <= 0.17 -51 -37
list.count <= 6 -55
list.unit_mass <= 4.6 -55
list.size_spread <= 6.5 -18 -40
list.unit_runs <= 2
list.unit_headings <= 0.025 -9
list.listing <= 0.092 -9 7
list.inner_repeats <= 1.1
list.mass_before <= 0.83
list.listing <= 0.006 7 23 0
list.count <= 8 -10
list.inner_repeats <= 1.9 13 -5
list.images <= 0
list.count_share <= 0.33 -11
list.prices_before <= 0
list.unit_links <= 0.5 -5 5 -9
list.inner_repeats <= 1.9
list.prices_before <= 0.98
list.count_share <= 0.072 -1
list.unit_links <= 0.5 -1 17 -5 -8
list.images <= 0
list.links_share <= 0.31
list.links_share <= 0.075 -10
list.unit_mass <= 23 -8 3 6
list.unit_mass <= 10 -4
list.unit_links <= 5
list.links_share <= 0.036
list.mass_before <= 0.12 14 0 15 -1
list.links_share <= 0.036
list.unit_size <= 32 -11
list.listing <= 0.18 -8 2
list.likeness <= 0.44 -7
list.rank <= 2
list.size_share <= 0.069 -4 11
list.markup_weight <= -22 -9
list.size_share <= 0.022 -5 5
list.images <= 0
list.repeats_before <= 0.77
list.markup_weight <= -22 -8
list.unit_links <= 0.5
list.links_before <= 0 8 -8 1 -10
list.count <= 8
list.size_spread <= 2.7
list.markup_weight <= -7 -1 8 -9 9
list.count_share <= 0.23
list.repeats_share <= 0.027 -8
list.inner_repeats <= 1.9
list.size_spread <= 2.7
list.repeats_before <= 0.77 9 -2 -5 -9
list.markup_weight <= -22
list.repeats_share <= 0.65 -6 4
list.repeats_before <= 0.77 6 -3
list.image_share <= 0.1
list.mass_share <= 0.66
list.collection <= 0.29
list.mass_share <= 0.008 -8
list.image_share <= 0 -2 6 -9 6
list.inner_repeats <= 1.9
list.mass_share <= 0.058
list.parents <= 0.14 6 -6 10 -6
list.image_share <= 0.1
list.mean <= 0.52
list.listing <= 0.36 -8 -3
list.from_title <= 99 3 -6
list.likeness <= 0.44 -6
list.unit_headings <= 0.025
list.mean <= 0.15 -8
list.from_title <= 5 11 0 10
list.image_share <= 0.1
list.linked <= 0.038
list.prices_share <= 0.5 -9 5
list.rank <= 0 5
list.unit_headings <= 0.025 -4 1
list.unit_headings <= 1
list.unit_headings <= 0.025
list.links_share <= 0.15 -3 6 9 -2
list.unit_size <= 32
list.size_share <= 0.23 -8 8
list.inner_repeats <= 1.9
list.repeats_before <= 0.77
list.headings_before <= 0 -2
list.linked <= 0 -3 6
list.linked <= 0.2 -6
list.unit_links <= 2.3 5 -5 -6
list.images <= 0
list.collection <= 0.02 4
list.listing <= 0.36 -7
list.unit_repeats <= 0.94 -4 7
list.from_title <= 1 -2
list.from_title <= 42
list.collection <= 0.86
list.unit_headings <= 1 10 -1 0 0
list.mass_share <= 0.008 -7
list.prices_before <= 0.51
list.likeness <= 0.78
list.inner_repeats <= 1.9 0 -8
list.unit_runs <= 1
list.unit_size <= 86 2 -7
list.inner_repeats <= 1 10
list.prices_before <= 0 5 -5 -5
list.mass_share <= 0.008 -6
list.linked <= 0.038
list.prices_share <= 0.5 -5 5
list.unit_links <= 5
list.unit_runs <= 1
list.linked <= 0.79 -5 2
list.unit_runs <= 6.8 5
list.unit_size <= 140 7 -5 -2
list.rank <= 1
list.likeness <= 0.78 -3
list.headings_before <= 0.33
list.collection <= 0.92 4 -5 8
list.collection <= 0.29
list.size_spread <= 1 -6
list.inner_repeats <= 1.1 3 -3
list.unit_repeats <= 1.2 -7 0
list.unit_mass <= 4.6
list.unit_headings <= 0.025 -8 1
list.linked <= 0.2
list.size_share <= 0.42 -5 4
list.unit_mass <= 230
list.rank <= 12
list.unit_mass <= 23
list.count_share <= 0.23 -5 2 4 10 -4
list.unit_runs <= 1
list.count_share <= 0.53 -6
list.density <= 0.96 -4
list.headings_before <= 0 -5 8
list.likeness <= 0.78 -3
list.inner_repeats <= 1.1
list.mean <= 0.63
list.linked <= 0.038 -6 4 9 0
list.parents <= 0.2
list.density <= 0.96
list.linked <= 0.79 -5 3
list.from_title <= -16 -3
list.from_title <= 12
list.unit_runs <= 6.8 8 -2
list.linked <= 0.038 -7 4
list.markup_weight <= -7 -5 -1
list.parents <= 0.14
list.size_share <= 0.42
list.headings_share <= 0.017
list.count_share <= 0.53 -6 1 6 6
list.size_before <= 0.74
list.unit_links <= 5
list.size_before <= 0.11
list.unit_runs <= 2 -8 3 2 -6 -6
list.unit_size <= 18
list.unit_runs <= 0.059 5 -8
list.is_named <= 0
list.size_before <= 0.57
list.mass_share <= 0.003 -5
list.headings_share <= 0.5 2 -2
list.headings_share <= 0 -5 0
list.images <= 0 -3 6
list.unit_mass <= 4.6
list.unit_size <= 56
list.headings_share <= 0.5 -8 3
list.from_title <= 5 -5 5
list.size_before <= 0.57
list.unit_mass <= 230
list.unit_mass <= 47 1 3 -1
list.from_title <= 5 2 -3
list.likeness <= 0.44 -5
list.collection <= 0.86
list.images <= 0
list.repeats_share <= 0.21 1
list.links_before <= 0.09 5 -6
list.links_before <= 0.09 -4 4
list.links_before <= 0.64
list.repeats_share <= 0.21 -5 6 -7
list.size_spread <= 3.9
list.links_before <= 0.64
list.inner_repeats <= 1.9
list.unit_repeats <= 0.94 0
list.links_before <= 0.53 7 -1 -4 -2
list.rank <= 12
list.count <= 150
list.links_before <= 0.85 -4 3 5 6
list.parents <= 0.2
list.size_spread <= 3.9
list.from_title <= 5
list.mass_share <= 0.008 -3 7
list.links_before <= 0.85
list.unit_size <= 56 -2 4
list.headings_share <= 0.017 -8 4 -2
list.mass_share <= 0.008 -6 -1
list.unit_mass <= 4.6
list.headings_share <= 0 -6 2
list.rank <= 12
list.is_named <= 0
list.mean <= 0.77 -1
list.count <= 8 -3 5
list.mean <= 0.4 -2 6
list.count <= 4 -3 8
list.unit_mass <= 4.6
list.unit_headings <= 0.025 -6
list.markup_weight <= -48 -4 5
list.listing <= 0.18
list.links_share <= 0.075 -3
list.unit_repeats <= 0.33 5 -1
list.links_share <= 0.075 5
list.unit_runs <= 2.3 -3 2
list.unit_mass <= 1.9 -5
list.rank <= 12
list.size_share <= 0.42
list.headings_share <= 0 -2
list.headings_before <= 0.33
list.links_share <= 0.036 7 1
list.count <= 5 -8 3 2
list.headings_before <= 0.33 7 -3
list.unit_links <= 2.3
list.linked <= 0.2
list.collection <= 0.86 0 -6
list.unit_size <= 32
list.parents <= 0.071 5 -3
list.from_title <= 1 0 5
list.parents <= 0.2
list.images <= 1 2 -3 -5
list.likeness <= 0.78
list.unit_mass <= 47 -4 0
list.prices_share <= 0.5
list.size_before <= 0.19
list.size_before <= 0.11
list.unit_mass <= 23 -4
list.size_spread <= 6.5 5 -3 5 -1
list.mass_before <= 0.25 1 8
list.markup_weight <= -7
list.unit_headings <= 0.025
list.count_share <= 0.53
list.repeats_share <= 0.65 -7 2
list.parents <= 0.14 5 -3 1
list.unit_size <= 240
list.unit_runs <= 1
list.repeats_share <= 0.071 1 -6 4 -2
list.links_before <= 0.21
list.unit_runs <= 1 -6
list.size_spread <= 6.5
list.unit_headings <= 1 4 -3 -4
list.listing <= 0.18
list.mass_before <= 0.02 4
list.links_before <= 0.85
list.parents <= 0.14 2 -3 -5 2
list.likeness <= 0.44 -3
list.unit_size <= 18 -3
list.markup_weight <= 13
list.markup_weight <= -7
list.size_before <= 0.042 -5
list.density <= 0.78 4 0
list.size_before <= 0.57
list.rank <= 4 2 7 -2 -2
list.unit_links <= 2.3
list.collection <= 0.86
list.unit_runs <= 1
list.headings_before <= 0.091
list.size_before <= 0.11 -3 6 -2 3
list.headings_before <= 0.55
list.size_spread <= 1.4 3 -6 3
list.unit_runs <= 2.3 -7 -1
list.unit_links <= 2.3
list.linked <= 0.2
list.rank <= 5 0 -5
list.likeness <= 0.44 -3
list.unit_size <= 32 -1 4
list.rank <= 0
list.size_spread <= 3.9 4 -3
list.unit_headings <= 0.025 -5 -1
list.prices_before <= 0.98
list.mass_before <= 0.25
list.prices_before <= 0
list.size_spread <= 3.9
list.inner_repeats <= 1.9 3 -3 -2 -4
list.listing <= 0.019 -3
list.images <= 1.7 5 -3
list.listing <= 0.006 2 -7
list.prices_before <= 0.98
list.mass_before <= 0.25
list.unit_mass <= 47
list.size_before <= 0.19
list.size_before <= 0.11 -4 4 -4 1
list.unit_mass <= 110
list.collection <= 0.58 5
list.rank <= 1 5 -7 -4 -5
"""

# The F1 to expect of a selection; selection.py.
QUALITY_TREES = """
result.f1 <= 0.85
result.f1 <= 0.75
result.f1 <= 0.39 57 82 95
result.f1 <= 0.93 105 113
result.doubt <= 0.14
result.precision <= 0.92 3 8
page.mass <= 150 -45
result.doubt <= 0.32 -4 -11
result.precision <= 0.85
result.variety <= 0.63
type.article <= 0 -13 -3 -11
result.precision <= 0.92 2 8
result.threshold <= 0.49
type.product <= 0.009
type.listing <= 0.055
page.size <= 18000 3 -3 -6 -7 6
result.precision <= 0.9
result.doubt <= 0.21
type.product <= 0.009 2 -4
result.holes <= 1.7 -4 -13 6
result.f1 <= 0.93
page.prices <= 99
result.variety <= 0.69 -1 -6 -16
result.wording <= 19 0 7
result.precision <= 0.92
page.mass <= 150 -12
type.documentation <= 0.11
result.holes <= 0.2 0 -4 5 6
result.threshold <= 0.49
result.threshold <= 0.24 -12
type.collection <= 0.03
result.recall <= 0.95 -2 3 -4 4
result.doubt <= 0.056
result.doubt <= 0.014 -16 6
result.described <= 0 3
result.described <= 0.58 -4 0
result.threshold <= 0.52
type.collection <= 0.005 1
result.variety <= 0.69 -1
result.recall <= 0.97 -4 -18 5
type.article <= 0.83
page.prices <= 0
type.collection <= 0.005 2 -1 -2
result.holes <= 0.04 4 0
result.f1 <= 0.97
page.prices <= 99
result.f1 <= 0.85 -1 1 -7
page.title_match <= 0 -11 6
result.doubt <= 0.056
type.product <= 0.03 4 -15
page.mass <= 150 -6
type.article <= 0 -3 0
result.described <= 0
result.f1 <= 0.75 -2 5
result.threshold <= 0.53
result.described <= 0.58 -2 0 6
result.threshold <= 0.24 -6
result.described <= 0 3
result.threshold <= 0.53
result.variety <= 0.46 -3 0 5
page.main_mean <= 0.87
type.documentation <= 0.99 0
page.mean <= 0.78 8 -8
type.collection <= 0.03 3 -2
result.described <= 0
result.f1 <= 0.85
page.best_guess <= 0.93 1 -6 5
result.described <= 0.58 -1 0
page.size <= 640 -8
page.size <= 26000 1
page.has_lead <= 0 0
type.service <= 0.005 -12 1
result.variety <= 0.69 0
result.recall <= 0.99
page.size <= 14000 0 -9
result.threshold <= 0.37 -22 8
result.holes <= 1.7
result.precision <= 0.94
result.described <= 0 2 0
result.precision <= 0.99 3 -18 -5
page.size <= 26000 0
type.service <= 0.001 -5
page.confidence <= 0.85 2
type.listing <= 0.012 0 -15
result.wording <= 25
result.variety <= 0.63 0
result.described <= 0.58 -3 1
type.listing <= 0 -7 3
result.variety <= 0.46
type.service <= 0.11
result.threshold <= 0.4 1
page.mass <= 6200 0 -11 -9 0
page.prices <= 99
page.main_mean <= 0.66
page.mass <= 8500 0 -6
page.mass <= 49000 1 -14 -5
type.discussion <= 0.052
page.mass <= 49000 0 -8
page.mass <= 8500 -1
type.documentation <= 0.003 -8 3
result.holes <= 0
result.variety <= 0.56 5
type.discussion <= 0.013 2
page.title_match <= 1 -9 -1 0
"""
