"""The trained words and numbers. `python -m tools.train` writes this file.

A weight of 16 multiplies the odds by e. In a tree, each test is followed by its yes and then its
no, and the leaves that are reached add up to a weight.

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
-11 ad ads advert advertisement advertising ajax anzeige bar breadcrumbs carousel comentarios
-11 commentaires commenti consent contrast cookies edit gdpr kommentare legal mini navbar
-11 navfooter navheader pager panels publicidad publicité review sponsor sponsored ssr subnav
-11 three viewport visual werbung
-10 <figure <li <tbody asset bbcodeblock comment embed expandcontent floating form invisible
-10 loading mega other picker popover rendered sans sidebar
 -9 actions alert alertdialog byline contentinner dropdown english hide lighter person rail
 -9 signup stream subscribe timeline trending
 -8 <div bbb bfc commentlist cookie copyright cta disclosure filter gray grey initialized inside
 -8 latest member nav notice overlay pagination profile promo recent recommended result social
 -8 tree twitter
 -7 aspect ast bubble checkbox clamp click common condition cost delay describedby eight
 -7 elements four from headline hidden image lab lazy marketing multi newsletter non plan
 -7 resources spy tooltip withsidebar wpb
 -6 <details about access agent alt api bag bdc below box breaker button channel collections
 -6 cont contact disabled div document embedded event expandable expanded faqs figure fit fixed
 -6 flo grow header hero hid infobox ipsclearfix length like links login manual neue outline
 -6 pages pairs php privacy productlist prompt recirc recommend rss scroller shape sharing
 -6 shipping sidebars source square styling tabcontent tags textwidget userextras vcard views
 -6 wedding
 -5 attachment bed bottom breadcrumb business buttons caption comm contentapp contentclass
 -5 context credit demo discussion email fade feedback groups guides hot https img ipslist
 -5 ipsquote itemtype justified lede line margins mobile next ons optanongroupid parentid path
 -5 pointer policy posts preference prev query red rem respond scrollbar service settings share
 -5 sports stretch tabbed tablet test tpl videos widget zone
 -4 action alignfull animate astro attributes cache classic close compare controller currency
 -4 elemento end experiencefragment faq global key label light mode none one onetrust otpccenter
 -4 outer pattern rating ref replies sdk serif status sticky store system tight title transform
 -4 transition usa visible
 -3 <td <tr archive area black card clear component data display fold for front horizontal info
 -3 jsx meta more normal offset options panel primary print published region regular server
 -3 shopify single slide small track tracking ultra upper var width
 -2 accordion blocks gap href inline list location module news nowrap odd prod show shrink site
 -2 tabindex wrapper
 -1 article auto background block class clearfix even flex item publish thread view
  1 <section border columns commentapp contentwrapper description flow fluid full legacy page
  1 quickedittarget rounded story style text type
  2 <blockquote admonition atf callout children cpost custom grid ipscomment layout main middle
  2 note org pagecontent product reset richtext tablist tip tweet warning web wrap
  3 <a <ol and articlecontent best body calc com css dir elementor family feature field group
  3 intro ipscolumn items mainarea maincontent padding para position rich section size slides
  3 table thumbnail topic translate true user wprm
  4 <main accepted aem can chapter con content cra drawer gridrow heading headings hour
  4 labelledby left open overflow parent populated post redesign responsive root scroll semibold
  4 servings start synopsis testid theme url vertical weight with
  5 <article animated animation apple articles award base blo both category cdc cellpadding
  5 change clr commentcontent contentwrap dce drop duration events featured features feed
  5 generic guide hfeed homepage inset instruction itemprop justify letter listing logged magic
  5 mainbar maincontentofpage markup muted node pad postid same shadow shared silver sitecontent
  5 spacing sqsp tech tiles trail
  6 <h5 <table basis boxed busy cards cms comp customize deg doc down elcomment elpostfeed
  6 episode general how ingredient insurance jpg labe level lightbox link listinline
  6 messagecontent mntl moderation only palette phone preview python rows sec short slate splide
  6 striped suffix tabs two usercontent wall wysiwyg
  7 aos basic bordered commentfeed cos dark dynamic entry fba include master null paragraph read
  7 remaining results search shop styles submission tax tile works wpheader
  8 aad ace art borders case centered cooked directory home instructions numbers owner package
  8 products property recipes return rte summary switch toc today ugc
  9 articlebody awards bold cats contents genesis interior landing ltr prose snippet translation
  9 uuid writing
 10 <h4 book boundary browse cellspacing clickable closed details lists message postcontent
 10 professional step toggle
 11 bodywrapper contentcontainer long markdown messagelist routine span truncate
 12 <ul condensed river vert
 13 <h3 <pre discussionforumposting ordered
 14 <p
 15 ingredients pdp
 17 valign
 18 <dt
 19 <h2 sect
 22 recipe
"""

# The same for a run's words, last sign (#.) and shape (#size:links).
TEXT_CLUES = """
-58 #14:3
-48 #13:3
-44 #1:3
-33 #11:3
-31 #2:3
-30 #10:3
-29 #8:3 #9:3
-28 #4:2 cookies
-27 #1:0 #7:3
-26 ©
-24 #6:3
-21 #3:3 artikel
-20 #12:3 #4:3
-19 #4:1 #5:3 bild sie
-16 #4:0 #5:2 #6:2 posts
-15 #5:1 #7:2 forum import latest sign
-14 #11:2 content div news newsletter sorry
-13 #> advertisement copyright share shipping site subscribe zum
-12 #3:0 beitrag compare founder gov government products related servi stories table teilen
-11 aktuelle comment cookie email follow kommentar kommentare log therapy user yoga
-10 #9:2 #️ beiträge cart costs dieser disclosure loading matt mehr sales story subject terms
-10 thema unsere writer
 -9 #… #→ adobe ago bell bin coach comments december dich disclaimer galaxy get guides
 -9 independent join links person reply rights themen topics unlimited
 -8 #5:0 #8:2 account agree anything articles blog broad english joined lifetime login md menu
 -8 movies personal purchase questions recommend reviewed sell short src te tim views
 -7 #’ auch author bei card contact cybersecurity dedicated events everything featured img
 -7 könnte lesen llc member min nachrichten now page post product register replies skip style
 -7 tags website wish written zu
 -6 #6:1 add article bank com ensure free hier home https learn let non our please politics
 -6 senior standard stay su us want
 -5 #10:2 #7:1 #] average b by community discover en explore facebook find great help me mit
 -5 more note policy re receive store thanks updated we world
 -4 #2:0 co information looking open orders popular read save search
 -3 #5 #6:0 #o 00 0000 about am d do privacy shop this
 -2 and is on top you your
 -1 s to
  1 in of
  2 #s #y at the
  3 #g #m 0 000 but if use what
  4 #! et g it not one so t time why
  5 #k #z after ai black can cloud der dolor hat he once technology than type when which white
  5 year —
  6 #/ #8:1 according building die game h hi incididunt iphone it’s key know labore level march
  6 mo mod number performance sich tempor that they understand understanding visit wird
  7 #) $0 $00 analytics another bar beginner cover custom equipment february however jul
  7 language large mid package photo red series sets setting tax tested there try upon very vor
  7 wide wireless x
  8 #8:0 #? $000 00k built develop don’t easy ergonomic generation git hotel int internet iron
  8 length look maker manufacturer meditation monitor problem programming then v0 water we’ve
  8 workflow
  9 #L $ cast conference development fit gaming item leather light lightweight local met moving
  9 node smartphone specified
 10 #¶ air automatic define introduction self taken trade
 11 #11:0 #“ crm pot ut
 12 #. #: #D chicken run said
 13 #" individual seo
 14 #9:0 rental
 15 #10:1
 16 #10:0 #13:0 #9:1
 17 #12:0 json
 19 #”
 22 #。
"""

# How much each clue speaks for each page type.
TYPE_CLUES = """
article collection discussion documentation listing product service
-18 0 0 0 0 0 21 /services
-18 15 0 15 0 0 0 /guide
-15 0 0 42 0 0 0 /docs
-12 0 36 0 0 0 0 /forum
-12 24 18 0 -18 0 0 /topic
-9 0 -9 0 0 51 0 @product
-9 0 0 -6 -6 0 0 @breadcrumblist
-9 0 0 0 0 0 9 ^professional
-9 0 0 60 0 0 0 ~manual
-9 0 30 0 0 0 0 @discussionforumposting @qapage
-6 0 0 0 -3 3 3 #images4
-6 0 0 0 0 0 -6 +category
-6 0 0 0 0 0 0 +cases +ge +level +really >nav
-6 0 0 0 0 0 3 !register +support
-6 0 0 0 0 6 0 +description
-6 0 0 0 3 0 -3 >style
-6 0 0 0 3 0 0 >theme
-6 0 0 0 6 0 0 +program
-6 0 0 6 0 0 0 +create
-6 0 0 9 0 0 0 +page
-6 0 3 0 3 0 -3 >id
-6 0 3 3 -6 0 3 +you
-6 0 6 -9 3 0 6 -home
-6 0 6 0 0 0 0 +discussion >message
-6 0 9 0 0 0 0 +forum
-6 3 0 0 0 -3 0 !all
-6 6 -6 -6 0 6 3 #prices0
-6 6 0 0 0 -6 -6 #next_page0
-3 -6 0 0 0 6 3 #styles4
-3 -6 3 0 0 0 0 +i
-3 -3 0 -6 3 0 0 >container
-3 -3 0 0 -3 3 0 #styles3
-3 -3 0 0 0 9 0 >name
-3 -3 3 6 0 0 0 +this
-3 0 -9 0 6 6 9 @website
-3 0 -3 0 3 -3 0 #linked_headings2
-3 0 -3 3 0 0 -6 #slug0
-3 0 0 0 -6 3 0 >role
-3 0 0 0 -3 0 6 #plain_headings2
-3 0 0 0 0 0 0 !show #length5 +build +tr +which +year +yes >color >layout >row >sm
-3 0 0 0 0 0 3 !skip +from
-3 0 0 0 0 0 6 +register
-3 0 0 0 3 0 -3 +0
-3 0 0 0 6 -3 0 #plain_headings0
-3 0 0 0 6 0 0 !× #links5
-3 0 0 3 -3 3 3 #styles2
-3 0 0 3 0 -3 0 +a
-3 0 0 3 0 0 0 +se +to
-3 0 0 6 0 0 0 +options
-3 0 3 0 0 0 -6 +there
-3 0 3 0 0 0 0 #named2
-3 0 6 0 0 0 0 #dated0 +· >min
-3 0 6 6 0 0 0 #code_spans0
-3 3 -3 0 0 -3 0 >page
-3 3 -3 3 -3 3 3 #headings0
-3 3 0 -3 3 0 -3 #headlines1
-3 3 0 0 0 -6 3 !home
-3 3 0 0 0 0 0 +help
-3 3 0 0 3 -3 0 #links2
-3 3 0 0 3 0 3 #series3
-3 3 0 3 3 0 -3 #links3
-3 3 3 0 3 0 0 >class
-3 6 -3 0 0 0 0 #prices1
-3 6 -3 0 3 3 -3 #prices2
-3 9 0 0 -6 9 -3 >product
-3 9 6 0 -6 0 0 !new
0 -15 0 0 15 0 0 /fitness
0 -12 0 0 0 9 0 /us
0 -9 0 -6 -12 6 3 #title_size2
0 -9 0 0 -6 6 6 @imageobject
0 -6 0 0 0 0 0 !you +easy +full >detail
0 -6 0 0 0 0 6 !contact
0 -6 0 0 0 6 0 +details
0 -6 0 0 6 0 0 !ai +m
0 -6 3 0 -3 0 0 #title_size1
0 -6 6 0 0 6 0 !0
0 -3 -3 -3 0 3 0 #title_words1
0 -3 -3 0 0 0 3 #length1
0 -3 -3 3 3 -3 3 +and
0 -3 0 -6 3 0 3 #images0
0 -3 0 -3 0 3 0 +c
0 -3 0 0 0 -3 0 #size3
0 -3 0 0 0 0 0 !how #length0 #size4 >default >has >label
0 -3 0 0 0 0 3 +take
0 -3 0 0 0 3 3 #plain_headings5
0 -3 0 0 3 0 0 #untemplated4 >border
0 -3 0 0 3 0 3 +for
0 -3 0 0 3 3 0 >data
0 -3 0 0 6 0 -3 +read
0 -3 0 0 6 0 0 !cookie
0 -3 0 6 0 0 0 ><h3
0 -3 6 0 9 -6 0 +by
0 0 -12 -15 -6 9 3 /www
0 0 -9 0 0 0 0 +of
0 0 -6 0 0 0 0 >h
0 0 -6 0 0 0 3 #headings2
0 0 -6 0 0 0 6 +your
0 0 -3 0 -3 -3 0 #size2
0 0 -3 0 0 0 -3 +more
0 0 -3 0 0 0 0 >singular
0 0 -3 0 3 -3 3 +the
0 0 -3 0 6 0 6 +us
0 0 -3 3 3 0 0 #headings3
0 0 0 -3 -3 -3 3 #linked_headings0
0 0 0 -3 -3 0 -3 #title_size0
0 0 0 -3 -3 0 3 !00
0 0 0 -3 0 0 0 +b
0 0 0 -3 0 0 3 +about +one
0 0 0 -3 0 6 0 +000
0 0 0 -3 3 0 3 ><main
0 0 0 -3 3 3 -3 +all
0 0 0 0 -12 0 0 @sitenavigationelement
0 0 0 0 -9 6 0 !learn
0 0 0 0 -6 -6 3 ><header
0 0 0 0 -6 0 0 !in !phone #paragraphs1 +h +here +just >clearfix >position >r >template
0 0 0 0 -6 0 3 !email ^to
0 0 0 0 -6 0 6 +save
0 0 0 0 -6 3 0 !00% +web
0 0 0 0 -3 -3 0 #paragraphs3 >grid
0 0 0 0 -3 0 -3 #prose2 >max
0 0 0 0 -3 0 0 !go !next +co +he +it >y
0 0 0 0 -3 0 3 +how >e
0 0 0 0 -3 0 6 !select
0 0 0 0 -3 3 0 !no >m
0 0 0 0 0 -9 0 ^for
0 0 0 0 0 -6 0 ^the
0 0 0 0 0 -6 6 !resources
0 0 0 0 0 -3 -9 #headlines2
0 0 0 0 0 0 -6 +me +not +used
0 0 0 0 0 0 -3 #paragraphs2 +made +x >content >group >itemtype >width
0 0 0 0 0 0 3 !build !careers !explore !find !personal +analytics +be +building
0 0 0 0 0 0 3 +course +faqs +find +home +need +o +sales +security +team +value +works
0 0 0 0 0 0 3 >align >background >banner >center >image >js >mode >wp
0 0 0 0 0 0 6 !business !call !download !frequently !pricing !schedule !try +apply
0 0 0 0 0 0 6 +call +contact +customers +information +management +or +plan +planning
0 0 0 0 0 0 6 +real +trusted +who +you’ll >a >accordion >left ^and ^insurance
0 0 0 0 0 0 6 ^services
0 0 0 0 0 0 9 +ai +business +marketing +services -repair -retirement /tools
0 0 0 0 0 0 9 @creativework @wpheader ^repair ^retirement
0 0 0 0 0 0 12 ^ai
0 0 0 0 0 3 -6 +latest
0 0 0 0 0 3 -3 +available
0 0 0 0 0 3 0 !0% !advanced !available !description !features !free !s #title_words4
0 0 0 0 0 3 0 +better +item >bottom >large >margin >s
0 0 0 0 0 3 3 !see #plain_headings4
0 0 0 0 0 6 -3 #slug3 +add
0 0 0 0 0 6 0 !add !buy !item !product !reviews +buy +play +product +related +shipping
0 0 0 0 0 6 0 +write >description >feature >right >size >t ^de ^wireless
0 0 0 0 0 6 3 +do
0 0 0 0 0 9 0 @offer
0 0 0 0 0 18 -9 /products
0 0 0 0 0 33 0 /product
0 0 0 0 3 -3 0 #series1 #series4
0 0 0 0 3 0 -3 #size1 +these >wrapper
0 0 0 0 3 0 0 !latest !reject !search #dated3 #images5 #series5 #size5 #styles0 +blog
0 0 0 0 3 0 0 +field +looking +machine +science +software +subscribe +using +× ><body
0 0 0 0 3 0 0 ><form ><li >action >columns >f >https >mt >parent >tabindex
0 0 0 0 3 0 3 #headings4 >inner
0 0 0 0 3 3 -3 !more
0 0 0 0 6 0 -6 !subscribe +size
0 0 0 0 6 0 -3 !privacy
0 0 0 0 6 0 0 !for !help !loading !save !the +discover +double +february +inc +la
0 0 0 0 6 0 0 +learning +listen +local +mar +offers +park +programs +rec +social
0 0 0 0 6 0 0 +stack +was +week >headline >list >method >search ^fitness ^learning
0 0 0 0 9 0 -6 ^s
0 0 0 0 9 0 0 !a +s -news /categories @organization ^machine
0 0 0 0 9 0 3 +free
0 0 0 0 12 -12 0 @itemlist
0 0 0 0 12 0 0 ^news ^science
0 0 0 3 0 0 0 #code1 #code2 #code_spans4 #code_spans6 #size6 +table +user
0 0 0 3 0 3 -3 +use
0 0 0 3 3 0 0 +data
0 0 0 6 -3 0 0 +when
0 0 0 6 0 0 -3 +guide
0 0 0 6 0 0 0 !overview #code0 #code_spans1 #code_spans2 #code_spans3 #code_spans5
0 0 0 6 0 0 0 #prose6 +many +note +overview +provides +run +top +types >xl
0 0 0 6 0 3 0 >none
0 0 0 6 9 0 0 /en
0 0 0 9 0 0 0 -ch
0 0 0 18 -6 6 0 -html
0 0 0 27 0 0 0 /doc
0 0 3 -3 0 0 -3 #images2
0 0 3 -3 3 3 -6 +00
0 0 3 0 -6 0 0 +like
0 0 3 0 0 -3 -3 #series0
0 0 3 0 0 0 -3 #prose0
0 0 3 0 0 0 0 !分享 #named0 #named1 +don +edited +questions +topic >px
0 0 3 0 6 0 0 ><h1
0 0 3 3 3 0 0 >body
0 0 3 6 -6 0 -3 +that
0 0 6 -3 0 0 0 +re
0 0 6 0 -3 3 0 !000
0 0 6 0 0 0 -9 ^is
0 0 6 0 0 0 -3 >height
0 0 6 0 0 0 0 !关注 !评论 #dated1 #dated2 +ago +am +answer +answers +follow +hi +https
0 0 6 0 0 0 0 +may +member +please +post +posts +question +replies +reply +分享 -for -is
0 0 6 0 0 0 0 -php >answer >box >comment >inline >itemprop >padding >question >start
0 0 6 0 0 0 6 ^you
0 0 9 -3 0 0 0 >post
0 0 9 0 -6 0 0 ^a
0 0 9 0 0 0 0 -the @comment @interactioncounter
0 0 12 0 0 0 0 /detail
0 0 12 0 6 0 6 @question
0 0 15 0 0 0 0 /community /d
0 0 21 0 0 0 0 /t
0 0 30 0 0 0 0 -showthread -thread -viewtopic /bbs /comments /discussion /discussions
0 0 30 0 0 0 0 /forums /question /questions /thread /threads
0 3 -3 0 -3 0 0 #plain_headings1
0 3 -3 0 -3 6 0 >aria
0 3 -3 0 3 -3 0 +an
0 3 -3 3 0 0 6 #headings1
0 3 0 -3 0 -3 -3 #sureness0
0 3 0 -3 0 3 -3 #images3
0 3 0 0 0 -3 0 #styles1 #title_words0
0 3 0 0 0 0 -3 #series2
0 3 0 0 0 0 0 !cancel !featured !price !remove !your #prices5 +best +cart +de +extra
0 3 0 0 0 0 0 +great +n +out +right +show +sign +up ><p >medium
0 3 0 0 0 3 0 !view +features
0 3 0 0 0 3 3 +with
0 3 0 0 0 6 0 +$00
0 3 0 0 3 0 0 +view
0 3 0 0 6 0 0 >category
0 3 3 0 0 -3 0 ><div
0 6 -3 0 9 -6 -3 #headlines4
0 6 0 -9 0 0 6 @webpage
0 6 0 -6 0 0 0 +my
0 6 0 -6 0 0 3 +our
0 6 0 -3 -3 0 0 >col
0 6 0 0 -6 0 -6 +power
0 6 0 0 -3 0 0 !continue +video
0 6 0 0 0 0 0 !$000 !best !close !showing #prices3 #prices4 +choose +items +ll +men
0 6 0 0 0 0 0 +offer +stock +v +wireless +women
0 6 0 0 6 -6 0 #linked_headings4 +sort
0 6 0 0 6 -3 -3 #links4
0 6 0 0 6 0 0 !sort
0 9 0 -6 0 3 -6 +new
0 9 0 0 0 0 -3 +products
0 9 0 0 0 0 0 +accessories +brands >products
0 12 0 0 0 -9 0 @group
0 15 0 0 -6 3 -3 !shop
0 15 0 0 0 0 -9 /c
0 15 0 0 0 0 -6 +shop
0 15 0 0 0 0 0 /browse
0 15 0 0 9 0 0 /category
0 18 0 0 0 0 0 /collections @collectionpage
3 -6 0 0 0 0 0 >type
3 -6 3 0 0 0 3 #prose1
3 -3 -3 3 -9 0 0 #sureness5
3 -3 -3 3 -6 0 3 #sureness4
3 -3 -3 3 0 0 0 #untemplated3
3 -3 0 0 0 -3 0 #length2 #sureness2
3 -3 0 0 0 0 0 !related
3 -3 0 0 3 0 0 +have +key
3 -3 0 3 0 -3 0 #sureness3
3 -3 0 3 0 0 -6 +is
3 -3 0 3 0 0 0 +in
3 0 -6 0 0 0 6 ><section
3 0 -6 0 3 0 0 #linked_headings3
3 0 -3 0 -6 0 3 #paragraphs0
3 0 0 -6 0 0 -3 #title_words3
3 0 0 -3 3 -3 -3 #headlines0
3 0 0 0 -6 -6 3 >text
3 0 0 0 -3 -3 3 #paragraphs4 #untemplated2
3 0 0 0 -3 0 0 !0000 +so
3 0 0 0 -3 0 3 >hero
3 0 0 0 -3 3 3 >main
3 0 0 0 0 0 0 !ingredients !start !what #linked_headings1 #size0 +content +day
3 0 0 0 0 0 0 +december +first +für +g +if +ist +learn +recipe +share +von +while
3 0 0 0 0 0 0 +will +© ><tbody ><td ><tr >custom
3 0 0 0 0 0 6 !get +get
3 0 0 0 0 3 -3 #slug1
3 0 0 0 0 6 0 #title_size3 >title
3 0 0 0 3 -3 0 +what
3 0 0 0 3 0 -6 +on +t
3 0 0 0 3 0 -3 #sureness1
3 0 0 0 3 0 3 #length3 +at
3 0 0 0 6 0 0 !top +tips
3 0 0 3 -3 0 3 #links0
3 0 0 3 0 -3 0 #links1
3 0 0 6 0 0 -6 +also
3 0 3 0 0 0 0 +are
3 0 6 -3 3 0 0 #images1
3 3 0 0 -6 0 3 #plain_headings3
3 3 0 0 0 0 0 +most
3 3 0 3 0 0 0 #untemplated1
3 6 0 -3 0 0 0 >c
3 6 0 0 -6 0 -3 #prose3
3 6 0 0 0 -6 0 >header
3 6 0 0 9 0 -3 #headlines3
6 -6 0 0 -3 3 3 #title_words2
6 -3 6 0 0 0 -3 !share
6 0 0 -6 0 -6 6 +we
6 0 0 0 0 -6 0 ^best
6 0 0 0 0 0 -9 ^guide
6 0 0 0 0 0 -6 #prose5 +name
6 0 0 0 0 0 -3 +it’s +p
6 0 0 0 0 0 0 !about !by !why !written #prose4 +american +cons +das +den +der +die
6 0 0 0 0 0 0 +ein +email +ingredients +mit +nutrition +published +sit >recipe
6 0 0 0 0 0 0 >standard ^how ^top
6 0 0 0 3 -3 0 >md
6 0 6 -6 -3 0 0 +0000
6 0 6 0 0 0 0 ^in
6 0 9 0 0 0 0 -to
9 -9 6 0 0 6 -6 #slug2
9 -6 6 0 0 0 -3 #date0
9 0 0 0 0 0 -3 >article
9 0 0 0 0 0 0 /a /post >format
9 0 3 0 3 0 -3 ><article
9 0 9 0 0 -6 -6 #author0
9 0 9 0 0 0 0 @person
9 0 12 0 0 0 0 @listitem
12 0 0 0 0 0 0 /and
12 0 0 0 0 0 9 /pages
12 0 0 0 6 0 0 @blogposting
15 0 0 0 0 0 0 /article /articles
15 0 0 0 0 12 0 /p
18 0 -12 0 0 0 0 /news
18 0 0 0 0 0 0 /resources
21 -6 0 9 9 0 0 @article
24 0 -9 0 0 0 0 @newsarticle
30 0 0 0 0 0 -12 /blog
60 0 0 0 0 0 0 @recipe
"""

# Whether a run is content. The features are in scoring.py.
CONTENT_TREES = """
11
slot.mass_share <= 0.11
run.next <= 0.44
run.mass_from_title <= 0.65
slot.mass_share <= 0.019 -8 -3 -10
run.previous <= 0.61
slot.mass_share <= 0.019 -6 -2
slot.repeated <= 0.003 2 -2
slot.from_title <= 19
group.linked <= 0.23
page.main_mean <= 0.69 2 5 -1
run.previous <= 0.45
run.mass_before <= 0.56 -1 -5
run.first_copy <= -1 2 -3
run.guess <= 0.71
run.guess <= 0.33
fork.run_size <= 34 -3 -7
run.mass_before <= 0.69
run.guess <= 0.51 -3 -1
type.collection <= 0.009 -6 -2
group.size_share <= 0.053
run.first_copy <= -1
run.mass_before <= 0.8 2 -1 -3
run.first_copy <= -1
run.guess <= 0.86 2
page.mass <= 48000
run.junk_from_title <= 0.36 5 2 -1 -1
group.mean <= 0.69
type.article <= 0.66
group.mean <= 0.52
slot.per_unit <= -1 -4
page.best_guess <= 0.83 0 -2 0
slot.has_lead <= 0
group.size_share <= 0.34 -6 -1 2
run.markup_below_best <= -24
slot.size_share <= 0.17 -3 1
slot.from_title <= 19
run.size <= 100
slot.runs <= 1 -1 2 4
group.mean <= 0.85 0 2
run.guess <= 0.71
type.article <= 0.66
run.guess <= 0.33
fork.size_share <= 0.4 -1 -3
run.from_title <= 52 0 -1
slot.mean <= 0.47 -5
slot.density <= 0.63 0 -3
group.mass_share <= 0.62
run.mass_before <= 0.56
run.guess <= 0.86 1 3
slot.mean <= 0.94
slot.per_unit <= 1 -2 1 2
run.from_title <= 77 4 1
slot.mean <= 0.67
page.main_mean <= 0.69
slot.mean <= 0.18 -3
slot.from_title <= 11 0 -1
slot.mean <= 0.47 -4 -1
slot.from_title <= 19
run.guess <= 0.86
run.wording <= -11 -1
slot.runs <= 1 -1 2
run.first_copy <= -1 3 -1
run.first_copy <= -1
run.mass_before <= 0.8
group.linked <= 0.23 2 -2 -1 -3
run.guess <= 0.86
run.mass_before <= 0.8
run.guess <= 0.33
type.article <= 0.086 -1 -3
run.first_copy <= -1
run.previous <= 0.17 -1
page.has_lead <= 0 1
slot.has_lead <= 0 -1 2 -2
type.article <= 0.086 -1 -4
run.from_title <= 52
group.mass_share <= 0.15 1
group.mean <= 0.34 -1 3
run.first_copy <= -1 1 -2
slot.mean <= 0.67
type.article <= 0.66
type.discussion <= 0.088
type.documentation <= 0.04
fork.size_share <= 0.92
fork.mean <= 0.33 1 0 -2
run.junk_from_title <= 0.016 -1 3
page.best_guess <= 0.83 0 -3
group.mass_share <= 0.15 -4 -1
group.mass_share <= 0.62
slot.repeated <= 0.4
run.mass_before <= 0.69 2 0 -2
run.from_title <= 130 3 -1
run.guess <= 0.86
run.next <= 0.28
page.main_mean <= 0.59
type.listing <= 0.092
slot.has_lead <= 0 -2 2
slot.runs <= 8 -1 2 -3
page.best_guess <= 0.97
group.linked <= 0.092
run.tag <= 0 0 1
page.main_mean <= 0.45 1 -1 -2
run.from_title <= 52
run.next <= 0.28 0 3
page.mass <= 48000 0 -2
run.guess <= 0.51
type.article <= 0.086
run.first_copy <= -1
slot.per_unit <= -1 -2 1 -2
slot.runs <= 160
type.documentation <= 0.01 -3 -1 1
run.first_copy <= -1
run.next <= 0.44
run.mass_before <= 0.69
slot.runs <= 1 -1 1
type.article <= 0.086 1 -2
group.size_share <= 0.017 0
run.markup_below_best <= -18 1 2 -3
run.previous <= 0.45
run.mass_from_title <= 0.65
run.junk_from_title <= 0.016
fork.size_share <= 0.87 -1
group.mean <= 0.8 -4 0
slot.from_title <= 11 1 0
type.article <= 0.66 -1 -3
run.markup_below_best <= -24 -1
slot.from_title <= 19
run.wording <= -11 0
run.from_title <= 77
group.size_share <= 0.11 1 3 0
run.tag <= 2 0 1
slot.mass_share <= 0.48
run.previous <= 0.29
fork.mass_share <= 0.8 0
slot.runs <= 8 -2 -1
type.documentation <= 0.04
run.next <= 0.76
page.best_guess <= 0.95 0 -2
page.prices <= 21 1 -1 2
run.from_title <= 52
run.wording <= 7 0
type.listing <= 0.092 3 0
slot.size_share <= 0.49 -1
fork.linked <= 0.019 -1 1
run.mass_before <= 0.91
slot.mass_share <= 0.71
run.first_copy <= -1
run.previous <= 0.17
type.article <= 0.66 0 -2
slot.mass_share <= 0.006 -1
run.mass_before <= 0.56
run.mass_from_title <= 0.023 0 1
type.article <= 0.086
page.best_guess <= 0.97 2 -1
group.mean <= 0.85 -2 1 -2
run.wording <= -11 -2 2
page.main_mean <= 0.45 0 -2
slot.mass_share <= 0.006 -2
slot.from_title <= 19
slot.mass_share <= 0.24
run.tag <= 1
fork.mass_share <= 0.8 1 -1
slot.from_title <= 1 -1 2
page.mass <= 48000
type.product <= 0.06
group.linked <= 0.092 2 0 -1 -2
group.linked <= 0.23
page.has_lead <= 0 0
run.markup_above_mean <= 23 -2 1
page.mass <= 1100 1 -2
run.mass_before <= 0.56
run.tag <= 0
slot.mass_share <= 0.24 -1
type.product <= 0.06 2 -1
group.linked <= 0.092
slot.repeated <= 0.4 2 0 0
slot.from_title <= 5 1
type.service <= 0.17
slot.density <= 0.39 0
group.mean <= 0.89
slot.mass_share <= 0.87
fork.run_size <= 50
slot.mass_share <= 0.24 -2 1 -3 1 0 1
slot.has_lead <= 0
page.has_lead <= 0
run.next <= 0.17
slot.per_unit <= 0.62
fork.linked <= 0.057 0 -2
type.article <= 0.94 1 -1
slot.repeated <= 0
slot.density <= 0.97
page.prices <= 100
page.mass <= 48000 2 -1 -1
slot.linked <= 0.036 1
run.size <= 160 -2 1 0
run.markup_above_mean <= 23 -2 0 2
run.mass_before <= 0.91
slot.has_lead <= 0
run.junk_from_title <= 0.016
fork.size_share <= 0.96 0 -3
run.mass_from_title <= 0.27
group.run_size <= 40 0 1
type.documentation <= 0.04
type.service <= 0.023
slot.mean <= 0.94
slot.from_title <= 5 1 -1 2
run.markup_above_mean <= 16 1 -1
slot.mean <= 0.91 2 -1 2
type.article <= 0.086 0 -2
run.next <= 0.76
page.main_mean <= 0.81
page.best_guess <= 0.94
slot.density <= 0.97
type.discussion <= 0.002 1
slot.size_share <= 0.17 -1 1
fork.linked <= 0.26 0 -1
type.service <= 0.006 -1 0
run.guess <= 0.96
fork.linked <= 0.057 0 -2 1
page.mass <= 48000
type.discussion <= 0.016
page.prices <= 100 1 -1 0 -2
run.first_copy <= -1
slot.runs <= 1
type.service <= 0.17
type.documentation <= 0.04 -1 1 1
type.product <= 0.06
type.discussion <= 0.016
run.mass_from_title <= 0.77 1 0
group.mass_share <= 0.15
page.best_guess <= 0.83 1
type.listing <= 0.001 0 -2
run.markup_above_mean <= -4.6 -1 1
type.listing <= 0.022
run.from_title <= 36 0 -2 0 -1
run.guess <= 0.99
type.article <= 0.94
type.discussion <= 0.016
type.product <= 0.06
slot.mean <= 0.91 1 0
slot.from_title <= 8 1 -1
page.best_guess <= 0.83
slot.mass_share <= 0.24 0 2 -1
slot.runs <= 5 -2
fork.linked <= 0.26
page.mass <= 48000
slot.from_title <= 34 1 -1 -2 -2
type.article <= 0.66 0 2
run.first_copy <= -1
slot.has_lead <= 0
page.has_lead <= 0
slot.density <= 0.9
type.product <= 0.06 1 0
fork.linked <= 0.26
run.mass_before <= 0.69 1 0 -1
type.service <= 0.006
fork.mass_share <= 0.99
type.article <= 0.006 1
group.mass_share <= 0.15 -2
run.wording <= 7 -1 1 -2 1 2
slot.runs <= 48 -1 0
run.tag <= 2
run.mass_from_title <= 0.4
run.junk_from_title <= 0.016
fork.linked <= 0.057 1 -1
page.mean <= 0.34 1
slot.repeated <= 0.4
type.collection <= 0.009 1 -1 -1
fork.run_size <= 50 0
slot.mass_share <= 0.71
type.article <= 0.66 -1
run.next <= 0.93 -2 1 0
run.previous <= 0.45 0
type.product <= 0.06 2 0
type.documentation <= 0.04
group.linked <= 0.092
run.linked <= 0
group.mass_share <= 0.62
fork.run_size <= 110
fork.mean <= 0.67 0 1 -1
type.article <= 0.006 -1 1
run.wording <= 20 -2 0
type.article <= 0.66
group.mass_share <= 0.62
slot.mass_share <= 0.24 0 1 -2
run.mass_from_title <= 0.4 0 -2
page.main_mean <= 0.76 2 0
slot.mass_share <= 0.006 -1
slot.repeated <= 0
run.linked <= 0
slot.mass_share <= 0.71
run.size <= 460
fork.linked <= 0.41 1 -1
run.tag <= 2
slot.from_title <= 5 1 -2 1
type.collection <= 0.009 2 0
type.article <= 0.086
group.mass_share <= 0.62 1 -1
run.size <= 160 -2 0
slot.runs <= 160 -1 2
page.mass <= 48000
type.documentation <= 0.04
group.linked <= 0.092
group.mass_share <= 0.98 0 1
page.mean <= 0.34
group.mass_share <= 0.92
page.mass <= 1100 1 0 -2
type.service <= 0.17
group.run_size <= 170 -2 0 1
type.service <= 0.023
page.confidence <= 0.86 3 0
fork.linked <= 0.019 1
fork.mass_share <= 0.99 0 -2 -2
run.tag <= 15
run.tag <= 2
fork.run_size <= 50
run.wording <= -2 0 1
run.mass_before <= 0.43
run.wording <= 15
fork.run_size <= 110 0 -1
slot.linked <= 0 0 2
run.next <= 0.93 -1 0
run.mass_before <= 0.062 -1
run.mass_before <= 0.91
slot.runs <= 29 1
run.markup_above_mean <= 23 0 -2 -1 -2
run.junk_from_title <= 0.016
fork.size_share <= 0.92
slot.from_title <= -61 2 0
run.next <= 0.61 -3 0
run.mass_from_title <= 0.27
group.run_size <= 64 0 1
run.tag <= 2
type.article <= 0.086
slot.repeated <= 0 1 -1
fork.linked <= 0.12
run.from_title <= 36 -1 1
run.markup_above_mean <= 23 -2 0
group.run_size <= 40 -1 1
page.mass <= 48000
slot.runs <= 5
fork.mass_share <= 0.99
page.main_mean <= 0.76 0
run.size <= 160 -1 0
run.previous <= 0.61
fork.linked <= 0.038 0 -2 0
page.prices <= 100
group.run_size <= 210
run.next <= 0.61
fork.mean <= 0.33 1
fork.linked <= 0.12 1 -1 1 0
fork.mean <= 0.47 1 -2 -2
type.product <= 0.06
fork.run_size <= 110
fork.linked <= 0.17
run.from_title <= 25 0 1
type.article <= 0.086
group.size_share <= 0.34
group.linked <= 0.23 0 1 -2 0
group.mass_share <= 0.62
type.product <= 0.004 0 -2
run.wording <= 15
run.tag <= 2 -2 1
run.from_title <= 77 2
group.linked <= 0.027 -2 1 -1
page.title_match <= 1 1
page.mean <= 0.24
fork.mass_share <= 0.93 1 -1
page.title_match <= 2 -1
type.collection <= 0.002
slot.runs <= 5
slot.from_title <= 34 -1 1
page.mass <= 48000
run.wording <= -11 0
type.article <= 0.006 0 1 -2
type.service <= 0.006 -1
run.guess <= 0.71 1
slot.runs <= 29 -1 1
slot.has_lead <= 0
type.documentation <= 0.003
slot.mean <= 0.94
page.best_guess <= 0.97
type.service <= 0.023
slot.per_unit <= 2.3 0 1 1 -1
slot.density <= 0.63 -1 2
type.discussion <= 0.088
run.guess <= 0.86
run.junk_from_title <= 0.016 0 1
slot.per_unit <= -1 0 -1
group.size_share <= 0.11
page.mass <= 4200 0 -2 0 1
run.tag <= 15
run.tag <= 2
page.confidence <= 0.52 1
run.guess <= 0.99
type.article <= 0.94 0
slot.per_unit <= 1
run.guess <= 0.96 -1
page.mean <= 0.67 1 -1
page.title_match <= 2 -1 1
slot.per_unit <= 0.62 1 0
run.previous <= 0.29 0
slot.mass_share <= 0.87
run.guess <= 0.86 1 0 -1 -2
page.main_mean <= 0.81
run.first_copy <= -1
slot.has_lead <= 0
run.guess <= 0.71
type.documentation <= 0.04
type.service <= 0.023 0 1 1
run.size <= 460
run.tag <= 10 0 -1
slot.from_title <= 65 -2 0 1
page.best_guess <= 0.94 -1 0
run.guess <= 0.96
type.documentation <= 0.003 -1 0
type.article <= 0.66 -1 1
slot.size_share <= 0.66
slot.size_share <= 0.32
type.product <= 0.004
type.discussion <= 0.001 1
page.size <= 14000
page.mean <= 0.24 1 -1 1
run.mass_before <= 0.56
page.mean <= 0.59 0
type.article <= 0.66 -1 1
type.listing <= 0.022 -2
type.collection <= 0.009 -1 1
run.tag <= 0
type.discussion <= 0.007 -1 2 -1 1
run.mass_before <= 0.001 -1
slot.from_title <= 5
run.size <= 160
page.confidence <= 0.82 0 -1
run.mass_from_title <= -0.22 -1
page.mass <= 48000
slot.repeated <= 0 2 -1 -1
type.product <= 0.001
fork.run_size <= 50 1 0
fork.run_size <= 110 0
run.tag <= 1
run.mass_from_title <= 0.14 0
page.mean <= 0.8 -2 0 0
group.linked <= 0.73
page.mass <= 48000
slot.size_share <= 0.66
slot.per_unit <= 2.3
slot.size_share <= 0.089 0
slot.from_title <= 34 0
slot.linked <= 0.036 -2 0 1
slot.per_unit <= 2.3 2
fork.run_size <= 130 1 -1 -1
type.collection <= 0.094 -1
page.mass <= 1900
slot.per_unit <= 0.62 -1 2
page.title_match <= 3 1 -1
run.tag <= 15
run.linked <= 0
page.prices <= 100
run.previous <= 0.17
fork.mass_share <= 0.93
fork.mean <= 0.33 1 0
run.mass_before <= 0.56 0 -1 0 -2
slot.density <= 0.9
group.mean <= 0.69
slot.mass_share <= 0.11 0 1
fork.linked <= 0.17 0 -1
slot.mass_share <= 0.71
run.junk_from_title <= 0.016 -2 0 -2 -1
run.tag <= 15
run.linked <= 0
slot.linked <= 0
slot.mass_share <= 0.11 0
page.size <= 9100
slot.repeated <= 0.4 1 -1
run.from_title <= 130
run.tag <= 0 0
run.size <= 160 0 -2 0
fork.linked <= 0.019 -1
fork.size_share <= 0.96 1 0
run.markup_below_best <= -1 0 -1 -1
page.main_mean <= 0.81
run.first_copy <= -1
type.discussion <= 0.016
run.previous <= 0.085 0
run.tag <= 0
slot.repeated <= 0 0 -1
run.markup_above_mean <= 4.5 2 0
type.collection <= 0.001 0
type.listing <= 0.092
run.mass_from_title <= 0.14 0 -2 0 -1
run.junk_from_title <= 0.22
fork.run_size <= 130 0
type.discussion <= 0.003 -1 0 -2
run.junk_from_title <= 0.016
fork.size_share <= 0.96
run.from_title <= -44 2 0
group.mean <= 0.85 -2 1
run.mass_before <= 0.31 1
type.product <= 0.99
type.article <= 0.98
group.mean <= 0.93
slot.from_title <= 5 1
type.product <= 0.001
slot.runs <= 19 1 0 0 -1
page.size <= 11000
run.next <= 0.87 -2 1 0 -1
run.tag <= 15
run.tag <= 2
slot.runs <= 1
type.article <= 0.001 0 -1
page.mass <= 1100
run.markup_below_best <= -24 -1 1
run.tag <= 1 0 -1
type.discussion <= 0.088
run.markup_above_mean <= 16
run.junk_from_title <= 0.016 0
page.best_guess <= 0.98
run.previous <= 0.085 0 2 -1
slot.size_share <= 0.089 0 -1 -1 -1
run.wording <= -19
type.article <= 0.086
slot.size_share <= 0.046 -1
group.size_share <= 0.34 1 -1 -1
run.tag <= 10
run.tag <= 2
run.size <= 1400
page.has_lead <= 0 0
run.from_title <= 52 0 -1
run.previous <= 0.61 0 -2
slot.from_title <= 1
run.guess <= 0.33 1 -1
run.next <= 0.17 0 1 -1
fork.linked <= 0.41
page.confidence <= 0.86
type.discussion <= 0.002
fork.linked <= 0.019
page.mass <= 11000 0 -2
fork.size_share <= 0.73 0
run.tag <= 0 0 2
slot.has_lead <= 0 0 1
page.main_mean <= 0.85 -1
run.wording <= 20 0 1
fork.size_share <= 0.81
run.tag <= 10
slot.mass_share <= 0.11 0 1 -1 -1
type.documentation <= 0.003
group.size_share <= 0.34
group.mean <= 0.93
type.article <= 0.98 0 -1 1
run.linked <= 0
page.best_guess <= 0.95 1
fork.linked <= 0.057 -1 0 -2
type.product <= 0.002
page.has_lead <= 0 2 0
page.mean <= 0.8
page.mean <= 0.59 0
type.article <= 0.66
group.linked <= 0.051 -2 0 0 1
run.size <= 1400
fork.linked <= 0.17 0
fork.size_share <= 0.81
slot.from_title <= 8
group.mass_share <= 0.92 1 -1
type.product <= 0.001 1
run.markup_above_mean <= 33 -1 1
page.main_mean <= 0.59
page.mass <= 1900 -1
slot.from_title <= 19 2
page.best_guess <= 0.89 -1 1
group.mass_share <= 0.15 -2 0
page.main_mean <= 0.59 1 -1
page.prices <= 100
run.size <= 1400
page.size <= 11000 0
type.service <= 0.006
slot.runs <= 19 0
type.discussion <= 0.007
page.size <= 26000
fork.mass_share <= 0.97 0
group.mean <= 0.93 2 -1 -1 -2
type.product <= 0.06
slot.runs <= 8 0 2 0
type.discussion <= 0.002 -2 0
fork.mean <= 0.47 1 -1
run.tag <= 15
type.product <= 0.99
run.mass_before <= 0.001 -1
fork.linked <= 0 1
page.main_mean <= 0.92
slot.runs <= 160
slot.mass_share <= 0.11 0
slot.linked <= 0
slot.per_unit <= 0.62
page.mean <= 0.74 1 -2 -1 0 1
type.documentation <= 0.01
run.wording <= 15 -1 1 -1
run.junk_from_title <= 0.14 0 -1 -1
run.markup_below_best <= -66 -1
group.linked <= 0.73
slot.repeated <= 0.4
run.junk_from_title <= 0.041 0
run.guess <= 0.71 1
slot.mean <= 0.8 0
run.markup_below_best <= -5
page.mass <= 48000 1 -1
fork.mean <= 0.74 0
run.markup_above_mean <= 7.8 0
fork.run_size <= 84 0 -2
type.documentation <= 0.003
page.mean <= 0.24 0 -1 0 0
page.prices <= 100
run.from_title <= 130
run.mass_before <= 0.91
type.documentation <= 0.001
run.guess <= 0.99 0 1
type.discussion <= 0.016 0
group.mean <= 0.69 0
page.mean <= 0.8 -1 1 -1
fork.size_share <= 0.96 1
fork.linked <= 0.26
page.size <= 26000 0 -2 1
run.markup_below_best <= -34 1
run.tag <= 0 0 -2
slot.size_share <= 0.66
slot.size_share <= 0.089
group.linked <= 0.027
type.product <= 0.99 1 -1 0
slot.per_unit <= 2.3
type.documentation <= 0.04
run.first_copy <= -1
slot.per_unit <= 0.62
group.linked <= 0.009 1 0 -1 -2
group.mean <= 0.85 1 -1
page.size <= 18000
page.mass <= 2900 0 2
type.article <= 0.086 -1 1 1
slot.density <= 0.97
slot.mass_share <= 0.87
type.product <= 0.06
run.tag <= 2 0 1
type.listing <= 0.022
group.run_size <= 130 -2 1 0
fork.mean <= 0.84 2 0
group.size_share <= 0.34
run.previous <= 0.76
page.main_mean <= 0.76 0 -1
run.markup_above_mean <= 23 0 1
group.linked <= 0.009
page.prices <= 0 1 -1 -1
run.tag <= 15
slot.per_unit <= 1
slot.has_lead <= 0
page.main_mean <= 0.81 0
run.markup_above_mean <= -4.6 -1
run.junk_from_title <= 0.36 0 -1 1
page.best_guess <= 0.95
type.discussion <= 0.088
run.markup_below_best <= -14
slot.runs <= 8 -1 2 0 -1
type.collection <= 0.094
slot.from_title <= 8
run.linked <= 0 1 -1 2 -1 -1
type.documentation <= 0.001
fork.run_size <= 200
run.junk_from_title <= 0.22
run.from_title <= 25 0 1
run.from_title <= 130
page.mean <= 0.083 1
page.size <= 9100
type.article <= 0.086
run.tag <= 2 1 -1 -1
type.listing <= 0.001 0
type.listing <= 0.092 -2 0
slot.runs <= 12 1 0
run.wording <= 20 -2 0 0
group.size_share <= 0.001 1
page.mass <= 1100
slot.mass_share <= 0.24
type.article <= 0.001 1
run.size <= 4 1
type.product <= 0.06
run.tag <= 1 -1 0 0
group.mass_share <= 0.92
run.first_copy <= -1
page.title_match <= 0 0
page.best_guess <= 0.92 2 0 0 -1
fork.linked <= 0 1
run.markup_below_best <= -5 0 -1
run.tag <= 15
run.guess <= 0.71
type.service <= 0.17
run.tag <= 0
slot.size_share <= 0.17
page.has_lead <= 0 -1 0
page.best_guess <= 0.97 1 -1
slot.density <= 0.39
run.markup_below_best <= -34 -1 1
fork.linked <= 0.26 0
fork.run_size <= 84 -1 0
page.best_guess <= 0.89 0 1
run.tag <= 10 0 -1 -1
run.markup_below_best <= -66 -1
slot.mean <= 0.99
page.best_guess <= 0.98
slot.runs <= 160
fork.linked <= 0.41 0
run.previous <= 0.61
type.service <= 0.17 -1
page.mass <= 4200 1 -1 1 1
page.mass <= 11000
page.size <= 7100 -1 1
group.linked <= 0.027
slot.from_title <= 65
run.mass_before <= 0.18 0 -3 0 0 1
type.documentation <= 0.001 0
type.product <= 0.002
fork.run_size <= 130
type.discussion <= 0.016 1 0
page.has_lead <= 0 1
run.from_title <= 52 0 -2
type.article <= 0.66
group.mean <= 0.85
type.product <= 0.011
slot.from_title <= 5 0 -1
slot.per_unit <= -1 -1
type.service <= 0.17
fork.size_share <= 0.87 1 -1 1 -1 1
"""

# Whether a series of boxes are the bodies of posts; bodies.py.
POST_TREES = """
-27
series.last_score <= 0.44
series.mass_share <= 0.056 -3
series.name_below <= 0.4 -1 2
series.prose_beside <= 0.33
series.like_openings <= 0.57
series.mass_share <= 0.15 7 16
series.name_below <= 0.4 1 8 0
series.mean <= 0.56
series.prose_share <= 0.023 -4
series.date_above <= 0.67 -2
series.is_copy <= 0
series.like_endings <= 0.75 6 -1 -1
series.date_above <= 0.67 0
series.date_inside <= 0.29 7 2
series.prose_share <= 0.07
series.share_of_look <= 0.18 1 -3
series.date_above <= 0.67
series.date_beside <= 0 -1 1
series.like_openings <= 0.57
series.ends_in_repeat <= 0.5
series.prose_just_below <= 0.88 6 1 1 1
series.mass_share <= 0.056
series.dash_below <= 0.67 -3 7
series.runs <= 13
series.mass_share <= 0.58
series.per_date <= 0.036 5
series.discussion <= 0.96 2 0
series.from_title <= 0 1 4 -3
series.linked <= 0.12
series.prose_share <= 0.023 -3
series.runs <= 63
series.name_above <= 0.5
series.runs <= 1 -1 2
series.is_copy <= 0 4 1 -3
series.linked <= 0.19 -1 -3
series.last_score <= 0.27
series.runs <= 63
series.runs <= 2 -2 0 -3
series.prose_beside <= 0.33
series.is_copy <= 0.4
series.runs <= 13 3 -1 -1
series.runs <= 1 -2 1
series.prose_share <= 0.023 -3
series.date_beside <= 0
series.from_title <= 0 -3
series.prose_beside <= 0.33
series.last_score <= 0.064 -2
series.median_size <= 5000 2 -2 -2
series.prose_beside <= 0 4 0
series.prose_share <= 0.023 -3
series.named_comment <= 0
series.date_beside <= 0
series.median_size <= 5000
series.mass_share <= 0.15 -2 0 -3
series.date_above <= 0.67 0
series.like_openings <= 0.57 3 0 6
series.linked <= 0.12
series.prose_share_within <= 0.002 -3
series.prose_beside <= 0.33
series.linked <= 0.034 2
series.per_date <= 0.17 -1 1
series.prose_share_within <= 0.89 -1
series.from_title <= 34 1 -2 -2
series.mass_share <= 0.021 -2
series.name_below <= 0.75
series.date_beside <= 0
series.date_above <= 0.67 -2 0 0
series.date_inside <= 0.29
series.from_title <= 0 -1
series.like_endings <= 0.33 3 1 0
series.prose_share_within <= 0.002 -3
series.date_beside <= 0
series.discussion <= 0.98
series.last_score <= 0.064 -1 1
series.name_above <= 0.5 -3 0
series.median_size <= 62 -2
series.last_score <= 0.16 0 1
series.prose_share <= 0.023
series.prose_share_within <= 0.99 -3 2
series.named_comment <= 0
series.per_date <= 0.26
series.from_title <= 3 -2 0
series.prose_share_within <= 0.26 -1
series.is_paragraph <= 0 1 0 4
series.linked <= 0.19
series.linked <= 0.075
series.is_paragraph <= 0
series.mean <= 0.66
series.dash_below <= 0.67 0 4
series.like_openings <= 0.25 3 1
series.like_openings <= 0 -1 2 0 -2
series.prose_share_within <= 0.002 -3
series.runs <= 63
series.name_below <= 0.75
series.discussion <= 0.99
series.date_above <= 0.67 0 1
series.date_beside <= 0 -2 0
series.prose_share_within <= 0.26 -1 1 -3
series.median_size <= 62 -2
series.median_size <= 5000
series.mean <= 0.1
series.dash_below <= 0.67 -1 3
series.median_size <= 190 0
series.like_openings <= 0.25
series.prose_from_title <= 6 3 1 1 -2
series.linked <= 0.075
series.is_copy <= 0
series.prose_beside <= 0.02
series.like_openings <= 0.57 3 1
series.like_openings <= 0 -1 1
series.mass_share <= 0.58 -1 1
series.linked <= 0.32 -1 -3
series.prose_share <= 0.001 -3
series.runs <= 63
series.prose_beside <= 0.33
series.linked <= 0.034
series.discussion <= 0.98 2 1
series.runs <= 13 0 -2
series.opens_with_name <= 0 -1 1 -3
series.prose_share_within <= 0.002 -3
series.share_of_look <= 0.18 2
series.per_date <= 0.17
series.discussion <= 0.98 0 -2
series.prose_share_within <= 0.26
series.share_of_look <= 0.49 1 -2
series.name_above <= 0.25 0 1
series.prose_share <= 0.001 -3
series.discussion <= 0.99
series.mean <= 0.054 -2
series.like_openings <= 0.25
series.prose_beside <= 0.59 2 -1 0
series.median_size <= 5000
series.prose_beside <= 0.59 0 -1 -2
series.named_comment <= 0
series.runs <= 63
series.prose_just_below <= 0.29
series.mass_share <= 0.008 -2
series.name_below <= 0.75 0
series.is_copy <= 0 1 0
series.mass_share <= 0.15 -2 0 -3 3
series.prose_share_within <= 0.002 -3
series.date_beside <= 0
series.discussion <= 0.58 1
series.name_above <= 0.5
series.discussion <= 0.99 -1 -2 0
series.prose_beside <= 0
series.ends_in_repeat <= 0.14 2 0 0
series.prose_share <= 0.001 -3
series.prose_just_below <= 0.29
series.prose_beside <= 0.02
series.like_openings <= 0.25 2 0
series.per_date <= 0.17 -1 0
series.prose_beside <= 0 -2
series.prose_beside <= 0.59 1 -2
series.linked <= 0.19
series.prose_just_below <= 0.29
series.median_size <= 62 -1
series.linked <= 0.034 1
series.median_size <= 5000 0 -3
series.median_size <= 190 -2 0
series.name_below <= 0.75 -2 0
series.named_comment <= 0
series.from_title <= 0
series.count <= 12 -1 0
series.date_beside <= 0
series.per_date <= 10
series.per_date <= 0.41 -1 0 2 0
series.like_endings <= 0.33 3 0
series.share_of_look <= 0.18
series.prose_share <= 0.53
series.discussion <= 0.58 3 1 -1
series.prose_share <= 0.17
series.share_of_look <= 0.75 0 -2
series.linked <= 0.075 0
series.ends_in_repeat <= 0.5 -1 0
series.runs <= 63
series.runs <= 1
series.is_copy <= 0
series.date_above <= 0.33 -1 0 -2
series.named_comment <= 0
series.prose_from_title <= 63 0
series.runs <= 13 1 0 2 -2
series.linked <= 0.32
series.date_beside <= 0
series.opens_with_name <= 0
series.median_size <= 330 -1 0
series.median_size <= 1100 2 -1
series.linked <= 0.034 1 0 -2
series.from_title <= 0
series.mean <= 0.45 -2 0
series.prose_share_within <= 0.002 -2
series.named_comment <= 0
series.discussion <= 0.99
series.mean <= 0.054 -1
series.prose_share_within <= 0.89 0 1 0 2
series.prose_share <= 0.001 -2
series.from_title <= 0
series.like_openings <= 0 -2 0
series.share_of_look <= 0.18
series.from_title <= 10 -1 1
series.from_title <= 68
series.dash_below <= 0.2 0 2 -1
series.prose_share_within <= 0.002 -2
series.from_title <= 0 -1
series.per_date <= 10
series.date_above <= 0
series.opens_with_name <= 0 -1 1
series.prose_beside <= 0.59
series.mass_share <= 0.056 2 0 0 2
series.linked <= 0.32
series.named_comment <= 0
series.prose_share <= 0.88
series.linked <= 0 -1 0
series.linked <= 0.034 1
series.prose_beside <= 0.81 -1 1 2
series.mean <= 0.33 -2 1
series.name_below <= 0.4 0
series.is_copy <= 0
series.date_inside <= 0.29
series.prose_beside <= 0.02
series.prose_just_below <= 0.88
series.name_below <= 0.75 0 2 -1
series.like_openings <= 0 0 1 0 0
series.linked <= 0.32
series.dash_below <= 0.67
series.mean <= 0.66
series.from_title <= 10
series.mean <= 0.33 -2 0 0 0 2
series.last_score <= 0.16 -2 0
series.median_size <= 62 -1
series.name_below <= 0.4
series.linked <= 0.32
series.last_score <= 0.44
series.date_above <= 0
series.median_size <= 27000 -1 3 1
series.from_title <= 34 0 -2 -2 0
series.median_size <= 62
series.prose_share <= 0.07 -2 0
series.dash_below <= 0.33
series.prose_just_below <= 0.29 0
series.prose_share <= 0.53
series.prose_share <= 0.07 0
series.median_size <= 1100 -1 1 1 2
series.name_below <= 0.4 0
series.is_copy <= 0
series.is_paragraph <= 0
series.date_inside <= 0.29
series.like_endings <= 0.75
series.from_title <= 0 -1 2 -1 0 0
series.like_endings <= 0.75 -1 0
series.count <= 12
series.share_of_look <= 0.18
series.prose_from_title <= 3300 0 2
series.ends_in_repeat <= 0.8
series.mass_share <= 0.15 -1
series.linked <= 0.075 0 -1 0
series.ends_in_repeat <= 0.5 1 0
series.prose_share_within <= 0.002 -2
series.prose_just_below <= 0.29
series.linked <= 0.19 0 -1
series.linked <= 0.034
series.per_date <= 0.41 -1
series.date_above <= 0.67 -1 1
series.from_title <= 10 0 1
series.dash_below <= 0.67
series.like_endings <= 0.75
series.prose_beside <= 0.59
series.date_above <= 0.33
series.name_above <= 0.25 -1 0 0
series.like_openings <= 0.25
series.per_date <= 0.95 -2 0 0 0 2
series.date_beside <= 0
series.mass_share <= 0.15
series.share_of_look <= 0.75 0 -2 0
series.prose_beside <= 0
series.like_openings <= 0.57
series.is_copy <= 0 2 0
series.mass_share <= 0.15 1 -1 0
series.median_size <= 190
series.discussion <= 0.96
series.like_openings <= 0.57
series.prose_share <= 0.07 0 1 -1
series.name_above <= 0.25 -1 0
series.prose_share <= 0.07
series.date_above <= 0.67 0 2 0
series.runs <= 63
series.runs <= 1
series.prose_share <= 0.53
series.share_of_look <= 0.75 0 -2 0
series.like_openings <= 0
series.prose_just_below <= 0.29 1 0
series.linked <= 0.32 0 -1 -2
"""

# Whether the units of a list are the page's records; records.py.
RECORD_TREES = """
-16
list.image_share <= 0.1
list.links_share <= 0.31
list.images <= 0 -4 0
list.count_share <= 0.33 -2 6
list.parents <= 0.14
list.links_share <= 0.036 0 13
list.count_share <= 0.23 -1
list.markup_weight <= -6 0 9
list.image_share <= 0.1
list.links_share <= 0.15
list.image_share <= 0 -4
list.markup_weight <= -6 -3 2
list.parents <= 0.14 5 -1
list.unit_runs <= 6.8
list.from_title <= 42 8 2
list.parents <= 0.14 3 -3
list.unit_mass <= 10
list.unit_mass <= 4.7 -5
list.count_share <= 0.33 -4
list.prices_before <= 0.062 3 -3
list.prices_before <= 0.51
list.inner_repeats <= 1.9
list.unit_runs <= 1 0 6 -3
list.count_share <= 0.33 -4 0
list.mass_share <= 0.057
list.mass_share <= 0.008 -4
list.unit_links <= 0.5 -4 0
list.links_share <= 0.036 -2
list.unit_headings <= 1
list.images <= 0
list.unit_runs <= 1 -1 3 5
list.unit_runs <= 6.8 3 -2
list.parents <= 0.14
list.unit_links <= 0.5 -2
list.inner_repeats <= 1.9
list.unit_mass <= 23 1 4 -2
list.unit_mass <= 4.7 -4
list.unit_links <= 0.5 -3
list.inner_repeats <= 1.1
list.unit_repeats <= 1.2 0 6 -2
list.links_share <= 0.036
list.collection <= 0.18
list.unit_headings <= 0.025 -2 3
list.links_before <= 0 2 -4
list.count_share <= 0.33
list.unit_links <= 5
list.unit_runs <= 1 -4 2 -3
list.unit_runs <= 1 0 3
list.image_share <= 0
list.size_share <= 0.42 -3
list.count_share <= 0.33 -2 4
list.size_spread <= 6.5
list.unit_mass <= 10
list.count_share <= 0.33 -3 2
list.size_spread <= 3.9 4 1
list.unit_size <= 240 0 -4
list.parents <= 0.14
list.unit_runs <= 1 -1
list.images <= 1.7 3 0
list.repeats_before <= 0.77
list.unit_links <= 0 -3
list.unit_links <= 5
list.unit_runs <= 2.3
list.repeats_before <= 0.05 -2 1 3 -3 -3
list.images <= 0
list.count_share <= 0.33 -3
list.markup_weight <= -22 -2 1
list.size_spread <= 6.5
list.unit_headings <= 0.025
list.markup_weight <= -13 -2 2
list.count_share <= 0.072 -1
list.headings_before <= 0.55 3 0 -2
list.unit_mass <= 4.7
list.parents <= 0.071 1 -4
list.inner_repeats <= 1.1
list.unit_runs <= 2
list.count_share <= 0.53
list.unit_repeats <= 0.94 -2 2 2 3
list.images <= 1.7
list.parents <= 0.071 3 -1 -3
list.collection <= 0.18
list.markup_weight <= -22 -1 2
list.parents <= 0.071
list.size_before <= 0.43
list.images <= 0 -1 4 -1
list.unit_repeats <= 0.94
list.prices_share <= 0.5 -3 1
list.collection <= 0.59 1 -1
list.likeness <= 0.44 -3
list.unit_mass <= 4.7 -3
list.linked <= 0.2
list.repeats_before <= 0 3
list.mass_before <= 0.12
list.links_before <= 0.85 -1 3 -3
list.count_share <= 0.072 -1
list.mass_before <= 0.53 3 0
list.unit_size <= 32
list.count_share <= 0.53 -4
list.links_before <= 0.38 2 -2
list.inner_repeats <= 1.1
list.collection <= 0.29 2
list.prices_share <= 0 -2 1
list.images <= 1.7
list.parents <= 0.071 2 -1 -3
list.collection <= 0.84
list.unit_runs <= 1
list.collection <= 0.02
list.headings_before <= 0.55 2 -1 -1
list.repeats_before <= 0
list.headings_share <= 0.97 3 -1 0
list.repeats_share <= 0.21 -3
list.repeats_before <= 0.05 -2 2
list.images <= 0
list.repeats_before <= 0.77
list.mass_before <= 0.23 -1 1 -2
list.listing <= 0.13
list.links_share <= 0.15 -1
list.mass_before <= 0.02 -1 1
list.images <= 1
list.headings_before <= 0.005 -1 3 0
list.unit_mass <= 2 -3
list.size_before <= 0.57
list.mass_before <= 0.23
list.parents <= 0.071 2
list.unit_runs <= 0.059 2 -1
list.unit_mass <= 110 2 -1
list.parents <= 0.2
list.linked <= 0.2 -2 1 -2
list.unit_prices <= 0.67
list.links_share <= 0 -2
list.headings_before <= 0.55 0
list.parents <= 0.14 1 -2
list.headings_before <= 0.55
list.unit_headings <= 0.025
list.links_share <= 0 2
list.links_share <= 0.15 -3 1 2 3
list.collection <= 0.84
list.links_share <= 0.31
list.prices_share <= 0.5
list.headings_share <= 0 0
list.repeats_before <= 0.37 2 0 3 -1
list.size_before <= 0.43
list.prices_share <= 0 -2
list.size_before <= 0.043 -2 2 -3
list.likeness <= 0.44 -3
list.unit_headings <= 0.025
list.headings_before <= 0.95
list.linked <= 0.2 -2
list.links_before <= 0.21 -1 1 1
list.headings_before <= 0.33
list.unit_headings <= 1 3 0
list.count <= 5 -2 1
list.size_spread <= 3.9
list.mass_share <= 0.008 -2
list.inner_repeats <= 1.1
list.headings_before <= 0.33 2
list.mass_share <= 0.057 -2 1 0
list.collection <= 0.02 1
list.mass_share <= 0.32 -3
list.headings_before <= 0.33 -2 1
list.mass_share <= 0.008
list.unit_headings <= 0.025 -2 1
list.size_spread <= 3.9
list.size_share <= 0.23
list.linked <= 0.2
list.count_share <= 0.047 1 -2
list.size_share <= 0.11 1 -1 2
list.rank <= 12 -1 2
list.unit_mass <= 2
list.image_share <= 0.49 -3 1
list.collection <= 0.98
list.unit_headings <= 1
list.prices_share <= 0.5 0
list.headings_before <= 0.33 0 3
list.markup_weight <= 13
list.markup_weight <= 0 -1 2 -2 -2
list.likeness <= 0.78
list.unit_runs <= 2
list.mass_before <= 0.053 -2 1 -2
list.unit_runs <= 1
list.count_share <= 0.53 -2
list.image_share <= 0.1
list.unit_runs <= 0.27 2
list.markup_weight <= -33 2 -2 2 1
list.listing <= 0.13
list.parents <= 0.5
list.parents <= 0.14 0
list.mean <= 0.38 -3
list.prices_share <= 0 -2 1
list.listing <= 0.009 -2
list.linked <= 0.038 -1 3
list.parents <= 0.5 1 -1
list.mean <= 0.75
list.rank <= 12
list.from_title <= 1 -1 0
list.count <= 4 -2
list.size_before <= 0.11 -1
list.headings_before <= 0.33 4 0
list.headings_before <= 0.55
list.headings_before <= 0.048 2 -1 3
list.prices_before <= 0
list.links_before <= 0.21
list.mass_share <= 0.13 -2 0 1
list.prices_before <= 0.062 -3
list.prices_before <= 0.98
list.linked <= 0.45
list.mass_share <= 0.023 -1 2 -1
list.mass_share <= 0.67 -2 2
list.inner_repeats <= 1.9
list.unit_headings <= 0.025
list.headings_before <= 0.95
list.size_before <= 0.57
list.size_before <= 0.11 -2
list.size_before <= 0.19 2
list.inner_repeats <= 1 0 -3 -2
list.unit_runs <= 1 -1 3 1 -2
list.unit_prices <= 0.67
list.listing <= 0.56
list.from_title <= 42 0 -2
list.headings_share <= 0.17
list.unit_runs <= 1
list.from_title <= 42 -2 1 2 -1
list.rank <= 5
list.from_title <= 1 -1 2 -2
"""

# The F1 to expect of a selection; selection.py.
QUALITY_TREES = """
36
result.doubt <= 0.21
result.doubt <= 0.1 4 0
result.variety <= 0.7
result.holes <= 0.21 -5 -13 -19
result.threshold <= 0.49
page.mass <= 150 -13
result.doubt <= 0.31
result.described <= 0 3 -1 -4 4
result.doubt <= 0.073 4
type.product <= 0.028
type.documentation <= 0.014
type.article <= 0.82 -2 1 2 -3
page.main_mean <= 0.84
page.main_mean <= 0.18 -7
page.prices <= 0 1 -1
result.holes <= 0.086 3 -2
result.precision <= 0.92
result.precision <= 0.68
result.holes <= 1.2 -2 -7
type.collection <= 0.027 1 -2 3
result.threshold <= 0.52
result.threshold <= 0.25 -5
type.documentation <= 0.12
page.mass <= 12000 0 -2 2 3
result.precision <= 0.94
page.prices <= 100 0 -6
page.mass <= 1000
result.threshold <= 0.52 -15 2 3
result.f1 <= 0.97
page.mass <= 150 -3
page.size <= 26000 0 -2
result.doubt <= 0.014 -10 3
type.article <= 0.82
result.threshold <= 0.33
type.product <= 0.002 2 0
page.mean <= 0.073 -7 -1 1
result.described <= 0
result.f1 <= 0.84 0 3
result.described <= 0.79
type.discussion <= 0.011 0 -2 1
result.described <= 0
result.holes <= 0.21
page.main_mean <= 0.18 -5 3 -1
page.mass <= 150 -5 0
result.wording <= 4.6
result.threshold <= 0.35 -1
type.article <= 0.001 -8 -2
page.prices <= 100 0 -4
result.described <= 0 1
page.mass <= 12000 0
type.article <= 0.001 -6
page.best_guess <= 0.95 3 -1
result.precision <= 0.96
result.threshold <= 0.33
result.precision <= 0.68 0 2 0
result.threshold <= 0.33 -18 2
"""
