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
-15 0 0 0 0 0 21 /services
-15 0 0 0 0 27 0 /product
-15 0 0 42 0 0 0 /docs
-15 12 0 18 0 0 0 /guide
-12 0 -12 0 0 48 0 @product
-12 0 33 0 -12 0 0 /forum
-12 27 18 0 -18 0 0 /topic
-9 0 0 -6 -6 0 3 @breadcrumblist
-9 0 0 0 0 0 9 ^professional
-9 0 0 60 0 0 0 ~manual
-9 0 30 0 0 0 0 @discussionforumposting
-9 3 -6 -6 0 6 3 #prices0
-6 0 -3 3 0 -3 0 +a
-6 0 0 0 0 -3 -3 >class
-6 0 0 0 0 0 0 #length5 +cases +ge +various >nav
-6 0 0 0 0 0 3 !register
-6 0 0 0 0 3 3 #images4
-6 0 0 0 0 6 0 +description
-6 0 0 0 6 0 0 +program
-6 0 0 6 0 0 0 +create +page
-6 0 0 6 9 0 0 /en
-6 0 3 0 3 0 -3 >id
-6 0 3 3 -6 0 3 +you
-6 0 6 -9 3 0 6 -home
-6 0 6 0 0 0 0 +discussion >message
-6 0 9 0 0 0 0 +forum
-6 0 30 0 0 0 0 @qapage
-6 3 -3 0 -3 3 3 #headings0
-6 3 0 -3 3 0 -3 >style
-6 3 0 0 0 0 0 +category
-6 6 0 0 0 -3 0 !all
-6 6 3 0 0 -6 0 #next_page0
-3 -3 0 0 -6 3 0 >role
-3 -3 0 0 0 6 0 >name
-3 -3 3 0 3 0 0 +i
-3 -3 3 6 0 0 0 +this
-3 -3 6 0 0 0 0 #dated1
-3 0 -9 0 6 6 9 @website
-3 0 -3 3 0 0 -6 #slug0
-3 0 0 -3 0 0 -3 +0
-3 0 0 -3 0 3 0 +do
-3 0 0 0 -3 3 0 #styles3
-3 0 0 0 0 -3 0 >heading
-3 0 0 0 0 0 0 !show +build +tr +yes >card >flex >layout >posts >row >sm
-3 0 0 0 0 0 3 !skip +building +from +o +support >color >mode
-3 0 0 0 0 0 6 +apply +register
-3 0 0 0 0 3 0 !advanced #title_words4 >large
-3 0 0 0 3 0 0 #links6 +level >theme
-3 0 0 0 6 0 -3 !×
-3 0 0 0 9 0 0 +free
-3 0 0 3 -3 3 3 #styles2
-3 0 0 3 0 0 0 +options +se
-3 0 0 3 0 0 3 +to
-3 0 0 6 0 0 3 +overview
-3 0 3 0 0 0 0 #named1 +https +really +year
-3 0 3 3 0 0 0 +user
-3 0 6 0 0 0 0 +question +· >min
-3 0 6 6 -3 0 0 #code_spans0
-3 3 -3 0 0 -3 0 >page
-3 3 0 -3 -3 0 0 !00
-3 3 0 -3 3 0 -3 #headlines1
-3 3 0 0 0 0 0 !your +show
-3 3 0 0 3 -3 0 #plain_headings0
-3 3 0 0 3 0 0 #links5 #series3
-3 3 0 3 3 -3 0 #links2
-3 3 0 3 3 0 0 #links3
-3 6 0 0 0 -3 3 !home
-3 9 -3 0 0 3 0 #prices1
-3 9 0 0 -6 9 -3 >product
-3 9 6 0 -6 0 -3 !new
0 -12 0 0 15 0 0 /fitness
0 -9 0 -6 -12 3 3 #title_size2
0 -9 0 0 0 6 0 /us
0 -6 0 0 0 0 0 !you >detail >label
0 -6 0 0 0 0 6 !contact
0 -6 0 0 0 9 6 #styles4
0 -6 0 0 3 0 0 !ai
0 -6 0 0 6 0 0 +m
0 -6 0 6 0 0 0 ><h3
0 -6 3 -3 -3 0 0 #title_size1
0 -6 6 0 0 6 0 !0
0 -6 12 0 0 0 6 @question
0 -3 -3 -3 3 3 0 #title_words1
0 -3 -3 3 0 -3 0 #size3
0 -3 -3 3 3 0 3 +and
0 -3 0 -6 3 0 3 #images0
0 -3 0 -3 0 3 0 +c
0 -3 0 -3 3 0 3 >container
0 -3 0 0 0 -3 0 #sureness2
0 -3 0 0 0 0 0 +full >content >default >en >has
0 -3 0 0 0 0 3 #size4 +take >left >wp
0 -3 0 0 0 3 3 #plain_headings5
0 -3 0 0 0 6 0 +details
0 -3 0 0 3 0 0 !cookie !open #untemplated4 +offers >border
0 -3 0 0 3 0 3 +for
0 -3 0 0 3 3 0 >data
0 -3 0 0 6 0 0 !a
0 -3 0 3 3 0 0 #sureness3
0 -3 3 -3 6 0 0 ><h1
0 -3 3 0 0 0 3 +be
0 -3 6 0 9 -6 0 +by
0 0 -12 -15 -3 6 3 /www
0 0 -6 0 -3 0 0 #headings2
0 0 -6 0 0 0 0 +of >h
0 0 -6 3 3 -3 0 #headings3
0 0 -3 -3 6 0 6 +us
0 0 -3 0 0 0 0 >singular
0 0 -3 0 3 -3 3 +the
0 0 -3 3 0 0 6 #headings1
0 0 0 -3 -9 0 3 #plain_headings3
0 0 0 -3 0 -3 0 +b
0 0 0 -3 0 -3 3 #linked_headings0
0 0 0 -3 0 0 0 #length0
0 0 0 -3 0 0 3 +about +one
0 0 0 -3 3 -3 -3 ><body
0 0 0 -3 3 0 0 ><main
0 0 0 -3 3 3 -3 +all
0 0 0 -3 3 6 3 +000
0 0 0 0 -12 0 6 @sitenavigationelement
0 0 0 0 -9 0 6 @wpheader
0 0 0 0 -6 0 0 !phone #paragraphs1 +h +here +web >r
0 0 0 0 -6 0 3 >template
0 0 0 0 -6 0 6 ^to
0 0 0 0 -6 3 0 !00%
0 0 0 0 -6 6 0 !learn
0 0 0 0 -6 6 6 @imageobject
0 0 0 0 -3 -6 3 ><header
0 0 0 0 -3 -3 0 #paragraphs3 #size2 >grid
0 0 0 0 -3 0 -3 #prose2
0 0 0 0 -3 0 0 !go !in !next !x +after +co +he +it +just >max >position >y
0 0 0 0 -3 0 3 +how +save >e
0 0 0 0 -3 0 6 !select
0 0 0 0 -3 3 0 !no
0 0 0 0 -3 3 3 !see
0 0 0 0 0 -9 0 ^for
0 0 0 0 0 -6 0 @faqpage
0 0 0 0 0 -3 -3 #series0 #title_words0
0 0 0 0 0 -3 0 !filter #styles0
0 0 0 0 0 -3 6 !resources
0 0 0 0 0 0 -3 !join #paragraphs2 +made +me +more +policy +returns +used ><table
0 0 0 0 0 0 -3 >itemscope >postid >s >width
0 0 0 0 0 0 3 !build !careers !explore !find !frequently !marketing !personal +agents
0 0 0 0 0 0 3 +analytics +built +course +credit +customer +enterprise +faqs +find
0 0 0 0 0 0 3 +manage +management +need +no +pm +real +schedule +security +set
0 0 0 0 0 0 3 +started +two +value +we’re +works +you’re >align >background >banner
0 0 0 0 0 0 3 >da >module
0 0 0 0 0 0 6 !business !call !download !pricing !schedule !try +call +contact
0 0 0 0 0 0 6 +customers +information +marketing +or +plan +planning +sales +trusted
0 0 0 0 0 0 6 +who +you’ll -insurance >a >accordion >js ^and ^insurance ^repair
0 0 0 0 0 0 6 ^retirement ^therapy
0 0 0 0 0 0 9 +ai +business +services -repair -retirement /tools @creativework ^ai
0 0 0 0 0 0 9 ^services
0 0 0 0 0 3 -6 >group
0 0 0 0 0 3 -3 +available +latest
0 0 0 0 0 3 0 !0% !available !description !features !free !item !s !size +advanced
0 0 0 0 0 3 0 +better +brand +color +delivery +item +u +write >bottom >feature >m
0 0 0 0 0 3 0 >margin
0 0 0 0 0 6 -3 +add +related +shipping
0 0 0 0 0 6 0 !add !buy !product !reviews +buy +play +product -de >description >right
0 0 0 0 0 6 0 >size >t @item ^de ^wireless ^x
0 0 0 0 0 9 0 @offer
0 0 0 0 0 18 -9 /products
0 0 0 0 3 -3 -3 #series1
0 0 0 0 3 -3 0 >mt
0 0 0 0 3 0 -9 #headlines2
0 0 0 0 3 0 -3 +discover
0 0 0 0 3 0 0 !categories !latest !loading !mar !search #dated3 #headlines5 #series5
0 0 0 0 3 0 0 +air +blog +computer +fr +la +listen +loading +looking +machine +off
0 0 0 0 3 0 0 +science +software +subscribe +today +using ><form ><li >blog >column >f
0 0 0 0 3 0 0 >https >is >method >search >tabindex >testid
0 0 0 0 3 0 3 !save #headings4 #length1 #linked_headings2
0 0 0 0 3 3 -3 !more
0 0 0 0 3 3 3 #plain_headings4
0 0 0 0 6 -3 0 #series4
0 0 0 0 6 0 -6 !subscribe +size
0 0 0 0 6 0 -3 !privacy +learning +read
0 0 0 0 6 0 0 !for !help !the +double +february +local +mar +park +programs +rec
0 0 0 0 6 0 0 +social +stack +tips +was +week >action >list >parent ^fitness ^learning
0 0 0 0 6 0 0 ^machine
0 0 0 0 9 0 -6 ^s
0 0 0 0 9 0 0 +s -news /gb ^online
0 0 0 0 12 0 0 /categories @organization ^news ^science
0 0 0 3 0 -3 0 #size6
0 0 0 3 0 0 0 #code1 #code2 #code3 #code_spans4 #code_spans6 +f +following +last
0 0 0 3 0 0 0 +provides +resources +table +top ><h2 >none
0 0 0 3 0 3 -3 +use
0 0 0 3 3 0 -3 >body
0 0 0 3 3 0 0 +data
0 0 0 3 3 3 -3 >wrapper
0 0 0 6 -3 0 0 +when
0 0 0 6 0 0 0 !overview #code0 #code_spans1 #code_spans2 #code_spans3 #code_spans5
0 0 0 6 0 0 0 #prose6 +many +note +run +types >xl
0 0 0 9 0 0 0 -ch
0 0 0 18 -6 6 0 -html
0 0 0 27 0 0 0 /doc
0 0 3 -3 6 3 -6 +00
0 0 3 0 -3 0 0 +like
0 0 3 0 0 0 -6 +there
0 0 3 0 0 0 -3 >itemtype
0 0 3 0 0 0 0 #named0 #named2 +ago +could +don +edited +may +topic >answer >comment
0 0 3 0 0 0 0 >itemprop >ltr >px >start >thread >topic
0 0 3 0 0 0 3 +questions
0 0 3 0 0 6 -3 #slug3
0 0 3 3 -3 0 6 #plain_headings2
0 0 3 6 -6 0 -3 +that
0 0 6 -3 0 0 0 #images2 +re
0 0 6 0 -3 3 0 !000
0 0 6 0 0 0 -6 -the ^is
0 0 6 0 0 0 -3 >height >padding
0 0 6 0 0 0 0 !关注 !分享 !评论 #dated0 #dated2 +am +answer +answers +follow +hi +member
0 0 6 0 0 0 0 +please +post +posts +replies +reply +分享 -for -is -php -to >box >inline
0 0 6 0 0 0 0 >question @answer ^not
0 0 6 0 0 0 6 ^you
0 0 9 0 0 0 0 @comment @interactioncounter
0 0 9 0 3 0 0 >post
0 0 12 0 0 0 0 /detail
0 0 15 0 -12 0 0 /t
0 0 15 0 0 0 0 /community /d
0 0 30 0 0 0 0 -showthread -thread -viewtopic /bbs /comments /discussion /discussions
0 0 30 0 0 0 0 /forums /question /questions /thread /threads
0 3 -3 0 -3 0 3 #plain_headings1
0 3 -3 0 -3 6 0 >aria
0 3 -3 0 0 0 0 +best
0 3 -3 0 3 -3 0 +an
0 3 -3 0 3 0 0 +view
0 3 0 -3 -3 0 0 >col
0 3 0 -3 0 3 -3 #images3
0 3 0 0 -6 0 0 ^on
0 3 0 0 -3 0 0 >clearfix
0 3 0 0 0 -3 -3 #series2
0 3 0 0 0 -3 0 #styles1
0 3 0 0 0 0 0 !$000 !cancel !color !language !men !price !remove #prices5 #prices6
0 3 0 0 0 0 0 +cart +collection +extra +filters +great +ll +n +newsletter +out +pr
0 3 0 0 0 0 0 +right +sale +series +sign +stock +up +v ><p >block >k >medium
0 3 0 0 0 0 3 +help >center
0 3 0 0 0 0 6 +home
0 3 0 0 0 3 0 !view +$00 +features
0 3 0 0 0 3 3 +with
0 3 0 0 3 -3 -3 ><div
0 3 0 0 3 0 0 >category
0 3 0 0 6 -6 0 +sort
0 6 0 -9 0 0 6 @webpage
0 6 0 -6 0 0 0 +my
0 6 0 -3 0 0 3 +our
0 6 0 0 -6 0 -6 +power
0 6 0 0 -6 0 0 !continue
0 6 0 0 -3 0 0 +choose +offer
0 6 0 0 0 0 0 !best !close !showing !special #prices3 #prices4 +brands +items +men
0 6 0 0 0 0 0 +video +wireless +women >products
0 6 0 0 3 -3 0 !sort
0 6 0 0 3 3 -3 #prices2
0 6 0 0 6 -3 -3 #headlines4 #links4
0 6 0 0 6 -3 0 #linked_headings4
0 9 0 -3 0 3 -3 +new
0 9 0 0 -3 0 -3 +products
0 9 0 0 0 0 0 +accessories
0 12 0 0 0 0 0 /b
0 15 0 0 -3 3 -6 !shop
0 15 0 0 0 0 -3 +shop
0 15 0 0 0 0 0 /browse @collectionpage
0 15 0 0 9 0 0 /collections
0 18 0 0 0 0 -9 /c
0 18 0 0 0 0 0 @group
0 18 0 0 9 0 0 /category
3 -3 -3 3 -9 0 0 #sureness5
3 -3 0 0 0 0 0 #prose0 +easy >type
3 -3 0 0 0 3 0 !related
3 -3 0 0 3 -3 0 +have
3 -3 0 0 6 0 0 +key
3 -3 0 3 3 -3 0 #length2
3 -3 0 3 3 0 -6 +is
3 -3 3 0 0 0 0 #prose1
3 -3 3 3 0 0 0 +in
3 0 -3 0 0 0 -6 +on
3 0 -3 0 0 0 3 !get
3 0 -3 0 0 0 6 +your ><section
3 0 -3 0 6 0 0 !top
3 0 -3 3 -6 3 3 #sureness4
3 0 0 -6 0 0 -3 #title_words3
3 0 0 -3 -3 0 0 !0000
3 0 0 -3 3 -3 -3 #headlines0
3 0 0 0 -6 3 3 >main
3 0 0 0 -3 -3 3 #paragraphs4
3 0 0 0 -3 0 0 +content +so
3 0 0 0 -3 0 3 +get
3 0 0 0 -3 0 6 !email
3 0 0 0 -3 3 -3 #slug1
3 0 0 0 0 -6 6 ^the
3 0 0 0 0 -3 0 +if +what
3 0 0 0 0 0 -6 +not
3 0 0 0 0 0 -3 #sureness1
3 0 0 0 0 0 0 !ingredients !key !start !video !why !written #size1 +comes +cons
3 0 0 0 0 0 0 +contents +day +december +den +ein +first +für +g +im +ingredients +ist
3 0 0 0 0 0 0 +keep +min +people +published +recipe +share +through +von +while +will
3 0 0 0 0 0 0 +written +© ><tbody ><td ><tr >single >widget >x
3 0 0 0 0 0 3 #length3 #linked_headings1 +team
3 0 0 0 0 3 0 +learn
3 0 0 0 0 6 0 #title_size3
3 0 0 0 3 0 -6 +t
3 0 0 0 3 0 0 #size5 #sureness0 +these >headline
3 0 0 0 3 0 3 +at
3 0 0 0 6 0 3 >inner
3 0 0 3 -3 0 3 #links0
3 0 0 3 0 0 -6 +also
3 0 0 3 0 0 -3 +guide
3 0 0 3 0 0 0 #untemplated2
3 0 3 -3 3 0 0 #images1
3 0 3 0 -3 3 0 #title_size0
3 0 3 0 0 6 0 >title
3 0 3 0 3 0 0 +are
3 0 9 0 0 0 0 ^a
3 3 -6 0 3 0 0 #linked_headings3
3 3 0 -3 -3 3 0 >c
3 3 0 0 -6 -6 3 >text
3 3 0 0 -3 0 3 >hero
3 3 0 0 0 -3 0 #untemplated1
3 3 0 0 0 0 0 +de +most
3 3 0 3 0 0 -3 #links1
3 6 -3 0 -6 0 -3 #prose3
3 6 -3 0 9 -3 -3 #headlines3
3 6 0 0 0 -6 0 >header
6 -6 0 0 -3 3 3 #title_words2
6 -3 -3 3 0 0 0 #untemplated3
6 0 0 -3 0 -6 6 +we
6 0 0 -3 0 0 -3 ><article
6 0 0 0 -3 0 0 +email
6 0 0 0 0 -6 0 ^best
6 0 0 0 0 0 -6 +name ^guide
6 0 0 0 0 0 -3 +it’s +p >article
6 0 0 0 0 0 0 !by #prose4 +american +das +der +die +mit +nutrition +sit >format
6 0 0 0 0 0 0 >recipe >standard ^how ^test ^top
6 0 0 0 0 3 -3 !about
6 0 0 0 3 -3 -3 >md
6 0 0 3 -6 0 3 #paragraphs0
6 0 0 3 -3 0 -6 #prose5
6 0 6 -3 -3 0 0 +0000
6 0 6 0 -3 0 -3 !share
6 0 6 0 0 0 0 ^in
9 -9 6 0 -3 6 -6 #slug2
9 -3 9 0 0 -6 -6 #author0
9 -3 9 0 0 0 -3 #date0
9 0 0 0 0 0 0 /de
9 0 0 0 0 0 12 /pages
9 0 0 0 9 -12 0 @itemlist
9 0 12 0 0 0 0 @listitem @person
12 0 -9 0 0 0 0 /a
12 0 0 0 0 0 0 /and /post
12 0 0 0 0 15 0 /p
12 0 0 0 9 0 0 @blogposting
15 0 0 0 0 0 0 /article /articles /resources
18 0 -12 0 0 0 0 /news
21 -6 0 9 6 0 0 @article
24 0 -9 0 0 0 0 @newsarticle
27 0 0 0 0 0 0 @recipe
30 0 0 0 6 0 -12 /blog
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
type.collection <= 0.08 -5 -1
group.size_share <= 0.053
run.first_copy <= -1
run.mass_before <= 0.8 2 -1 -3
run.first_copy <= -1
run.guess <= 0.86 2
page.mass <= 48000
run.junk_from_title <= 0.36 5 2 -1 -1
group.mean <= 0.69
type.article <= 0.65
group.mean <= 0.34
page.confidence <= 0.52 -1 -4
run.first_copy <= -1 0 -3
slot.has_lead <= 0
group.size_share <= 0.34 -6 -1 2
run.markup_below_best <= -24
slot.size_share <= 0.17 -3 1
slot.from_title <= 19
run.size <= 100
slot.runs <= 1 -1 2 4
group.mean <= 0.85 0 2
run.guess <= 0.71
type.article <= 0.65
run.guess <= 0.33 -2
run.from_title <= 52 0 -1
run.guess <= 0.51
slot.runs <= 160 -5 1
group.mass_share <= 0.62 -3 0
group.mass_share <= 0.62
run.mass_before <= 0.56
run.guess <= 0.86 1 3
slot.mean <= 0.94
slot.per_unit <= 1 -2 1 2
run.from_title <= 77 4 1
slot.mean <= 0.67
page.main_mean <= 0.69
slot.mean <= 0.18 -3
slot.from_title <= 11 0
type.service <= 0.16 -2 1
slot.mean <= 0.47 -4
slot.density <= 0.39 0 -2
slot.from_title <= 19
run.guess <= 0.86 1
run.first_copy <= -1 3 -1
run.first_copy <= -1
run.mass_before <= 0.8
group.linked <= 0.23 2 -2 -1 -3
run.guess <= 0.86
type.article <= 0.65
run.first_copy <= -1
type.discussion <= 0.084
run.previous <= 0.085 -2 1
slot.mass_share <= 0.24 -3 1 -3
run.next <= 0.44
slot.mass_share <= 0.71
slot.has_lead <= 0 -4 0 0
run.guess <= 0.51 -2
group.mass_share <= 0.62 -1 2
run.from_title <= 52
slot.mass_share <= 0.24 1 3 0
slot.mean <= 0.67
type.article <= 0.65
type.documentation <= 0.037
slot.per_unit <= -1 -3
fork.mean <= 0.33 1
run.from_title <= 52 0 -2
run.junk_from_title <= 0.016 -1 2
group.mass_share <= 0.15 -4
slot.mean <= 0.47 -2 0
group.mass_share <= 0.62
slot.repeated <= 0.4
run.mass_before <= 0.69 2 0 -2
run.mass_before <= 0.8 3 0
run.guess <= 0.86
run.mass_from_title <= 0.77
run.junk_from_title <= 0.016 -2
run.mass_before <= 0.56
run.tag <= 0 0
run.tag <= 15 2 -2
slot.from_title <= 5 1
fork.run_size <= 34 0 -2
page.main_mean <= 0.69 -1 -3
slot.from_title <= 19
group.mass_share <= 0.15 0
page.mass <= 48000 3 -2
run.next <= 0.87 0 2
run.guess <= 0.93
run.next <= 0.28
type.article <= 0.65
fork.size_share <= 0.96
type.listing <= 0.1 -1 1 -2 -3
type.documentation <= 0.037
run.linked <= 0.098
run.markup_below_best <= -14
page.best_guess <= 0.97 0 -2
group.size_share <= 0.11 0 2
type.article <= 0.08 0 -2 2
run.from_title <= 77
type.listing <= 0.021 3 0 0
run.next <= 0.44
run.mass_from_title <= 0.77
run.junk_from_title <= 0.016
fork.size_share <= 0.87 0 -4
slot.from_title <= 8
group.run_size <= 21 -1 1
type.article <= 0.08 0
type.service <= 0.006
run.mass_before <= 0.31 0 -3 0
type.article <= 0.08 -1 -3
run.markup_below_best <= -18 0
run.wording <= -11 0
run.from_title <= 52 2 0
slot.mass_share <= 0.48
run.previous <= 0.29
fork.run_size <= 34 0
fork.mass_share <= 0.8 0
slot.density <= 0.63 -1 -3
slot.repeated <= 0.4
type.documentation <= 0.037
run.next <= 0.76
page.best_guess <= 0.95 1 -1 1 2 -2
run.wording <= 7 0
run.from_title <= 52
type.listing <= 0.1 3 0
slot.mass_share <= 0.71 -1 1
slot.mass_share <= 0.006 -2
group.linked <= 0.092
run.first_copy <= -1
run.markup_below_best <= -18 0
page.mass <= 48000
run.next <= 0.28 0
run.size <= 1400 2 -1 -2 -2
type.article <= 0.08
run.first_copy <= -1
group.size_share <= 0.34 1 -2 -1
run.mass_from_title <= 0.4
run.mass_from_title <= 0.023 -1 1
type.documentation <= 0.037 -3 0
slot.mass_share <= 0.24
group.linked <= 0.092
page.has_lead <= 0
run.tag <= 1
slot.runs <= 2 -1 1 1
slot.has_lead <= 0 -1 1
page.confidence <= 0.65 0 -2
slot.from_title <= 34
run.first_copy <= -1
page.mass <= 48000
run.tag <= 10
slot.runs <= 1 0 2 -1 -2 -1
page.has_lead <= 0 0 -3
run.mass_before <= 0.91
slot.mass_share <= 0.71
run.tag <= 2
run.mass_before <= 0.43
run.wording <= -2 -1 1
fork.run_size <= 50 0 -1
run.mass_before <= 0.062 -1
type.product <= 0.057
type.discussion <= 0.084
run.tag <= 15 2 -1 -1 -1
run.wording <= -11 -2
type.service <= 0.16 2 -1
page.main_mean <= 0.45 0 -2
slot.has_lead <= 0
page.has_lead <= 0
run.previous <= 0.17
slot.per_unit <= 0.62
fork.linked <= 0.26 0 -2 0
slot.repeated <= 0
slot.density <= 0.97
page.prices <= 100
page.mass <= 48000 2 -1 -1
run.mass_from_title <= 0.65 1 -1
type.article <= 0.65 -1 1
run.markup_above_mean <= 23 -2
slot.size_share <= 0.022 -1 1 2
run.mass_before <= 0.91
slot.has_lead <= 0
type.documentation <= 0.037
slot.mean <= 0.94
type.service <= 0.006
page.best_guess <= 0.83 0
group.mean <= 0.85
slot.mass_share <= 0.87 -2 1 0
run.size <= 460
type.discussion <= 0.084 1 -1 -1
type.article <= 0.65 -1 2
run.junk_from_title <= 0.14 0 2 2
type.article <= 0.001 0 -2
run.next <= 0.17
fork.size_share <= 0.96
page.mean <= 0.24 1
type.service <= 0.023
slot.size_share <= 0.32 -1 0 0 -2
run.linked <= 0
group.mass_share <= 0.62
page.prices <= 100
fork.run_size <= 110 1 0 -2
run.markup_below_best <= -18 0
run.size <= 1400
page.mass <= 48000 2 -1 -1
slot.density <= 0.97 0 -1
run.first_copy <= -1
slot.runs <= 1 -1
type.product <= 0.057
run.mass_from_title <= 0.53
group.mass_share <= 0.15
type.discussion <= 0.017
run.from_title <= 3 -1 1 0
run.linked <= 0.098 2 0
type.discussion <= 0.002
page.best_guess <= 0.94 2 0 -1
type.listing <= 0.021
run.from_title <= 36 0 -2 1
slot.runs <= 48 -2 0
slot.mass_share <= 0.006 -1
type.product <= 0.057
type.article <= 0.08
page.mass <= 8200
group.mass_share <= 0.62 1 -1 0
fork.linked <= 0.12
slot.per_unit <= 1
run.guess <= 0.99 0 2 2
run.mass_from_title <= 0.4
slot.from_title <= 1 -1 1
run.previous <= 0.87 -2 1
type.listing <= 0.021
slot.mass_share <= 0.046 0 -2 0
type.documentation <= 0.037
run.next <= 0.87
type.service <= 0.16
run.mass_from_title <= 0.65
slot.has_lead <= 0
run.junk_from_title <= 0.016 -1 0 1
slot.runs <= 8 -2
fork.mean <= 0.33 1 -1
type.documentation <= 0.008 1 -1 1
page.confidence <= 0.86
type.service <= 0.023 3 0
fork.linked <= 0.038 1 -2
run.first_copy <= -1
slot.has_lead <= 0
page.has_lead <= 0
fork.linked <= 0.41
type.documentation <= 0.037
run.mass_from_title <= 0.89 0 -1
type.service <= 0.16 2 0
slot.density <= 0.9
fork.run_size <= 34 1 -1 -1
type.service <= 0.006
slot.runs <= 48
run.previous <= 0.61
type.article <= 0.08 0 -2 0 -3 0 1 -1
run.tag <= 2
page.confidence <= 0.52
slot.runs <= 8
fork.size_share <= 0.92 1 -2
page.best_guess <= 0.94 2 -1
run.guess <= 0.96
type.article <= 0.08
slot.repeated <= 0 1 -1
slot.size_share <= 0.66 -1 1
type.article <= 0.94
run.mass_before <= 0.31 1 -1 1
run.previous <= 0.45 0
group.run_size <= 40 0 2
fork.linked <= 0.26
page.best_guess <= 0.97
run.tag <= 2
slot.from_title <= 5
run.linked <= 0 1 -1
group.run_size <= 130 0 -1
group.mass_share <= 0.032 0 2
type.product <= 0.012
fork.mean <= 0.84 -1 1 -2
type.article <= 0.94
slot.density <= 0.9
page.mean <= 0.43
type.discussion <= 0.084 1 -1 -1 -1 -2
page.mass <= 48000
run.wording <= -11
type.service <= 0.001
type.documentation <= 0.037 -1 1
page.size <= 11000 0
slot.from_title <= 19 2 0
slot.repeated <= 0
slot.runs <= 5
fork.mass_share <= 0.98 0
page.title_match <= 1 1 -1
slot.from_title <= 19 1
fork.size_share <= 0.87 1
type.product <= 0.012 -1 1 0 -2
slot.mean <= 0.18
fork.mass_share <= 0.97
run.wording <= -11 -1 1 -1
page.prices <= 100
run.guess <= 0.99
page.best_guess <= 0.98
page.size <= 11000 0
page.title_match <= 3 0
fork.mass_share <= 0.98 0
page.has_lead <= 0 2 0
slot.per_unit <= 1 -1 1 1
fork.mean <= 0.47 1 -2
page.main_mean <= 0.81
type.documentation <= 0.037
fork.size_share <= 0.96
page.mean <= 0.24 1
slot.per_unit <= 0.62 0 -1
slot.per_unit <= -1 -2
run.junk_from_title <= 0.016 -1 1
run.junk_from_title <= 0.14 0 2
group.mean <= 0.8
page.prices <= 21 -2 0
page.prices <= 21
run.wording <= 7 -1
type.article <= 0.001 -1 1 -2
page.mass <= 48000
fork.linked <= 0.17
fork.run_size <= 110 1
group.mass_share <= 0.92
slot.repeated <= 0
page.mass <= 16000
run.mass_from_title <= 0.14 1 -1 1 -2
run.wording <= 15 0
page.prices <= 21 2 -1
page.main_mean <= 0.81
group.mass_share <= 0.92
group.mass_share <= 0.066 0 1 -1
run.mass_from_title <= 0.4 0 -2 -2
type.product <= 0.057
slot.runs <= 2 0
type.discussion <= 0.084
run.tag <= 2
fork.run_size <= 50 1
fork.linked <= 0.17
fork.run_size <= 130 1
type.discussion <= 0.001
slot.linked <= 0 -2 0 0
fork.mass_share <= 0.97 0 -2
slot.density <= 0.79 2 -1
type.documentation <= 0.003 0 -1
slot.repeated <= 0 0 -2
run.mass_before <= 0.001 -2
slot.from_title <= 5
run.wording <= 15
type.article <= 0.99 0 -1 1
run.mass_from_title <= 0.27
type.article <= 0.65 0 1
type.service <= 0.16
slot.mass_share <= 0.87
run.tag <= 2
fork.run_size <= 50 0
run.markup_above_mean <= 23 -2 0
group.mass_share <= 0.15 -1 1 1
fork.run_size <= 110 1 -1
run.first_copy <= -1
run.junk_from_title <= 0.016
fork.linked <= 0.057 0 -1
page.mass <= 48000
run.mass_from_title <= 0.27
run.size <= 100 0 1
type.documentation <= 0.037
group.linked <= 0.23
run.from_title <= 25
group.linked <= 0.027 0 -1
run.size <= 460 1 -1
type.collection <= 0.08 -1
page.mass <= 1900 1 -1 1 -2 -1
slot.has_lead <= 0
page.title_match <= 1 0
slot.per_unit <= 1
type.article <= 0.08 0
run.tag <= 2
run.guess <= 0.99
fork.run_size <= 50 0
slot.size_share <= 0.66
slot.mean <= 0.94 -2 0 0
slot.per_unit <= -1 1 -1
run.previous <= 0.29 -1 1
type.article <= 0.001 -1
page.title_match <= 3 -1 1 1
run.tag <= 15
fork.size_share <= 0.96
slot.from_title <= -61 2
page.mean <= 0.24 1
slot.per_unit <= 0.62 0
slot.linked <= 0 -1 0
fork.linked <= 0.038
slot.runs <= 48 1 -1
slot.from_title <= 1 -2
slot.mass_share <= 0.71
group.size_share <= 0.34
run.next <= 0.08 -1 0
slot.density <= 0.39 0 -2 1 -1
type.product <= 0.057
slot.size_share <= 0.009 -1
group.mass_share <= 0.006 1
slot.repeated <= 0.4
run.linked <= 0 1
group.size_share <= 0.34 0 -1 -1
type.listing <= 0.021
run.mass_before <= 0.31
page.mass <= 11000 1 -1
page.size <= 7100 0 -2
type.service <= 0.16
run.mass_before <= 0.69
page.title_match <= 3 1 -1 1 1
run.tag <= 15
run.tag <= 2
fork.run_size <= 110 0
slot.from_title <= 5 0
slot.linked <= 0
slot.size_share <= 0.17 0 -3
type.product <= 0.001 1 -1
run.tag <= 10
run.previous <= 0.29 0 1
slot.density <= 0.39
run.size <= 59
slot.mean <= 0.67 2 -1 -1
slot.mean <= 0.29 0 -2 -1
page.main_mean <= 0.81
run.guess <= 0.86
type.documentation <= 0.003
page.size <= 11000
type.service <= 0.16 0 1
type.article <= 0.08
slot.from_title <= 65 -1 1
page.best_guess <= 0.97 2 0
type.product <= 0.001 2 0
run.previous <= 0.76 -1 1
run.guess <= 0.96 -1
type.article <= 0.65 -1
run.from_title <= 77 1 0
fork.linked <= 0.41
run.wording <= -19
type.article <= 0.08 0 -1
type.documentation <= 0.001
slot.mass_share <= 0.71
run.markup_above_mean <= 23
slot.mass_share <= 0.11 0 -1 0
run.wording <= 7 -1 1
run.markup_above_mean <= 16
fork.mass_share <= 0.99 1 0
slot.mean <= 0.67 1 -1
slot.mass_share <= 0.11 -1
slot.mass_share <= 0.71 1 -1
run.tag <= 15
fork.size_share <= 0.96
run.from_title <= 130
slot.from_title <= 5
type.documentation <= 0.001
run.size <= 160 -1 1 1 0 1
fork.linked <= 0.038
page.mass <= 48000 1 -1
slot.from_title <= 1 -2
slot.mass_share <= 0.71
slot.size_share <= 0.089
run.next <= 0.08 -1 1
group.size_share <= 0.053 0 -2 1 -1
type.collection <= 0.99
type.collection <= 0.01
slot.repeated <= 0.4
run.wording <= -11
run.size <= 160 -1 1
page.mass <= 48000
run.junk_from_title <= 0.36 1 0 -1 -1
type.listing <= 0.021
page.mass <= 11000 0
page.mean <= 0.74 -2 0
type.listing <= 0.92
run.junk_from_title <= 0.22 0
group.linked <= 0 0 1 -2 1
type.article <= 0.99
type.product <= 0.012
page.main_mean <= 0.92 0 -1
type.article <= 0.65
page.main_mean <= 0.76
group.size_share <= 0.11 0 -1
slot.runs <= 29 -1 1 1
slot.runs <= 8
group.mean <= 0.93
run.mass_before <= 0.43 0 -2 0
run.wording <= 7
slot.mass_share <= 0.24 1 -1
run.from_title <= 77 1 0
type.collection <= 0.99
page.title_match <= 1
slot.from_title <= 19
type.discussion <= 0.017
type.article <= 0.99 1 -1 0 0
page.title_match <= 2 -1
type.collection <= 0.001
slot.runs <= 5 0
page.mean <= 0.74 1 -1
type.discussion <= 0.017
page.prices <= 1
page.mass <= 1900 0 1
page.mass <= 1100 1 -1 -1 1
type.article <= 0.99
run.guess <= 0.71 0
type.collection <= 0.01
page.has_lead <= 0
run.from_title <= 36
run.previous <= 0.61 -1
slot.per_unit <= 0.62 1 -1 1
slot.runs <= 48 0 -2
run.from_title <= 130
type.article <= 0.65 -1 0 1
slot.runs <= 8
run.guess <= 0.99 -1 1
run.linked <= 0 1 -1
type.article <= 0.99
type.discussion <= 0.017
fork.linked <= 0.17
page.has_lead <= 0
run.size <= 1400 1 -1
run.from_title <= 52 0 -1
slot.mass_share <= 0.71
slot.from_title <= 8
fork.size_share <= 0.81 1 0 0 -2
type.collection <= 0.001 0
page.best_guess <= 0.83
slot.size_share <= 0.17 0 1
page.prices <= 7 -1 1 0
run.markup_below_best <= -5
fork.linked <= 0.41
type.documentation <= 0.037
type.service <= 0.023
run.junk_from_title <= 0.22
slot.runs <= 2 0
fork.linked <= 0.26
group.size_share <= 0.34 1 0 -1 -1
slot.runs <= 29 0 2
run.junk_from_title <= 0.068 0 1 0
page.mass <= 1900 0
fork.run_size <= 66 0
page.prices <= 2 -1 0
run.mass_before <= 0.001 -1
slot.from_title <= 5
page.main_mean <= 0.92
type.documentation <= 0.001 0
run.mass_before <= 0.062 0
fork.mass_share <= 0.93 0 2 -1
fork.run_size <= 110
slot.per_unit <= 2.3 0
page.mass <= 2900 -1 2
page.mass <= 16000
group.mass_share <= 0.62 -1
page.confidence <= 0.88 1 -1 0
type.collection <= 0.99
run.tag <= 15
run.tag <= 2
slot.runs <= 1
slot.per_unit <= -1 -1 0
run.tag <= 1
run.wording <= -2 0
slot.per_unit <= 0.62 1 0
slot.mass_share <= 0.11 1 -2
slot.runs <= 29
slot.from_title <= 1 0
run.next <= 0.17 0 1
fork.size_share <= 0.6 -2 0 -1 1
type.collection <= 0.99
fork.linked <= 0 1
page.confidence <= 0.86
type.documentation <= 0.037
slot.has_lead <= 0
type.service <= 0.16
group.run_size <= 170
fork.linked <= 0.057 0
fork.size_share <= 0.96 0 -1 0
fork.linked <= 0.019 -1 1 1
type.product <= 0.004 1
slot.mass_share <= 0.24 -1 1
slot.per_unit <= 1 -1 1 1
run.guess <= 0.71
page.main_mean <= 0.88
group.run_size <= 40
fork.mean <= 0.67
slot.size_share <= 0.17
run.mass_before <= 0.56 0 -1
fork.size_share <= 0.73 -1 1 1
fork.size_share <= 0.96
type.article <= 0.65
page.mass <= 8200 1 0 0
fork.mean <= 0.74 -1 1 -1
run.next <= 0.93 0 1
run.guess <= 0.71
run.tag <= 15
run.tag <= 1
run.wording <= -2
slot.mass_share <= 0.24
page.best_guess <= 0.92
page.prices <= 21 -1 0 0
page.mean <= 0.34 1 0
page.best_guess <= 0.83 1 0
run.mass_before <= 0.91
slot.size_share <= 0.32 1
type.discussion <= 0.007 -1 1 0 -1
run.tag <= 10 0 -1
run.tag <= 10
run.markup_below_best <= -10
run.from_title <= 3 0
type.product <= 0.057
type.discussion <= 0.003 1
page.mass <= 6000 0
type.collection <= 0.001 1 0
type.listing <= 0.021
run.from_title <= 36
group.linked <= 0 1 -1 -1
group.linked <= 0.23 1 -1
run.from_title <= 9 0
slot.density <= 0.39 0 -1 -1
run.guess <= 0.71
page.main_mean <= 0.69
slot.repeated <= 0 1 0
fork.mean <= 0.67 -1
run.from_title <= 16 -1 1
slot.from_title <= 65
group.mass_share <= 0.62
group.run_size <= 210
run.previous <= 0.61 -1 0
run.mass_from_title <= 0.14 1 -2
run.wording <= 15 -1
run.from_title <= 77 1
group.linked <= 0.027 -1 1 0
slot.mean <= 0.99
type.collection <= 0.99
slot.runs <= 160
slot.repeated <= 0
fork.linked <= 0.038 0
run.junk_from_title <= 0.016 -1 0
slot.mass_share <= 0.019 0
page.size <= 18000
page.size <= 11000
type.discussion <= 0.003 -1
page.size <= 7100 0 -1 1
type.listing <= 0.001 0 -2
slot.repeated <= 0 -1 1 1 1
run.markup_below_best <= -66 -1
slot.mean <= 0.99
slot.size_share <= 0.66
slot.mass_share <= 0.87
run.guess <= 0.86 0
run.mass_before <= 0.31
run.tag <= 1 1 -1
run.tag <= 0 1
run.markup_below_best <= -5 0 -1
run.wording <= 7 -2 0
fork.run_size <= 160
run.guess <= 0.33 0 1
page.best_guess <= 0.94 1 -1 1
fork.linked <= 0.41 0
slot.from_title <= 11
slot.size_share <= 0.32
slot.from_title <= 1 -1
fork.mean <= 0.33 2
slot.from_title <= 8
run.tag <= 0 0 1 -1
run.previous <= 0.61
fork.run_size <= 84 -2 0 0
slot.size_share <= 0.32
type.service <= 0.16
page.size <= 9100 -2 0
page.size <= 11000 1 -1 1
type.product <= 0.99
slot.size_share <= 0.089 0
slot.linked <= 0
slot.density <= 0.9
page.size <= 14000
run.markup_above_mean <= 23
fork.linked <= 0.038 1 -1 1 -2
type.service <= 0.16 1 -1
slot.density <= 0.97
fork.linked <= 0.019 -1
run.markup_below_best <= -1
group.mean <= 0.93 1 0 -1 -1
run.junk_from_title <= 0.14 0 -1
slot.mean <= 0.99
page.mass <= 1100
slot.runs <= 8
group.run_size <= 130
group.linked <= 0.23 -1 0 1 1
page.mass <= 2900
group.linked <= 0 0
page.main_mean <= 0.59 0 -1
fork.run_size <= 110
slot.density <= 0.79
slot.from_title <= 19
type.product <= 0.057 1 -1
slot.per_unit <= 1 -1 0 1 0 1
slot.size_share <= 0.089 0
run.first_copy <= -1
page.mass <= 1100
group.mass_share <= 0.92
type.service <= 0.006
run.junk_from_title <= 0.068 0 2 0 -1
type.article <= 0.001
page.title_match <= 1 1
page.size <= 7100 0 -1
slot.repeated <= 0.003 0
slot.mean <= 0.67 0
type.service <= 0.023 2 0
type.documentation <= 0.003 -2 0
"""

# Whether a series of boxes are the bodies of posts; bodies.py.
POST_TREES = """
-27
series.linked <= 0.12
series.prose_share_within <= 0.26 -2
series.name_below <= 0.75
series.runs <= 13
series.runs <= 1 0 4 -2
series.per_date <= 0.25 5
series.is_copy <= 0.4 14 2 -3
series.mean <= 0.45
series.prose_share <= 0.024 -4 -1
series.name_below <= 0.4
series.median_size <= 5000
series.discussion <= 0.99 2 -1 -3
series.prose_share_within <= 0.26 -1
series.per_date <= 0.17 3 7
series.mass_share <= 0.056
series.named_comment <= 0
series.share_of_look <= 0.18 0 -3 6
series.linked <= 0.075
series.name_above <= 0.5 1
series.is_copy <= 0 6 1
series.median_size <= 1100 0 -3
series.mass_share <= 0.056
series.named_comment <= 0 -3 5
series.runs <= 13
series.prose_beside <= 0.33
series.is_copy <= 0 5
series.median_size <= 190 -2 2
series.runs <= 1 -2 1 -2
series.mean <= 0.45
series.prose_share_within <= 0.002 -3
series.date_above <= 0.33 -3
series.linked <= 0.075 2 -1
series.date_above <= 0.67 -1
series.runs <= 63
series.linked <= 0.034 4 2 -3
series.mass_share <= 0.021 -3
series.date_above <= 0.67
series.per_date <= 0.17 -2
series.mass_share <= 0.15 -2 0
series.prose_beside <= 0.33
series.is_copy <= 0
series.per_date <= 0.17 2 5 0 -1
series.linked <= 0.19
series.date_above <= 0.67
series.runs <= 2 -2
series.runs <= 63 1 -3
series.date_inside <= 0.29
series.prose_share_within <= 0.002 -3
series.prose_share_within <= 0.89 1 4 0 -3
series.prose_share <= 0.024 -3
series.from_title <= 0 -1
series.prose_just_below <= 0.29
series.name_below <= 0.4
series.discussion <= 0.98 2 0
series.is_copy <= 0 2 1
series.prose_share <= 0.53 -1 2
series.last_score <= 0.26
series.named_comment <= 0
series.prose_share_within <= 0.002 -3
series.runs <= 63 -1 -3 4
series.prose_share_within <= 0.26
series.discussion <= 0.59 2 -2
series.named_comment <= 0 1 5
series.mass_share <= 0.021
series.dash_below <= 0.67 -2 4
series.runs <= 13
series.mass_share <= 0.58
series.share_of_look <= 0.18 2 -1
series.date_inside <= 0.29 2 1
series.runs <= 63 -1 -3
series.mass_share <= 0.021 -2
series.runs <= 63
series.from_title <= 0 -1
series.is_copy <= 0
series.name_below <= 0.75 0
series.date_inside <= 0.29 3 0
series.runs <= 1.2 -2 0 -3
series.mass_share <= 0.008 -2
series.named_comment <= 0
series.prose_just_below <= 0.29
series.discussion <= 0.98 1
series.name_above <= 0.5
series.mass_share <= 0.58 -1 0 1
series.mass_share <= 0.15 -2 0 4
series.median_size <= 62 -3
series.median_size <= 5000
series.dash_below <= 0.33
series.prose_share_within <= 0.002 -3
series.discussion <= 0.99
series.date_inside <= 0
series.per_date <= 0.95 3 0 0 0 5 -2
series.prose_share <= 0.024 -2
series.runs <= 63
series.prose_beside <= 0.33
series.runs <= 3.4
series.is_copy <= 0 2 0 0
series.runs <= 2
series.prose_share <= 0.88 -2 1 0 -3
series.median_size <= 62 -2
series.last_score <= 0.26
series.is_copy <= 0.4
series.named_comment <= 0
series.last_score <= 0.064 -2 0 3 1
series.prose_beside <= 0.33
series.is_copy <= 0.4 2 -1 -1
series.median_size <= 62 -2
series.runs <= 63
series.prose_beside <= 0.021
series.runs <= 3.4
series.is_copy <= 0 2 0 0
series.runs <= 1
series.prose_beside <= 0.6 0 -2 0 -3
series.prose_share_within <= 0.002 -3
series.named_comment <= 0
series.prose_just_below <= 0.29
series.prose_beside <= 0
series.date_inside <= 0.29 2 -1 0
series.prose_beside <= 0.6
series.prose_beside <= 0 -2 0 -2 3
series.date_beside <= 0
series.discussion <= 0.59
series.from_title <= 0 -2 1
series.mass_share <= 0.15 -2 -1
series.prose_beside <= 0
series.is_copy <= 0 2 0
series.mass_share <= 0.008 -2 0
series.median_size <= 62 -2
series.runs <= 63
series.prose_beside <= 0.021
series.runs <= 3.4
series.is_copy <= 0 2 0 0
series.opens_with_name <= 0
series.prose_beside <= 0.6 0 -1 1 -3
series.date_beside <= 0
series.per_date <= 10
series.discussion <= 0.99
series.last_score <= 0.45 -1 0
series.name_below <= 0.4 -2 -1 1
series.prose_share_within <= 0.002 -3
series.last_score <= 0.72 0 2
series.mass_share <= 0.008 -2
series.from_title <= 0
series.count <= 12 -1 0
series.discussion <= 0.99
series.is_copy <= 0.4 1 0
series.dash_below <= 0.25 0 3
series.runs <= 63
series.date_above <= 0.67
series.runs <= 2
series.name_above <= 0.5 -2 0
series.date_above <= 0 0 1
series.is_copy <= 0 1
series.per_date <= 0.17 1 -1 -2
series.linked <= 0.32
series.runs <= 63
series.from_title <= 0
series.mean <= 0.45 -2 0
series.prose_beside <= 0.021
series.linked <= 0.034 1 0 0 -2
series.mean <= 0.56 -3 1
series.date_beside <= 0 -1
series.prose_share_within <= 0.002 -3
series.prose_beside <= 0
series.runs <= 2 3 1
series.name_below <= 0.75 1
series.prose_just_below <= 0 -1
series.prose_beside <= 0.33 2 -1
series.prose_share_within <= 0.002 -3
series.named_comment <= 0
series.mass_share <= 0.008 -1
series.per_date <= 0.036 1
series.per_date <= 0.25
series.median_size <= 27000
series.prose_share_within <= 0.26 1 -1 4 0 2
series.share_of_look <= 0.18
series.runs <= 6
series.discussion <= 0.96 3 1 0
series.per_date <= 0.1
series.discussion <= 0.98 0
series.name_below <= 0.75 -2 -1
series.prose_just_below <= 0.29 0 -1
series.linked <= 0.32
series.share_of_look <= 0.18
series.mean <= 0.45
series.is_copy <= 0 3 0 0
series.mean <= 0.67
series.linked <= 0 -1 0 0
series.mean <= 0.56 -2 1
series.prose_share_within <= 0.002 -3
series.from_title <= 0 -1
series.prose_beside <= 0.33
series.last_score <= 0.064
series.is_copy <= 0.4 -1 1 1
series.from_title <= 19
series.prose_share_within <= 0.89 -1 1 -1
series.date_beside <= 0
series.date_above <= 0.67 -1
series.prose_beside <= 0.33
series.prose_beside <= 0 0 2 -1
series.prose_beside <= 0
series.ends_in_repeat <= 0.14
series.date_above <= 0.67 -2 2 0 0
series.linked <= 0.32
series.named_comment <= 0
series.linked <= 0.034
series.prose_just_below <= 0.29 1
series.prose_beside <= 0.33
series.prose_beside <= 0 -2 1 -2 0 2 -2
series.date_beside <= 0
series.per_date <= 10
series.runs <= 13
series.mass_share <= 0.15 -1 0 -2 1
series.prose_share_within <= 0.002 -2
series.runs <= 2 1
series.mass_share <= 0.15 1 0
series.prose_share_within <= 0.002 -2
series.runs <= 63
series.from_title <= 69 0
series.name_above <= 0.5
series.discussion <= 0.96 0
series.date_inside <= 0.29 -3 0
series.mass_share <= 0.021 -1 1 -2
series.date_beside <= 0
series.runs <= 13
series.runs <= 1
series.discussion <= 0.59 1 -1
series.date_inside <= 0.29 0 -1 -1
series.date_inside <= 0
series.is_copy <= 0 1 0 0
series.prose_share <= 0.001 -2
series.date_beside <= 0.38
series.date_above <= 0.67 -1
series.discussion <= 0.99 1 0
series.prose_beside <= 0
series.discussion <= 0.98 2 0 0
series.prose_share_within <= 0.002 -2
series.mean <= 0.055
series.prose_share_within <= 0.89 0 -2
series.mass_share <= 0.056 1
series.mean <= 0.67 0
series.per_date <= 0.1
series.discussion <= 0.98 1 -1 0
series.median_size <= 190
series.runs <= 6
series.prose_share_within <= 0.002 -2 0 -2
series.runs <= 63
series.mean <= 0.055 -2
series.median_size <= 530 0
series.is_copy <= 0 0 1 -2
series.prose_share_within <= 0.002 -2
series.runs <= 63
series.opens_with_name <= 0
series.date_beside <= 0 0
series.date_inside <= 0 1
series.per_date <= 0.25 0
series.name_below <= 0.75 0 -2 0 -2
series.median_size <= 190 0
series.count <= 12
series.median_size <= 27000
series.name_below <= 0.14 0
series.median_size <= 1100
series.from_title <= 35 0
series.name_above <= 0.5 -1 1 1 3 1
series.dash_below <= 0.67
series.prose_share <= 0.001 -2
series.runs <= 1
series.prose_share <= 0.53 -1
series.per_date <= 0.95 2 0
series.linked <= 0.034
series.prose_share <= 0.88 0 1 0 2
series.share_of_look <= 0.18
series.from_title <= 10 -1
series.mass_share <= 0.056
series.prose_beside <= 0.6 3 0 1
series.mass_share <= 0.15
series.share_of_look <= 0.76 0
series.date_above <= 0.33 -2 -1 0
series.dash_below <= 0.67
series.opens_with_name <= 0
series.named_comment <= 0
series.from_title <= 0 -1 0 1
series.runs <= 13
series.prose_share <= 0.024 -1 0 -1 2
series.opens_with_name <= 0
series.discussion <= 0.99
series.count <= 12 0 1
series.date_beside <= 0.38 -1
series.dash_below <= 0.67
series.from_title <= 35 0 1 2
series.name_below <= 0 0 1
"""

# Whether the units of a list are the page's records; records.py.
RECORD_TREES = """
-16
list.image_share <= 0.1
list.links_share <= 0.31
list.images <= 0 -4 0
list.count_share <= 0.33 -2 5
list.parents <= 0.14
list.links_share <= 0.036 0 11
list.count_share <= 0.23 -1
list.markup_weight <= -7 0 7
list.image_share <= 0.1
list.links_share <= 0.15
list.image_share <= 0 -3 0
list.parents <= 0.14 5 -1
list.unit_runs <= 6.8
list.from_title <= 42 7
list.unit_repeats <= 0.94 -1 4
list.parents <= 0.14 3 -2
list.unit_runs <= 1
list.count_share <= 0.52 -4 -1
list.count_share <= 0.33
list.inner_repeats <= 1.1
list.unit_runs <= 2.3 -1
list.prices_before <= 0.98 5 -2 -3
list.size_share <= 0.069 -1
list.inner_repeats <= 1.9 5 -1
list.image_share <= 0.1
list.size_share <= 0.42
list.images <= 0 -3
list.mass_share <= 0.009 -3 2 3
list.unit_links <= 5
list.mass_share <= 0.009 -2
list.links_share <= 0.036 1 5
list.images <= 1.7 3 -2
list.unit_mass <= 9.9
list.parents <= 0.071 1 -3
list.unit_links <= 0.5
list.prices_share <= 0.5 -3 3
list.inner_repeats <= 1.9
list.unit_repeats <= 1.2
list.parents <= 0.14 4
list.listing <= 0.094 -1 1 4 -3
list.links_share <= 0.036
list.unit_headings <= 0.025 -3
list.unit_links <= 0.5 -2 1
list.markup_weight <= -22 -1
list.count_share <= 0.17 -1
list.unit_runs <= 1
list.count_share <= 0.52 -3 2
list.unit_headings <= 1 4 1
list.unit_mass <= 4.6
list.size_share <= 0.42 -3 1
list.from_title <= 99
list.size_spread <= 3.9
list.unit_size <= 32
list.count_share <= 0.52 -2 2 3
list.count_share <= 0.23 -3 0
list.image_share <= 0 -3 1
list.parents <= 0.14
list.unit_runs <= 1
list.images <= 0 -2 1
list.images <= 1.7 3 1
list.repeats_before <= 0.77
list.markup_weight <= -7 -2
list.unit_links <= 0.5 -2
list.unit_links <= 5 2 -2 -3
list.images <= 0
list.count_share <= 0.33 -2
list.markup_weight <= -22 -2 1
list.size_spread <= 6.5
list.unit_headings <= 0.025
list.markup_weight <= -13 -2 2
list.count_share <= 0.072 -1
list.headings_before <= 0.55 3 0 -2
list.mass_share <= 0.055
list.unit_mass <= 4.6
list.parents <= 0.071 1 -3
list.unit_repeats <= 1.2 -1 1
list.inner_repeats <= 1.9
list.repeats_before <= 0.77
list.unit_runs <= 1 0 2
list.images <= 0 -3 1 -2
list.images <= 0
list.collection <= 0.019
list.unit_repeats <= 0.33 3 -1 -2
list.parents <= 0.071
list.size_before <= 0.43 3 0
list.mean <= 0.068 -2
list.collection <= 0.6 1
list.prices_share <= 0 -3 1
list.unit_mass <= 4.6 -2
list.likeness <= 0.44 -3
list.linked <= 0.2
list.repeats_before <= 0
list.unit_runs <= 1 -1 3
list.from_title <= 12
list.repeats_before <= 0.05 -1 1 -2
list.count_share <= 0.072 -1 2
list.unit_size <= 32
list.count_share <= 0.52 -3
list.links_before <= 0.38 1 -2
list.inner_repeats <= 1.1
list.images <= 0
list.collection <= 0.019 2 -1 2
list.images <= 1.7
list.parents <= 0.071 2 -1 -3
list.collection <= 0.82
list.unit_runs <= 1
list.collection <= 0.019
list.repeats_before <= 0.05 -1 2
list.count_share <= 0.52 -2 0
list.repeats_before <= 0.95
list.unit_headings <= 1 2 0 -2
list.links_share <= 0.15 -2 1
list.listing <= 0.31
list.prices_share <= 0.5
list.image_share <= 0.1 -2
list.unit_repeats <= 1.2 -1 1
list.unit_repeats <= 3 2
list.headings_before <= 0.33 -2 2
list.links_share <= 0
list.repeats_before <= 0.99 -2 2 1
list.unit_mass <= 2.1
list.parents <= 0.071 0 -3
list.linked <= 0.038 -1
list.count <= 6
list.size_before <= 0.74
list.mass_before <= 0.005 -2
list.unit_runs <= 6.8 1 -1 -2
list.images <= 1 1 0
list.markup_weight <= -22
list.unit_headings <= 0.025 -2 1
list.parents <= 0.14
list.images <= 1.7 2
list.links_share <= 0.075 -2
list.unit_headings <= 1 2 -2
list.headings_before <= 0.55
list.links_share <= 0 -2 1 -1
list.collection <= 0.019
list.rank <= 12 1 4
list.rank <= 1
list.repeats_before <= 0.05
list.collection <= 0.82 1 -2
list.prices_share <= 0 0 2
list.unit_repeats <= 1.2
list.size_before <= 0.19 -1 -2 0
list.likeness <= 0.44 -2
list.unit_headings <= 0.025
list.size_before <= 0.57
list.prices_share <= 0.5
list.linked <= 0.2 -2
list.links_before <= 0.21 -1 1 2 -2
list.headings_before <= 0.33 2
list.count <= 5 -2 2
list.inner_repeats <= 1.9
list.mass_share <= 0.009 -1
list.size_spread <= 3.9
list.headings_before <= 0.33
list.inner_repeats <= 1.1 2 0
list.mass_share <= 0.67
list.unit_prices <= 0.016 -1 1 3
list.collection <= 0.019 1 -1 -2
list.mass_share <= 0.009
list.rank <= 12 -2 0
list.size_spread <= 3.9
list.size_share <= 0.23
list.linked <= 0.2 -1
list.size_share <= 0.11
list.size_spread <= 2.7 2 -1 0 2
list.rank <= 12 -1 2
list.collection <= 0.82
list.links_before <= 0.21
list.headings_before <= 0.95
list.markup_weight <= -7 -2 0 1
list.headings_before <= 0.55
list.unit_mass <= 220 1 -1
list.mass_share <= 0.67 -1 2
list.mass_share <= 0.67 -2 1
list.likeness <= 0.44
list.images <= 0 0 -2
list.images <= 0
list.count_share <= 0.23 -1
list.size_share <= 0.23 -1 1
list.images <= 1
list.parents <= 0.2 2
list.markup_weight <= -7 -2 1 0
list.listing <= 0.31
list.prices_share <= 0.5
list.markup_weight <= -7 -2
list.parents <= 0.5
list.listing <= 0.033 0 -1
list.listing <= 0.17 2 -1
list.mass_before <= 0.23 0 2
list.parents <= 0.5 1 -1
list.mean <= 0.068 -1
list.size_before <= 0.57
list.mass_before <= 0.23
list.parents <= 0.071 1 0
list.rank <= 12
list.rank <= 1 2
list.count <= 6 1 -2 3
list.mean <= 0.62 -1 1
list.prices_before <= 0.98
list.mass_before <= 0.23
list.mass_share <= 0.009 -2
list.prices_before <= 0
list.links_before <= 0.21 -1
list.mass_share <= 0.31 2 0
list.prices_before <= 0.062 -3 0
list.links_before <= 0.92 2 -1 -2
list.inner_repeats <= 1.9
list.unit_headings <= 0.025
list.mean <= 0.068 -2
list.size_before <= 0.57
list.parents <= 0.071 2
list.size_before <= 0.11 -2 0
list.mean <= 0.62 -2 1 1
list.mean <= 0.75 -2 1
list.listing <= 0.31
list.unit_prices <= 0.67
list.count_share <= 0.33 -1 0
list.rank <= 5
list.from_title <= 1 -1 2 -2
list.headings_share <= 0.17
list.unit_runs <= 1 0 2
list.count_share <= 0.52 -1 1
list.inner_repeats <= 1.1
list.unit_runs <= 1
list.links_before <= 0.21
list.unit_runs <= 0.059 1 -3
list.count <= 19 -1 1
list.size_spread <= 2.1 2
list.repeats_before <= 0 1 -1
list.count <= 11 -1 0
list.collection <= 0.97
list.unit_links <= 2.3
list.collection <= 0.019
list.linked <= 0.038 -1 2
list.unit_mass <= 47 0
list.collection <= 0.16 -1
list.collection <= 0.82 3 0
list.rank <= 0 0 -1 -2
list.unit_links <= 5
list.linked <= 0.2
list.size_share <= 0.23 -2
list.inner_repeats <= 1 1 -1
list.size_share <= 0.006 -1
list.repeats_share <= 0.071
list.unit_links <= 2.3 2 -1 0
list.repeats_share <= 0.65 -2 0
list.prices_before <= 0.98
list.collection <= 0.82
list.links_before <= 0.21
list.unit_runs <= 1
list.size_share <= 0.42 -2 0 0
list.count_share <= 0.12
list.size_share <= 0.037 0 3 0
list.size_share <= 0.42 -1 1 -2
list.inner_repeats <= 1.9
list.headings_share <= 0
list.mean <= 0.068 -2
list.linked <= 0.2
list.mean <= 0.62 -2
list.mass_before <= 0.23 -1 2 0
list.size_spread <= 2.1 1 0
list.mean <= 0.75 -2 1
list.unit_mass <= 2.1 -1
list.inner_repeats <= 1.9
list.markup_weight <= -33
list.from_title <= 99
list.from_title <= 1 -1 3 -1
list.linked <= 0.038 -1
list.unit_mass <= 100 0 1
list.images <= 1 0 -2
list.prices_before <= 0
list.likeness <= 0.78
list.from_title <= 160 -1 1
list.linked <= 0.2 0 1
list.prices_before <= 0.062 -2
list.prices_before <= 0.51 1
list.markup_weight <= 0 -2
list.prices_before <= 0.98 2 -1
list.collection <= 0.019
list.unit_repeats <= 0.33
list.size_spread <= 1 -1 2 -1
list.unit_repeats <= 0.94
list.parents <= 0.071 1
list.markup_weight <= -7 -2 0
list.links_before <= 0.53
list.size_spread <= 3.9 2 -1 0
"""

# The F1 to expect of a selection; selection.py.
QUALITY_TREES = """
35
result.doubt <= 0.21
result.precision <= 0.9 0 3
result.variety <= 0.7 -5
type.service <= 0.015 -7 -17
result.precision <= 0.85
result.precision <= 0.68 -4 -1
result.threshold <= 0.49
result.variety <= 0.7 1 -3 3
result.recall <= 0.95 -2
type.product <= 0.031
result.threshold <= 0.52 1 3
type.service <= 0.11 -6 0
result.doubt <= 0.14
result.wording <= 19 0 2
result.holes <= 0.2 -1
page.confidence <= 0.59 -5 -2
result.f1 <= 0.93
result.f1 <= 0.75
result.holes <= 1.4 -2 -6
result.holes <= 0.086 0 -1 2
result.f1 <= 0.93
page.mass <= 150 -6
result.holes <= 0.086 0
type.product <= 0.007 0 -2 2
type.collection <= 0.004
type.collection <= 0 -1 1
result.threshold <= 0.24 -5
page.mass <= 150 -4 -1
result.doubt <= 0.073 2
result.described <= 0
page.confidence <= 0.21 -3 1
page.mass <= 150 -6 0
result.threshold <= 0.49
result.threshold <= 0.24 -3
result.doubt <= 0.055 2
page.size <= 18000 0 -1 1
type.collection <= 0.004
result.holes <= 0 2
type.article <= 0 -1 0
page.mass <= 150 -2 -1
result.f1 <= 0.96
page.prices <= 100 0 -3
result.doubt <= 0.014 -5 2
result.wording <= 25
page.prices <= 100
page.mean <= 0.5
page.mass <= 8500 0 -4 0 -3 1
result.f1 <= 0.96
result.described <= 0
result.f1 <= 0.75 -1 2
result.described <= 0.58 -1 0 1
result.threshold <= 0.52
result.described <= 0 1
result.described <= 0.43
result.variety <= 0.7 0 -3 0 1
result.f1 <= 0.97
type.documentation <= 0.12
page.mass <= 150 -2 0 1
page.mass <= 1000 -4 2
result.described <= 0
result.f1 <= 0.75 0 2
result.described <= 0.58
page.title_match <= 0 -3 0 0
result.wording <= 25
result.variety <= 0.63
result.variety <= 0.46 -1 0
result.wording <= -19 -4 0 1
result.threshold <= 0.53
result.described <= 0
result.recall <= 0.88 -1
page.main_mean <= 0.18 -4 2 0 2
result.holes <= 0.086
page.mass <= 50000
result.wording <= 19
result.f1 <= 0.9 0 -1 1 -4 0
page.size <= 26000
result.holes <= 0.2 0
result.structure <= 0.72 -1 0
type.service <= 0.11 -1 2
page.main_mean <= 0.84
page.main_mean <= 0.8
result.variety <= 0.63 0 -1
type.listing <= 0.01 0 -5 1
result.variety <= 0.46
result.threshold <= 0.41
type.service <= 0.11 0 -3
result.wording <= 21 -5 1 0
result.described <= 0
result.recall <= 0.88 0
page.main_mean <= 0.18 -3 2
result.threshold <= 0.24 -2 0
page.mass <= 8500 0
result.structure <= 0.72
result.recall <= 0.95 -1
page.mass <= 50000 1 -3 -3
page.prices <= 0
result.doubt <= 0.21
result.wording <= 4.6
result.structure <= -1 0 -6 0 1 0
page.prices <= 100
page.main_mean <= 0.66
page.prices <= 0
type.documentation <= 0.013 0 1 -1 0 -1
"""
