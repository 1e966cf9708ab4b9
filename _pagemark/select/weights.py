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
-27 disclaimer
-24 modal related
-22 comments
-20 complementary
-19 bio popup
-17 pink
-16 <header author gallery navigation nosnippet sections
-15 <nav banner depth excerpt menu reviews
-14 <figcaption dialog signature
-13 <form <noscript placement
-12 <button contentinfo guest legend model nocontent teaser
-11 <figure ad ads advert advertisement advertising ajax anzeige asset bar breadcrumbs carousel
-11 comentarios commentaires commenti consent cookies edit gdpr kommentare legal mini navbar
-11 navfooter navheader pager panels publicidad publicité review sponsor sponsored ssr subnav
-11 three viewport visual werbung
-10 <li <tbody bbcodeblock comment contrast dropdown embed expandcontent floating form invisible
-10 loading mega other picker popover rendered sans sidebar
 -9 actions alert alertdialog byline contentinner hide lighter overlay rail signup stream
 -9 subscribe timeline trending
 -8 <div bbb bfc commentlist cookie copyright describedby disclosure english filter from gray
 -8 grey initialized inside latest member nav notice pagination person profile promo recent
 -8 recommended result social tree twitter
 -7 <details aspect ast benefit bubble checkbox clamp click common condition cost cta delay
 -7 eight elements faqs four headline hidden image lab lazy marketing newsletter non plan
 -7 resources spy tooltip withsidebar wpb
 -6 about access agent alt bag bdc below box breaker button channel collections cont contact
 -6 disabled div document embedded event expandable expanded figure fit fixed flo grow header
 -6 hero hid ipsclearfix length like links login manual multi neue outline pages pairs php
 -6 privacy productlist prompt recirc recommend rss scroller shape sharing shipping sidebars
 -6 source square styling tabcontent tags textwidget userextras vcard views
 -5 animate attachment bed bottom breadcrumb business buttons caption comm contentapp
 -5 contentclass context credit demo discussion email fade feedback groups guides https img
 -5 infobox ipslist ipsquote itemtype justified lede line margins mobile next ons optanongroupid
 -5 parentid path pointer policy posts preference prev query red rem respond scrollbar service
 -5 settings share sports stretch tabbed tablet test tpl videos widget zone
 -4 action alignfull astro attributes cache classic close compare controller currency elemento
 -4 end faq global hot key label light none one onetrust otpccenter outer rating ref replies sdk
 -4 serif status sticky store system tight title transform transition usa visible
 -3 <td <tr archive area black card clear component data display experiencefragment fold for
 -3 horizontal info jsx meta mode more normal offset options panel primary print published
 -3 region regular server shopify single slide small track tracking ultra upper var width
 -2 accordion blocks front gap href inline list listitem module news nowrap odd show shrink side
 -2 site tabindex wrapper
 -1 article auto background block class clearfix even flex item location publish thread view
  1 <section border columns commentapp contentwrapper description flow fluid full legacy page
  1 plp quickedittarget rounded story style text type
  2 <blockquote admonition atf callout children custom grid layout main middle note org
  2 pagecontent product reset tablist tip tweet warning web wrap
  3 <a <ol and articlecontent body calc css dir elementor family field group intro ipscolumn
  3 items mainarea maincontent padding position rich richtext section size slides table
  3 thumbnail topic translate true url user wprm
  4 <main accepted best can chapter com con content cra drawer feature gridrow heading headings
  4 hour justify labelledby left muted open overflow para parent populated post redesign
  4 responsive root scroll semibold servings shadow start testid theme vertical weight with
  5 <article animated articles award base blo both category cdc cellpadding change clr
  5 commentcontent contentwrap dce drop duration events featured features feed general generic
  5 guide hfeed homepage inset instruction itemprop letter listing logged magic mainbar
  5 maincontentofpage markup node pad postid same shared silver sitecontent spacing sqsp tech
  5 tiles trail
  6 <summary <table animation apple basis boxed busy cards cms comp customize deg down elcomment
  6 elpostfeed episode how ingredient insurance jpg labe level lightbox link listinline
  6 messagecontent mntl only preview python results rows search sec slate splide striped suffix
  6 tabs two usercontent wall wysiwyg
  7 <h5 aos basic bordered commentfeed cos dark directory doc dynamic entry fba home include
  7 instructions master moderation null palette paragraph phone read remaining shop short styles
  7 submission tax tile works wpheader
  8 aad ace art borders case centered cooked interior numbers owner package products property
  8 recipes return rte summary switch toc today ugc
  9 <h4 articlebody awards bold cats contents genesis ltr prose snippet toggle translation uuid
  9 writing
 10 book boundary browse cellspacing clickable closed details landing lists message postcontent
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
-32 #2:3
-30 #10:3
-29 #4:2 #8:3 #9:3
-28 cookies
-27 #1:0 #7:3
-26 ©
-24 #6:3
-21 #3:3 artikel
-20 #12:3 #4:1 #4:3
-19 #5:3 bild sie
-17 #6:2
-16 #4:0 #5:2 posts
-15 #5:1 #7:2 div forum import sign
-14 #11:2 content latest news newsletter sorry
-13 #> advertisement copyright share shipping site subscribe zum
-12 #3:0 beitrag compare founder gov government products related servi stories table teilen
-11 aktuelle comment cookie email follow kommentar kommentare log thema therapy user yoga
-10 #9:2 #️ beiträge cart costs dieser disclosure loading matt mehr sales story subject terms
-10 unsere writer
 -9 #… adobe ago bell bin coach comments december dich disclaimer guides independent join links
 -9 person reply rights themen topics unlimited
 -8 #5:0 #8:2 #→ account agree anything articles blog broad card english expand get joined
 -8 lifetime login md menu movies personal purchase questions recommend reviewed short te tim
 -8 views website
 -7 #’ add auch author bei contact cybersecurity dedicated events everything featured img könnte
 -7 lesen llc member min nachrichten now page post product register replies sell skip src style
 -7 tags wish written zu
 -6 #6:1 article com du ensure facebook free hier home https learn let note order our please
 -6 politics receive senior standard stay su us want
 -5 #7:1 #] accessories average b by community discover en explore find great help me mit more
 -5 policy re store thanks updated we world
 -4 #10:2 #2:0 co information looking open orders popular read save search
 -3 #5 #6:0 #o #p 00 0000 about am d do privacy shop this work
 -2 and is on top you your
 -1 s to
  1 in of
  2 #m #s #y at the
  3 #g 0 000 but if use what
  4 #! et g it not one so t time why
  5 #k #z after ai black can der dolor hat he once technology than type when which white year —
  6 #8:1 #K according bar building cloud die game h hi incididunt iphone it’s jul key know
  6 labore level march mo performance sich tempor that they understand understanding visit wird
  7 #) #/ $0 $00 analytics another beginner certificate cover easy equipment february however
  7 language large node number photo red series sets setting tax tested there try upon v0 very
  7 vor wide wireless x
  8 #8:0 #? $000 00k built custom develop don’t ergonomic generation git hotel int internet iron
  8 leather length look maker manufacturer meditation mid monitor package problem programming
  8 then we’ve workflow
  9 #L $ cast conference development fit gaming item light lightweight local met moving self
  9 smartphone specified water
 10 #¶ air automatic define introduction taken trade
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
clue article collection discussion documentation listing product service
!$000 0 6 0 0 0 0 0
!0 0 -9 6 0 0 6 0
!00 0 3 0 -3 -3 0 3
!00% 0 0 0 0 -6 3 0
!000 0 0 6 0 -3 3 0
!0000 3 0 0 0 0 0 0
!a 0 0 0 0 6 0 0
!about 6 0 0 0 0 0 -3
!add 0 0 0 0 0 9 0
!advanced 0 0 0 0 0 3 0
!ai 0 -6 0 0 0 0 0
!all -6 6 0 0 0 0 0
!available 0 0 0 0 0 6 0
!best 0 6 0 0 0 0 0
!business 0 0 0 0 0 0 6
!buy 0 0 0 0 0 6 0
!by 6 0 0 0 0 0 0
!call 0 0 0 0 0 0 6
!careers 0 0 0 0 0 0 3
!close 0 6 0 0 0 0 0
!contact 0 -3 0 0 0 0 6
!continue 0 6 0 0 0 0 0
!cookie 0 0 0 0 3 0 0
!customer 0 0 0 0 0 3 0
!download 0 0 0 0 0 0 6
!email 3 0 0 0 -6 0 6
!features 0 0 0 0 0 3 0
!filter 0 3 0 0 0 0 0
!for 0 0 0 0 6 0 0
!free 0 0 0 0 0 3 0
!frequently 0 0 0 0 0 0 3
!get 0 0 0 0 -3 0 3
!help 0 0 0 0 9 0 0
!home -3 6 0 0 0 -6 0
!how 0 -3 0 0 0 0 0
!in 0 0 0 0 -6 0 0
!ingredients 6 0 0 0 0 0 0
!insurance 0 0 0 0 0 0 6
!item 0 0 0 0 0 6 0
!latest 0 0 0 0 6 0 0
!learn 0 0 0 0 -9 3 0
!loading 0 0 0 0 6 0 0
!more 0 0 0 0 6 0 0
!new -3 9 6 0 -3 0 0
!next 0 0 0 0 -3 0 0
!no 0 0 0 0 0 3 0
!open 0 -3 0 0 6 0 0
!our 0 0 0 0 0 0 3
!personal 0 0 0 0 0 0 6
!phone 0 0 0 0 -6 0 0
!price 0 3 0 0 0 0 0
!pricing 0 0 0 0 0 0 6
!privacy 0 0 0 0 6 0 -3
!product 0 0 0 0 0 6 0
!register -6 0 0 0 0 0 6
!related 3 -6 0 0 0 0 0
!resources 0 0 0 0 0 -6 6
!reviews 0 0 0 0 0 6 0
!s 0 0 0 0 0 3 0
!save 0 0 0 0 3 0 0
!schedule 0 0 0 0 0 0 6
!search 0 0 0 0 3 0 0
!see -3 0 0 0 -3 6 3
!select 0 0 0 0 0 0 6
!share 6 0 6 0 -3 0 0
!shop 0 15 0 0 -3 3 -6
!skip -3 0 0 0 0 0 3
!sort 0 6 0 0 6 0 0
!start 3 0 0 0 0 0 0
!subscribe 0 0 0 0 6 0 -6
!the 0 0 0 0 3 0 0
!top 0 0 0 0 6 0 0
!try 0 0 0 0 0 0 6
!view 0 6 0 0 0 0 0
!what 3 0 0 0 0 0 0
!why 3 0 0 0 0 0 0
!you 0 -6 0 0 0 0 0
!× 0 0 0 0 6 0 0
!评论 0 0 9 0 0 0 0
#author0 9 0 9 0 0 -6 -6
#code0 0 0 0 6 0 0 0
#code1 0 0 0 6 0 0 0
#code2 0 0 0 3 0 0 0
#code_spans0 -3 0 6 9 -3 0 0
#code_spans1 0 0 6 6 0 0 0
#code_spans2 0 0 0 6 0 0 0
#code_spans3 0 0 0 3 0 0 0
#code_spans5 0 0 0 6 0 0 0
#code_spans6 0 0 0 6 0 0 0
#date0 12 -6 9 0 0 0 -6
#dated0 0 0 6 0 0 0 0
#dated1 0 0 6 0 0 0 0
#dated2 0 0 6 0 0 0 0
#dated3 0 0 3 0 0 0 0
#headings0 -6 0 -6 3 -3 0 3
#headings1 0 0 -3 0 0 0 6
#headings2 3 0 -6 0 0 0 3
#headings3 0 0 -6 3 0 0 3
#headings4 0 0 0 0 0 0 3
#headlines0 0 0 0 -3 0 -3 -6
#headlines1 0 3 0 -3 3 0 -3
#headlines2 0 0 0 0 0 -3 -9
#headlines3 0 6 0 0 9 0 -3
#headlines4 0 6 0 0 9 -3 0
#headlines5 0 0 0 0 6 0 0
#images0 0 -3 0 -6 3 0 3
#images1 3 0 3 -3 3 0 -3
#images2 0 0 3 0 0 0 -3
#images3 0 3 0 -3 0 3 -3
#images4 -6 0 0 0 0 3 3
#images5 0 0 0 0 3 0 0
#length0 3 0 3 0 0 0 0
#length1 0 -3 0 0 3 0 0
#length2 0 -6 0 0 3 -3 0
#length3 3 0 0 0 0 0 3
#linked_headings0 0 0 0 0 0 -3 3
#linked_headings1 3 0 0 0 0 0 0
#linked_headings2 0 0 0 0 3 -3 3
#linked_headings3 6 3 -6 0 6 0 0
#linked_headings4 0 6 0 0 6 0 0
#links0 3 0 0 3 -3 0 3
#links1 3 0 0 3 0 -3 -3
#links2 -6 0 0 0 3 -6 -3
#links3 -3 3 0 6 3 0 0
#links4 0 6 0 0 9 0 -3
#links5 -3 3 0 0 3 0 0
#named0 0 0 3 0 0 0 0
#named1 0 0 3 0 0 0 0
#named2 0 0 3 0 0 0 0
#next_page0 -6 9 0 0 0 0 0
#paragraphs0 6 0 -3 0 -3 0 3
#paragraphs1 -3 0 0 0 -6 0 0
#paragraphs2 3 0 0 3 0 0 -3
#paragraphs3 0 0 0 0 0 0 3
#plain_headings0 -3 0 0 0 3 0 0
#plain_headings1 0 0 -3 0 -3 0 0
#plain_headings2 0 0 0 3 -6 0 6
#plain_headings3 0 0 0 0 -9 0 0
#plain_headings4 0 0 0 0 3 0 0
#plain_headings5 0 -3 0 0 0 0 0
#prices0 -9 6 -9 -6 0 6 0
#prices1 -3 9 -3 0 0 3 0
#prices2 -3 6 -3 0 3 0 -3
#prices3 0 6 0 0 0 0 0
#prices4 0 6 0 0 0 -3 0
#prices5 0 3 0 0 0 0 0
#prose0 0 -3 0 0 0 0 -3
#prose1 3 -6 0 0 -3 0 0
#prose2 0 0 0 0 -3 0 -3
#prose3 3 6 0 0 -6 0 0
#prose4 6 0 0 0 0 0 0
#prose5 6 0 0 3 0 0 -6
#prose6 0 0 0 6 0 0 0
#series0 0 0 3 0 3 0 0
#series1 -3 0 0 0 -3 0 0
#series2 -3 0 3 0 3 -3 0
#series3 -3 3 0 0 6 -3 0
#series4 -3 9 0 0 3 0 0
#size1 3 0 0 0 0 0 0
#size2 0 3 0 3 0 0 3
#size3 0 0 0 0 0 -3 0
#size4 0 0 0 0 0 0 3
#size5 0 -3 0 0 0 0 0
#size6 0 0 0 3 0 0 0
#slug0 3 0 -3 3 0 0 -6
#slug1 6 -3 -3 0 -3 0 -3
#slug2 9 -9 6 0 -3 9 -6
#slug3 0 0 6 0 0 6 -3
#styles0 0 3 0 3 3 0 0
#styles1 0 3 0 0 0 -3 0
#styles2 -6 0 0 0 -3 0 0
#styles3 -3 0 0 0 -3 3 3
#styles4 0 -6 0 0 0 9 6
#sureness0 0 3 0 0 0 0 0
#sureness1 0 0 0 0 0 -3 -3
#sureness2 0 0 0 0 0 0 -3
#sureness3 0 -3 0 0 0 0 0
#sureness4 0 0 -3 3 -6 0 3
#sureness5 6 -3 -3 3 -9 0 0
#title_size0 0 0 0 0 -3 0 0
#title_size1 3 -3 3 0 -3 0 0
#title_size2 3 -9 3 -6 -12 3 6
#title_size3 3 0 0 0 0 9 0
#title_words0 0 3 0 0 3 0 0
#title_words1 0 0 0 0 3 3 3
#title_words2 6 -6 0 0 0 3 3
#title_words3 3 0 0 -6 0 0 -6
#title_words4 0 0 0 0 0 3 0
#untemplated0 -3 3 0 0 0 0 0
#untemplated1 3 3 0 0 0 0 3
#untemplated2 3 -3 -3 3 0 0 3
#untemplated3 3 -3 0 0 -3 0 0
#untemplated4 0 0 0 0 3 0 -3
#untemplated5 0 0 0 0 0 0 3
+$00 0 0 0 0 0 6 0
+0 -3 0 0 0 3 0 -3
+00 0 0 3 -3 3 3 -6
+000 0 0 0 -6 0 3 0
+0000 6 0 6 -3 -3 0 0
+a -3 0 0 3 0 -3 0
+about 0 0 0 -3 0 0 3
+accessories 0 9 0 0 0 0 0
+add 0 0 0 0 0 6 0
+ago 0 0 3 0 0 0 0
+ai 0 0 -6 0 0 0 9
+all 0 0 0 -6 6 0 -3
+also 0 0 0 0 0 0 -6
+am 0 0 6 0 0 0 0
+american 6 0 0 0 0 0 0
+an 0 3 -3 0 3 -6 0
+and 0 -6 -3 0 3 0 0
+answer 0 0 6 0 0 0 0
+apply -3 0 0 0 0 0 9
+are 3 0 0 0 0 0 0
+at 3 0 0 0 3 0 0
+available 0 0 0 0 0 3 0
+b 0 0 0 0 0 -6 0
+be 0 0 0 0 0 0 3
+best 3 3 0 0 0 0 0
+brand 0 0 0 0 0 3 0
+brands 0 9 0 0 0 0 0
+build -6 0 0 0 0 0 0
+business 0 0 0 0 0 0 6
+buy 0 0 0 0 0 6 0
+by 0 -3 6 0 9 -6 0
+c 0 0 0 0 3 3 0
+call 0 0 0 0 0 0 6
+category -6 0 0 0 0 0 -6
+choose 0 6 0 0 0 0 0
+co 0 0 0 0 -6 0 0
+computer 0 0 0 0 3 0 0
+contact 0 0 0 0 0 0 9
+could 0 0 3 0 0 0 0
+create -3 0 0 6 0 0 0
+customer 0 0 0 0 0 0 3
+customers 0 0 0 0 0 0 9
+de 0 3 0 0 0 0 0
+delivery 0 0 0 0 0 6 0
+description -6 0 0 0 0 6 0
+details 0 0 0 0 0 6 0
+discover 0 0 0 0 6 0 0
+discussion -6 0 6 0 0 0 0
+double 0 0 0 0 6 0 0
+email 6 0 0 0 0 0 0
+extra 0 6 0 0 0 0 0
+features 0 3 0 0 0 3 0
+february 0 0 0 0 6 0 0
+field 0 0 0 0 6 0 0
+first 3 0 0 0 0 0 0
+follow 0 0 3 0 0 0 0
+for 3 -3 0 0 3 -3 3
+forum -6 0 12 0 0 0 0
+free -3 0 0 0 9 0 0
+from 0 0 0 0 0 0 3
+full 0 -6 0 0 0 0 0
+g 3 0 0 0 0 0 0
+ge -6 0 0 0 0 0 0
+get 6 0 0 0 0 0 6
+go -3 0 0 0 0 0 0
+great 0 6 0 0 0 0 0
+guide 3 0 0 6 0 0 0
+h 0 0 0 0 -6 0 0
+have 0 0 0 0 3 0 0
+he 0 0 0 0 -3 0 0
+help -3 0 0 0 0 0 3
+here 0 0 0 0 -6 0 0
+hi 0 0 6 0 0 0 0
+home 0 0 0 0 0 0 3
+how 0 0 0 0 -3 0 3
+https 0 0 6 0 0 0 0
+i 0 -6 3 0 3 0 0
+if 3 0 0 0 0 -3 0
+in 0 -3 0 0 0 0 0
+information 0 0 0 0 0 0 6
+ingredients 6 0 0 0 0 0 0
+is 3 0 0 3 3 0 -6
+it 0 0 0 0 -3 0 0
+item 0 0 0 0 0 3 0
+items 0 6 0 0 0 0 0
+it’s 6 0 0 0 0 0 -6
+just 0 0 0 0 -3 0 0
+key 0 0 0 0 6 0 0
+la 0 0 0 0 6 0 0
+latest 0 0 0 0 0 3 0
+learn 3 0 0 0 0 3 0
+learning 0 0 0 0 6 0 0
+level -3 0 0 0 6 0 0
+like 0 0 3 0 -6 0 0
+ll 0 6 0 0 0 0 0
+local 0 0 0 0 6 0 0
+looking 0 0 0 0 3 0 0
+m 0 -3 0 0 6 0 0
+made 0 0 0 0 0 0 -6
+many 0 0 0 6 0 0 0
+mar 0 0 0 0 6 0 0
+march -6 0 0 0 0 0 0
+marketing 0 0 0 0 0 0 9
+me 0 0 0 0 0 0 -6
+member 0 0 6 0 0 0 0
+men 0 6 0 0 0 0 0
+min 3 0 0 0 0 0 0
+more 0 0 -3 0 0 0 -3
+most 3 0 0 0 0 0 0
+my 0 6 0 -6 0 0 0
+n 0 6 0 0 0 0 0
+name 3 0 0 0 0 0 -6
+need 0 0 0 0 0 0 3
+new 0 9 0 0 -3 3 -3
+no 0 0 0 0 0 0 3
+not 0 0 0 0 0 0 -6
+note 0 0 0 6 0 0 0
+o -3 0 0 0 0 0 3
+of 0 0 -9 0 0 0 0
+offer 0 6 0 0 0 0 0
+offers 0 0 0 0 6 0 0
+on 3 0 0 0 0 0 -6
+one 0 0 0 -6 0 0 3
+options -3 0 0 3 0 0 0
+or 3 0 0 0 0 0 6
+our 0 6 0 -6 0 0 3
+overview 0 0 0 6 0 0 0
+p 6 0 0 0 0 0 -3
+page -6 0 0 9 0 0 0
+park 0 0 0 0 6 0 0
+plan 0 0 0 0 0 0 6
+planning 0 0 0 0 0 0 6
+please 0 0 6 0 0 0 0
+policy 0 0 0 0 0 0 -6
+post 0 0 6 0 0 0 0
+posts 0 0 6 0 0 0 0
+power 0 6 0 0 -6 0 -6
+product 0 0 0 0 0 6 0
+products 0 6 0 0 0 0 0
+program -6 0 0 0 6 0 0
+programs 0 0 0 0 6 0 0
+provides 0 0 0 3 0 0 0
+question 0 0 6 0 0 0 0
+re 0 0 6 0 0 0 0
+read 0 -6 0 0 6 0 0
+really 0 0 3 0 0 0 0
+rec 0 0 0 0 6 0 0
+register -3 0 0 0 0 0 6
+related 0 0 0 0 0 3 0
+replies 0 0 6 0 0 0 0
+reply 0 0 6 0 0 0 0
+reviews 0 3 0 0 0 0 0
+run -6 0 0 6 0 0 0
+s 0 0 0 0 9 0 0
+sales 0 0 0 0 0 0 6
+save 0 0 0 0 0 0 6
+se -3 0 0 0 0 0 0
+security 0 0 0 0 0 0 3
+services 0 0 0 0 0 0 12
+share 3 0 3 0 0 0 0
+shipping 0 0 0 0 0 6 0
+shop 0 15 0 0 0 0 -6
+should 0 0 0 3 0 0 0
+simple 0 0 0 0 3 0 0
+size 0 0 0 0 6 0 -6
+so 0 0 0 0 -3 0 0
+social 0 0 0 0 6 0 0
+software 0 0 0 0 3 0 0
+sort 0 6 0 0 6 -6 0
+subscribe 0 0 0 0 3 0 0
+t 3 0 0 0 3 0 -6
+table 0 0 0 3 0 0 0
+take 0 -3 0 0 0 0 3
+team 0 0 0 0 0 0 3
+that 0 0 3 6 -3 0 0
+the 0 -3 -3 0 3 -6 0
+there 0 0 3 0 0 0 -6
+these 0 0 0 0 0 0 -3
+this -3 -3 3 6 0 0 -3
+tips 3 0 0 0 6 0 0
+to -3 0 0 3 0 0 0
+top 0 0 0 3 0 0 0
+trusted 0 0 0 0 0 0 6
+types 0 0 0 6 0 0 0
+us 0 0 -3 0 6 0 9
+use 0 0 0 3 0 0 -6
+used 0 0 0 0 0 0 -6
+user -6 0 0 0 0 0 0
+using 0 0 0 0 3 0 0
+v 0 3 0 0 0 0 0
+view 0 0 0 0 3 0 0
+was 0 0 0 0 6 0 0
+we 6 0 0 -3 0 -6 6
+week 0 0 0 0 6 0 0
+what 3 0 0 0 0 0 0
+when 0 0 0 6 -3 0 0
+who 0 0 0 0 0 0 6
+will 3 0 0 0 0 0 0
+with 0 3 0 0 -3 3 3
+women 0 6 0 0 0 0 0
+x 0 0 0 0 0 0 -3
+year -3 0 0 0 0 0 0
+yes -6 0 0 0 0 0 0
+you -6 0 0 0 -6 0 6
+your 3 0 -3 0 0 0 6
+you’ll 0 0 0 0 0 0 9
+· -6 0 9 0 0 0 0
+– -3 0 0 0 0 0 0
-ch 0 0 0 9 0 0 0
-for 0 0 6 0 0 0 0
-home -3 0 0 -9 0 -6 6
-html 0 0 0 18 -6 0 0
-in 0 0 6 0 0 0 0
-news 0 0 0 0 9 0 0
-of 0 0 0 0 6 0 0
-retirement 0 0 0 0 0 0 12
-the 0 0 6 0 0 0 0
-to 6 0 9 0 0 0 0
/a 0 0 -15 0 0 0 0
/article 15 0 0 0 0 0 0
/articles 15 0 0 0 0 0 0
/blog 33 0 0 0 9 0 -12
/c 12 18 0 0 0 0 0
/categories 0 0 0 0 12 0 0
/category 0 15 0 0 9 0 0
/collections 0 15 0 0 0 0 0
/doc 0 0 0 24 0 0 0
/docs -15 0 0 42 0 0 0
/en 0 0 0 0 6 0 0
/fitness 0 0 0 0 15 0 0
/forum -9 0 36 0 0 0 0
/forums 0 0 21 0 0 0 0
/guide 0 18 0 18 0 0 0
/news 24 0 0 0 0 0 0
/p 21 0 0 0 0 12 0
/pages 12 0 0 0 0 0 0
/product 0 0 0 0 0 30 0
/products 0 -9 0 0 0 21 0
/resources 18 0 0 0 0 0 0
/services -12 0 0 0 0 0 21
/t 0 0 21 0 0 0 0
/threads 0 0 21 0 0 0 0
/tools 0 0 0 0 0 0 9
/topic -9 24 24 0 -15 0 0
/us -12 -9 0 0 0 6 0
/www 3 0 -12 -15 0 9 0
><article 9 0 3 0 3 0 -3
><body 0 0 3 0 3 0 -3
><div 0 0 0 0 3 -3 0
><form 0 0 0 0 6 0 0
><h1 0 0 3 -6 3 0 0
><h2 -3 0 0 0 0 0 3
><header 3 0 0 0 -3 -6 3
><main 3 0 0 -3 0 0 3
><p 0 6 0 0 -3 0 0
><section 0 0 -3 0 0 0 6
><span -3 0 0 0 0 0 0
><td 6 0 0 0 0 0 0
><tr 6 0 0 0 0 0 0
>a 0 0 0 0 0 0 6
>accordion 0 0 0 0 0 0 6
>action 0 0 0 0 6 0 0
>align 0 0 0 0 0 0 3
>answer 0 0 6 0 0 0 0
>aria 0 0 0 0 0 3 0
>article 9 0 0 0 0 0 0
>banner 0 0 0 0 0 0 6
>body 0 0 0 0 0 0 -3
>border 0 0 0 0 3 0 0
>box 0 0 6 0 0 0 0
>c 6 6 0 -3 0 3 0
>category 0 0 0 0 6 0 0
>center 0 0 0 0 0 0 3
>class -3 0 3 0 0 -3 0
>clearfix 0 0 0 0 -3 0 0
>col 0 6 0 0 0 0 0
>color -3 0 0 0 0 0 0
>comment 0 0 6 0 0 0 0
>container 0 -3 0 -6 3 0 3
>content 0 0 0 3 3 0 0
>data 0 -3 0 0 3 3 0
>description 0 0 0 0 0 9 0
>details 0 0 0 0 0 3 0
>e 0 0 0 0 -3 0 0
>en 0 0 0 6 0 0 0
>f 0 0 0 0 3 0 0
>format 6 0 0 0 0 0 0
>grid 0 0 0 0 -3 -3 0
>group 0 0 0 0 0 0 -6
>h 0 0 -6 0 0 0 0
>has 0 -3 0 0 0 0 0
>header 0 6 0 0 0 -6 0
>heading 0 0 0 0 3 -3 0
>headline 0 0 0 0 6 0 0
>height 0 0 6 0 0 0 -6
>hero 3 0 0 0 -6 0 3
>id -6 0 3 -3 3 0 -3
>inline 0 0 6 0 0 0 0
>inner 0 0 0 0 6 0 0
>itemprop 0 0 6 0 0 0 0
>js 0 0 0 0 0 0 3
>label 3 -3 0 0 0 0 0
>lang -6 0 0 0 0 0 0
>layout -3 0 0 0 0 0 0
>left 0 -3 0 0 0 0 6
>list 0 0 0 0 6 0 0
>m 0 0 0 0 0 6 0
>main 0 0 0 0 -6 0 0
>max 0 0 0 0 0 0 -3
>md 6 0 0 0 3 -6 0
>message -3 0 3 0 0 0 0
>method 0 0 0 0 6 0 0
>min -3 0 3 0 0 0 0
>mt 0 0 0 0 6 0 0
>name -6 -6 0 0 0 6 0
>nav -6 3 0 0 0 0 0
>p 0 6 0 0 0 0 0
>padding 0 0 6 0 0 0 0
>page -3 3 -6 0 0 -3 0
>parent 0 0 0 0 6 0 0
>position 0 0 0 0 -6 0 0
>post 0 0 9 0 0 0 0
>product 0 12 0 0 -3 9 -6
>products 0 6 0 0 0 0 0
>px 0 0 3 0 0 0 0
>question 0 0 6 0 0 0 0
>r 0 0 0 0 -6 0 0
>recipe 6 0 0 0 0 0 0
>right 0 0 0 0 0 6 0
>role -3 0 0 0 -6 3 0
>row -3 0 0 0 0 0 0
>s 0 0 0 0 0 3 0
>schema 0 6 0 0 0 0 0
>size 0 0 0 0 0 6 0
>standard 6 0 0 0 0 0 0
>style -6 0 0 -3 3 0 0
>t 0 0 0 0 0 3 0
>tabindex 0 0 0 0 3 0 0
>template 0 0 0 0 -9 0 0
>text 3 0 0 0 -6 -6 3
>theme -6 0 0 0 3 0 0
>thread 0 0 3 0 0 0 0
>title 0 0 0 0 0 3 0
>type 3 -6 0 0 0 0 0
>w 0 0 0 0 -3 0 0
>width 0 0 0 0 0 0 -6
>wp 0 -3 0 0 0 0 3
>wrapper 0 0 0 0 0 0 -3
>xl 0 0 0 6 0 0 0
>y 0 0 0 0 -6 0 0
@article 21 -6 0 9 6 0 0
@blogposting 9 0 0 0 0 0 0
@breadcrumblist -6 0 0 0 -6 0 6
@collectionpage 0 18 0 0 0 0 0
@comment 0 0 12 0 0 0 0
@discussionforumposting -9 0 18 0 0 0 0
@group 0 12 0 0 0 0 0
@imageobject 0 -9 0 0 0 9 6
@itemlist 0 0 0 0 12 0 0
@listitem 9 0 12 0 0 0 0
@newsarticle 24 0 -9 0 0 0 0
@offer 0 0 0 0 0 12 0
@organization 0 0 0 0 12 0 0
@person 9 0 12 0 0 0 0
@product -12 0 -9 0 0 48 0
@qapage 0 0 15 0 0 0 0
@question 0 0 12 0 0 0 6
@recipe 30 0 0 0 0 0 0
@sitenavigationelement 0 0 0 0 -12 0 0
@webpage 0 9 0 -12 0 0 6
@website 0 0 -6 0 6 9 9
@wpheader 0 0 0 0 0 0 9
^a 0 0 9 0 0 0 0
^ai 0 0 0 0 0 0 12
^and 0 0 0 0 0 0 6
^best 6 0 0 0 0 0 0
^fitness 0 0 0 0 6 0 0
^for 0 0 0 0 0 -9 0
^guide 9 0 0 6 0 0 -9
^how 9 0 0 0 0 0 0
^in 3 0 0 0 0 0 0
^insurance 0 0 0 0 0 0 9
^is 0 0 6 0 0 0 -6
^learning 0 0 0 0 6 0 0
^machine 0 0 0 0 9 0 0
^news 0 0 0 0 12 0 0
^online 0 0 0 0 9 0 0
^professional -6 0 0 0 0 0 9
^repair 0 0 0 0 0 0 9
^s 0 0 0 0 9 0 0
^science 0 0 0 0 12 0 0
^services 0 0 0 0 0 0 6
^the 0 0 0 0 0 -9 0
^to 0 0 0 0 -6 0 6
^top 9 0 0 0 0 0 0
~manual 0 0 0 33 0 0 0
"""

# Whether a run is content. The features are in scoring.py.
CONTENT_TREES = """
run.guess <= 0.71
 run.guess <= 0.33
  type.article <= 0.078 +17 +6
  type.article <= 0.61
   slot.mean <= 0.67 +26 +34
   run.previous <= 0.61
    slot.size_share <= 0.32 +11 +30
    +28
 group.size_share <= 0.052
  slot.mean <= 0.8
   run.mass_from_title <= 0.53 +33 +25
   run.mass_from_title <= 0.89 +39 +29
  run.guess <= 0.86 +38
   run.from_title <= 77 +46 +38
run.guess <= 0.71
 run.guess <= 0.51
  type.listing <= 0.1
   slot.mean <= 0.47
    place.series_length <= 52 -17 +0
    -6
   slot.runs <= 8 -11 -2
  run.previous <= 0.45 -7 +0
 group.mass_share <= 0.15
  slot.mean <= 0.8 -2
   run.first_copy <= -1 +7 -6
  run.first_copy <= -1
   slot.runs <= 1 +5
    run.wording <= -11 -2 +12
   -5
run.guess <= 0.71
 run.mass_before <= 0.8
  run.guess <= 0.33
   page.main_mean <= 0.45 -5 -12
   type.documentation <= 0.052
    page.best_guess <= 0.95 -2 -7
    +4
  page.main_mean <= 0.45 -5 -16
 slot.from_title <= 19
  run.guess <= 0.86 +4
   run.first_copy <= -1 +11 -2
  run.previous <= 0.61
   run.mass_before <= 0.69 +0 -10
   run.first_copy <= -1 +5 -7
group.mean <= 0.69
 page.main_mean <= 0.69
  slot.mass_share <= 0.11
   run.mass_from_title <= 0.53 -4 -10
   run.mass_from_title <= 0.53 +3 -3
  type.article <= 0.078 -6 -14
 slot.mass_share <= 0.24
  run.mass_from_title <= 0.77
   slot.repeated <= 0.4
    slot.mass_share <= 0.019 -1 +6
    -6
   -5
  run.first_copy <= -1
   parent.mass_share <= 0.47 +5
    group.runs <= 260 +11 -2
   -3
slot.mean <= 0.67
 run.mass_from_title <= 0.65
  run.mass_from_title <= 0.023 -8
   slot.from_title <= 8
    slot.size_share <= 0.045 -2 +4
    -3
  place.title_below_fork <= 0 -3
   type.service <= 0.18 -12 -3
 slot.from_title <= 19
  run.guess <= 0.86
   slot.runs <= 1 -3 +5
   page.mass <= 48000 +10 -4
  slot.mean <= 0.94
   run.mass_from_title <= 0.65 +1 -6
   +6
slot.mean <= 0.67
 type.article <= 0.61
  place.title_below_fork <= 1
   slot.repeated <= 0.4
    page.best_guess <= 0.95 +3 -3
    -4
   template.likeness <= 0 -10
    page.mean <= 0.24 +2 -5
  group.first_wording <= 7 -11 -2
 slot.from_title <= 19
  group.mean <= 0.79 +3 +8
  group.mean <= 0.85
   type.article <= 0.61 +0 -7
   type.collection <= 0.014 +5 -3
run.next <= 0.44
 slot.mass_share <= 0.24
  run.mass_before <= 0.69
   slot.mass_share <= 0.019 -7
    run.junk_from_title <= 0.016 -6 +0
   page.confidence <= 0.52 -3 -11
  slot.from_title <= 19
   run.linked <= 0.098
    series.mass_share <= 0.68 -2 +6
    -1
   -4
 run.markup_below_best <= -19
  slot.mass_share <= 0.046 -3 +1
  series.mass_share <= 0.97 +2
   group.mean <= 0.52 -1 +8
run.guess <= 0.86
 fork.first_wording <= -14
  run.guess <= 0.51 -8 -2
  run.mass_from_title <= 0.77
   run.first_copy <= -1
    slot.density <= 0.97 +4
     type.documentation <= 0.004 -3 +2
    -5
   type.documentation <= 0.052 -7 +4
 group.mass_share <= 0.61
  run.first_copy <= -1
   branch.linked <= 0.14 +4 -2
   -8
  parent.runs <= 120
   page.main_mean <= 0.45 -3 +9
   +1
run.next <= 0.44
 slot.on_topic <= 0.2
  type.article <= 0.61
   place.below_title <= 1 -5
    page.main_mean <= 0.59 +2 -3
   run.guess <= 0.96
    branch.runs <= 180 -11 -1
    +1
  run.mass_from_title <= 0.77 +3 -3
 run.first_copy <= -1
  run.markup_below_best <= -24 -1
   slot.on_topic <= 0
    parent.run_size <= 230
     parent.mass_share <= 0.06 -1 +4
     -3
    +7
  -6
run.guess <= 0.93
 run.mass_from_title <= 0.89
  run.guess <= 0.2
   fork.run_size <= 34 +0 -7
   slot.has_lead <= 0
    slot.density <= 0.97
     parent.size_share <= 0.53
      page.best_guess <= 0.95
       type.collection <= 0.087 -1 +4
       -4
      +5
     fork.linked <= 0.057 +1 -4
    +6
  -7
 template.mass_from_title <= 0.4
  page.mass <= 48000
   type.collection <= 0.003 +7 +2
   -5
  -4
place.title_below_fork <= 1
 group.mass_share <= 0.032
  type.article <= 0.078 +1
   series.linked <= 0.098 +0 -7
  slot.repeated <= 0.4
   run.wording <= -19 -2
    run.markup_above_mean <= -4.7 -2
     slot.from_title <= 5 +6
      series.runs <= 33 -1 +4
   -4
 branch.mass_share <= 0.47
  type.article <= 0.078 -2
   series.linked <= 0.098 -2 -11
  group.first_wording <= -1 -4 +2
slot.mass_share <= 0.48
 type.article <= 0.93
  type.discussion <= 0.1
   type.product <= 0.069
    run.tag <= 0 -1
     slot.density <= 0.63 +6 +2
    run.from_title <= 36 +0 -5
   fork.size_share <= 0.6 +0 -6
  group.mean <= 0.85
   run.mass_from_title <= 0.53 -3
    group.mass_share <= 0.61 -11 -1
   +2
 run.from_title <= 52
  run.linked <= 0.098 +7 -1
  -2
slot.mass_share <= 0.006 -6
 run.mass_from_title <= 0.53
  run.junk_from_title <= 0.016
   branch.linked <= 0.083
    slot.size_share <= 0.17 -1 +5
    -5
   run.from_title <= 52
    group.size_share <= 0.11 +3
     group.first_wording <= -22 +0 +6
    +0
  type.article <= 0.078
   type.documentation <= 0.052 +0 +5
   branch.linked <= 0.083
    parent.mass_share <= 0.86 -2 +2
    parent.mass_share <= 0.86 -8 -2
slot.on_topic <= 0.2
 run.next <= 0.17
  place.series_length <= 3 -7 -1
  type.documentation <= 0.052
   group.linked <= 0.092
    group.run_size <= 210 +2
     run.mass_from_title <= 0.4 +1 -5
    type.service <= 0.18 -4 +2
   place.title_below_fork <= 0 +7 +0
 branch.runs <= 180
  run.previous <= 0.17 +0
   parent.run_size <= 490
    run.wording <= 7 +2 +6
    -3
  -3
place.title_below_fork <= 2
 slot.mass_share <= 0.046
  series.linked <= 0.06 +3
   type.article <= 0.61 -1 -5
  run.mass_from_title <= 0.4
   type.product <= 0.069 +4 -1
   place.title_below_fork <= 0
    fork.size_share <= 0.73 +0 +5
    type.article <= 0.078
     type.product <= 0.069
      page.confidence <= 0.73 +5 -1
      -3
     fork.linked <= 0.12 +0 -6
 fork.size_share <= 0.96 -2 -8
run.next <= 0.28
 type.article <= 0.61
  template.likeness <= 0
   fork.mass_share <= 0.97 +0 -6
   page.mean <= 0.24 +4 +0
  run.mass_before <= 0.56 -2 -7
 group.mass_share <= 0.016 -1
  run.mass_before <= 0.69
   template.likeness <= 0.58
    run.mass_from_title <= 0.023
     run.size <= 160 -3 +3
     +4
    series.size_share <= 0.48 +2 -2
   type.article <= 0.009 +3 -1
run.previous <= 0.29
 place.title_below_fork <= 1
  slot.size_share <= 0.17
   page.confidence <= 0.65 +1 -4
   +2
  fork.run_size <= 34 +0 -6
 run.tag <= 2
  run.mass_before <= 0.56
   run.tag <= 0 -2 +3
   slot.size_share <= 0.66
    fork.run_size <= 50 +1
     series.first_wording <= -1
      run.previous <= 0.93 -5 +1
      +2
    +3
  group.run_size <= 40 -1 +5
place.title_below_fork <= 2
 slot.runs <= 1
  run.tag <= 1 -4 +0
  branch.linked <= 0.083
   page.mass <= 48000
    page.prices <= 100
     group.runs <= 260
      group.mass_share <= 0.61
       type.discussion <= 0.019 +3 -1
       +6
      -5
     -5
    -7
   fork.mean <= 0.34 +2
    parent.linked <= 0.61
     template.unit_size <= 110 +2
      slot.linked <= 0 -4 +0
     -4
 -4
slot.repeated <= 0.4
 slot.has_lead <= 0
  run.next <= 0.28
   type.article <= 0.61
    template.likeness <= 0 -3
     branch.runs <= 110
      page.main_mean <= 0.76 +4 -2
      -2
    -4
   page.mass <= 48000
    parent.linked <= 0.13
     page.prices <= 100 +2 -4
     type.article <= 0.078
      group.size_share <= 0.34 +4 -4
      -3
    -5
  +6
 series.mean <= 0.46 -1 -5
slot.mass_share <= 0.71
 type.article <= 0.98
  type.discussion <= 0.019
   fork.mean <= 0.8
    fork.first_wording <= -14
     branch.first_wording <= -10
      fork.size_share <= 0.81 +1
       type.documentation <= 0.052 -6 +2
      template.mass_from_title <= 0 -2 +5
     +3
    -2
   -2
  parent.mean <= 0.91 -4 +3
 run.wording <= 7 -4
  group.size_share <= 0.11
   type.collection <= 0.003 +3 -4
   +6
slot.from_title <= 19
 run.junk_from_title <= 0.016
  place.below_title <= 1
   slot.size_share <= 0.32 -4 +2
   +2
  slot.from_title <= 5
   page.mass <= 48000
    run.size <= 100 +1 +5
    -5
   branch.runs <= 22 -2
    type.product <= 0.069 +2 -3
 slot.per_unit <= 1
  slot.size_share <= 0.32
   branch.linked <= 0.57 -1 -5
   page.confidence <= 0.52 +1 -8
  +2
slot.repeated <= 0.4
 page.has_lead <= 0
  slot.runs <= 1 -1
   parent.first_wording <= -17
    branch.size_share <= 0.77 -1
     series.mass_share <= 0.68 -2 +4
    page.prices <= 100 +3 -4
  slot.has_lead <= 0
   parent.first_wording <= -3
    page.mean <= 0.51 -1
     series.first_wording <= -31 -1 -8
    slot.runs <= 5 -2 +3
   +5
 parent.mass_share <= 0.15 -1 -5
type.documentation <= 0.052
 run.mass_from_title <= 0.4
  fork.size_share <= 0.96
   run.size <= 100
    branch.size_share <= 0.3
     type.article <= 0.93 +3 -2
     -2
    +3
   run.from_title <= 3 -6 +1
  branch.size_share <= 0.48
   type.article <= 0.61
    type.product <= 0.069 +1 -3
    run.next <= 0.93 -7 +2
   parent.run_size <= 230
    type.discussion <= 0.002 +3 -1
    -4
 +3
slot.on_topic <= 0
 type.documentation <= 0.052
  parent.size_share <= 0.13
   fork.first_wording <= -28 -4
    template.mass_from_title <= 0 -2
     page.confidence <= 0.65 +3
      group.linked <= 0.23 +1 -3
   run.tag <= 2 -4
    group.linked <= 0.092 +3 -4
  +2
 fork.runs <= 240
  slot.on_topic <= 0.8
   run.mass_from_title <= 0.89
    run.tag <= 2 +2 +5
    -1
   -1
  -2
slot.on_topic <= 0.2
 place.title_below_fork <= 0
  fork.first_wording <= -22 -3
   fork.mean <= 0.89
    type.discussion <= 0.1 +4 -1
    -3
  slot.runs <= 2 -4
   parent.run_size <= 230
    group.first_wording <= -6
     type.discussion <= 0.008 +0 -4
     +2
    -5
 page.best_guess <= 0.92 +3
  run.linked <= 0
   slot.mass_share <= 0.71
    fork.run_size <= 110 +2 -2
    +4
   -2
slot.on_topic <= 0.2
 series.run_size <= 130
  branch.linked <= 0.083
   place.below_title <= 0 -1 +3
   type.article <= 0.078
    fork.runs <= 69
     template.mass_from_title <= 0 -1 +5
     series.run_size <= 9.7 +4 -1
    group.runs <= 14 -4 +1
  run.tag <= 2 -5 +1
 group.runs <= 260
  slot.on_topic <= 0.8
   place.below_title <= 4 +3 -2
   -1
  -5
run.mass_before <= 0.91
 type.product <= 0.069
  slot.has_lead <= 0
   run.mass_before <= 0.062
    slot.size_share <= 0.17 -3 +2
    page.mass <= 48000
     place.title_below_fork <= 0 +2
      type.service <= 0.18 +0 +3
     -4
   +4
  branch.size_share <= 0.3
   run.mass_before <= 0.43 +2 -3
   fork.runs <= 120 +0
    series.runs <= 33 +1 -7
 page.main_mean <= 0.81 +0 -5
slot.repeated <= 0.4
 run.linked <= 0
  series.run_size <= 130
   branch.mean <= 0.68
    page.confidence <= 0.65 +2 -1
    parent.runs <= 3 -2 +4
   place.below_title <= 1 +1
    branch.first_wording <= 0
     run.tag <= 2
      page.mean <= 0.8 -7 +1
      +1
     +1
  template.likeness <= 0.14
   run.tag <= 1 -4 +0
   +1
 series.run_size <= 9.7 +3 -3
run.first_copy <= -1
 page.best_guess <= 0.97
  series.runs <= 220
   fork.size_share <= 0.96
    page.mass <= 1100 +3
     group.linked <= 0.23 +1 -2
    branch.mean <= 0.24 -6
     parent.linked <= 0.13 +2 -2
   parent.linked <= 0 -1
    fork.size_share <= 0.73 +0 +6
  run.guess <= 0.96 -3
   run.from_title <= 77 +4 -2
 branch.size_share <= 0.85 -5 +1
page.title_match <= 1 +2
 run.guess <= 0.99
  page.best_guess <= 0.97
   series.runs <= 220
    page.mean <= 0.24
     fork.size_share <= 0.96
      series.runs <= 150 +3 -1
      -5
     slot.density <= 0.63
      parent.size_share <= 0.53
       branch.first_wording <= -6 -2 +2
       +3
      run.guess <= 0.51 -3 -1
    +2
   template.unit_size <= 460 -3
    fork.size_share <= 0.81 -2 +2
  +2
place.title_below_fork <= 1
 type.documentation <= 0.052
  page.prices <= 100
   group.run_size <= 640
    parent.linked <= 0.61 +1
     page.size <= 5300 +2 -3
    -4
   -5
  group.mean <= 0.69 +5
   place.title_below_fork <= 0 +2 -3
 type.discussion <= 0.002
  series.first_wording <= -21 -2
   page.mean <= 0.34 +0
    branch.mass_share <= 0.18 -1 +5
  page.title_match <= 1 +1 -3
run.previous <= 0.085
 fork.run_size <= 50 +0 -3
 page.has_lead <= 0
  branch.mass_share <= 0.96
   type.service <= 0.18
    page.mean <= 0.24 +1 -1
    parent.mean <= 0.77 +4
     fork.run_size <= 160 +0 -7
   fork.linked <= 0.41 +3 -2
  run.markup_above_mean <= 22
   type.service <= 0.009
    page.best_guess <= 0.83 +1 -4
    +1
   slot.runs <= 5 -1 +4
run.first_copy <= -1
 slot.density <= 0.97
  template.mass_from_title <= 0.4
   group.runs <= 260
    parent.linked <= 0.015
     run.size <= 160 +2
      series.mass_share <= 0.97 -5 +1
     group.runs <= 2 +1 +3
    -5
   -2
  group.first_wording <= -17 -3
   run.previous <= 0.77
    template.likeness <= -1 -2
     slot.mean <= 0.67 +2 -1
    group.runs <= 31 +3 -2
 -4
run.mass_before <= 0.56
 slot.has_lead <= 0
  page.has_lead <= 0
   type.discussion <= 0.019 +2
    run.linked <= 0 +1 -3
   -1
  +4
 branch.size_share <= 0.48
  type.service <= 0.18
   fork.runs <= 160
    fork.mass_share <= 0.98 -2 -7
    +0
   page.main_mean <= 0.76 +3 -2
  page.size <= 18000
   branch.run_size <= 180 +2 -2
   slot.mass_share <= 0.24 +1 -4
series.run_size <= 9.7 +5
 run.previous <= 0.29
  template.mass_from_title <= 0
   run.mass_from_title <= 0.53 -1 -5
   series.mass_share <= 0.68
    page.mean <= 0.24 +1 -3
    group.linked <= 0 -1 +3
  page.mass <= 48000
   place.series_length <= 6
    run.guess <= 0.96 +0 +3
    page.mean <= 0.34 +2
     parent.mass_share <= 0.86
      series.mass_share <= 0.97 -4 +1
      +2
   -4
slot.repeated <= 0
 slot.density <= 0.97
  group.runs <= 260
   parent.size_share <= 0.53
    page.main_mean <= 0.76 +2
     series.runs <= 50 -3 +1
    +3
   -4
  run.linked <= 0 +0
   parent.size_share <= 0.28 +1 -4
 series.runs <= 220
  page.size <= 7100 +0
   branch.first_wording <= 0
    run.markup_above_mean <= 33 -5 +1
    +1
  slot.from_title <= 11 +5 -2
run.first_copy <= -1
 page.main_mean <= 0.81
  run.size <= 460
   type.discussion <= 0.002 +2
    place.below_title <= 1
     slot.on_topic <= 0
      place.title_below_fork <= 0 +1
       slot.size_share <= 0.49 -4 +2
      series.first_wording <= -14 +2 -2
     +1
   slot.on_topic <= 0 -4 +1
  parent.mean <= 0.83
   run.mass_from_title <= 0.65 -1 -5
   +0
 place.below_title <= 2 -5 +0
run.first_copy <= -1
 fork.run_size <= 110
  type.service <= 0.18
   fork.linked <= 0.057 +2
    parent.size_share <= 0.28
     template.mass_from_title <= 0.4
      branch.mass_share <= 0.18 -1
       type.article <= 0.001
        page.size <= 7100 +2 -3
        +3
      run.markup_above_mean <= 1.4 +2 -4
     type.article <= 0.001 +2
      slot.per_unit <= 1 -3 +2
   +3
  parent.size_share <= 0.28 -3 +0
 -2
type.product <= 0.069
 run.tag <= 2
  fork.run_size <= 50
   template.mass_from_title <= 0 -1 +3
   run.guess <= 0.96
    type.article <= 0.61 +0
     slot.per_unit <= 1 -4 +1
    type.article <= 0.61 -2
     fork.first_wording <= -5 +4
      fork.runs <= 52 +3 -3
  run.previous <= 0.45 +0 +4
 page.title_match <= 0
  group.run_size <= 210 +4 -2
  -2
run.tag <= 15
 run.tag <= 2
  run.mass_from_title <= 0.27
   run.wording <= 15 +0 +3
   run.tag <= 0
    parent.runs <= 11
     run.wording <= -2 -1 +3
     -1
    series.runs <= 220 -2 +1
  run.junk_from_title <= 0.016 -1
   type.discussion <= 0.1
    slot.runs <= 48
     run.mass_before <= 0.91 +4 -1
     type.listing <= 0.027 +2 -4
    -2
 -4
series.run_size <= 9.7 +4
 run.first_copy <= -1
  slot.runs <= 5
   page.main_mean <= 0.59
    group.mass_share <= 0.98 +1 -3
    -1
   place.series_length <= 12
    group.linked <= 0.23
     parent.run_size <= 230
      series.run_size <= 31 -1 +3
      run.from_title <= 52 +1
       place.series_length <= 6 -5 +1
     slot.runs <= 48 +0 -5
    slot.linked <= 0.087 -3 +2
  -2
run.guess <= 0.71
 page.main_mean <= 0.81
  fork.first_wording <= -14
   slot.per_unit <= 1 +0 -3
   fork.first_wording <= -1
    type.discussion <= 0.1 +4 +0
    +0
  -2
 branch.mass_share <= 0.79 -2
  page.main_mean <= 0.69
   series.size_share <= 0.82 +0 -4
   fork.first_wording <= -5
    run.wording <= 7 -1 +3
    series.mean <= 0.72 +2
     series.first_wording <= -1 -5 +2
slot.has_lead <= 0
 slot.on_topic <= 0.2
  type.article <= 0.93
   type.discussion <= 0.1
    slot.mean <= 0.67 +1
     slot.repeated <= 0 +0
      slot.per_unit <= -1 +2 -5
    -2
   branch.mass_share <= 0.79
    group.mean <= 0.85 -6 +1
    slot.per_unit <= 1
     series.first_wording <= -8 -2 +2
     +4
  group.runs <= 260
   slot.on_topic <= 0.8 +2 -1
   -4
 +2
series.run_size <= 9.7 +4
 run.first_copy <= -1
  page.has_lead <= 0
   place.below_title <= 4
    fork.first_wording <= -28 -1
     run.markup_above_mean <= 7.8
      fork.linked <= 0.41 +3 -1
      series.mean <= 0.79
       branch.run_size <= 27 -1 +1
       branch.first_wording <= -14 +2 -4
    -2
   run.markup_above_mean <= 7.8 -2 +0
  branch.size_share <= 0.85
   parent.runs <= 5 +1 -4
   +1
run.tag <= 15
 run.guess <= 0.71
  page.main_mean <= 0.81
   run.tag <= 1 +0
    branch.mean <= 0.38
     series.linked <= 0.2 -2 +2
     +4
   place.series_length <= 6 -2 +2
  slot.mass_share <= 0.71
   parent.mean <= 0.98
    run.mass_before <= 0.3
     group.run_size <= 64 -3 +1
     -2
    +3
   type.collection <= 0.001 +3
    template.likeness <= 0.58 +1 -3
 -4
type.product <= 0.069
 series.runs <= 220
  fork.first_wording <= -14
   series.first_wording <= -40 +2
    parent.runs <= 71
     branch.runs <= 51
      fork.size_share <= 0.6 +1 -2
      +1
     parent.run_size <= 180 -5 +1
   fork.first_wording <= -5 +2
    type.product <= 0.001 -1 +1
  fork.first_wording <= -5 +3
   series.first_wording <= -14 +2 -3
 branch.runs <= 180 -1 -4
type.documentation <= 0.052
 page.mass <= 48000
  slot.size_share <= 0.66
   parent.mean <= 0.98
    fork.run_size <= 50
     fork.first_wording <= -28 -2
      group.run_size <= 40
       fork.mass_share <= 0.99
        fork.mean <= 0.34 +1 -2
        +2
       +2
     -1
    +3
   run.wording <= 7 -2 +4
  -4
 group.mean <= 0.85
  fork.mean <= 0.12 -2 +3
  template.likeness <= 0.58 +1 -4
series.run_size <= 9.7 +3
 branch.first_wording <= 23
  slot.size_share <= 0.66
   group.runs <= 260
    run.first_copy <= -1
     page.main_mean <= 0.81
      series.run_size <= 150 +0
       branch.first_wording <= -18 -2
        branch.linked <= 0.003 -1 +5
      slot.mean <= 0.94 -2 +1
     group.runs <= 2 +0 -3
    -5
   series.size_share <= 0.82 -2 +3
  slot.linked <= 0.015 +3 -1
run.mass_before <= 0.001 -3
 run.size <= 1400
  parent.first_wording <= -3
   run.from_title <= 52 +0
    page.has_lead <= 0
     branch.linked <= 0.14
      type.product <= 0.014 +3 -1
      branch.first_wording <= -6
       series.runs <= 480 -3 +2
       +2
     parent.first_wording <= -20 +1 -5
   slot.runs <= 8
    run.from_title <= 130 -1 +3
    +3
  type.discussion <= 0.004 -5 +1
run.size <= 1400
 slot.has_lead <= 0
  page.has_lead <= 0 +0
   branch.mass_share <= 0.47 -3
    group.first_wording <= 7
     type.service <= 0.009
      page.mean <= 0.51 +0 -3
      type.service <= 0.18
       slot.from_title <= 11
        slot.from_title <= 5 +2 -3
        +5
       -2
     template.likeness <= 0.14 +3 -1
  group.mean <= 0.52 +4 +0
 place.title_below_fork <= 0 +1 -4
run.next <= 0.87
 run.guess <= 0.71
  group.mass_share <= 0.61
   run.tag <= 15
    slot.per_unit <= -1
     parent.mean <= 0.38 -3 +1
     +1
    -3
   run.tag <= 2 -3 +1
  parent.linked <= 0.26
   slot.size_share <= 0.66 -1 +2
   branch.size_share <= 0.3 +0 -4
 page.mass <= 48000
  place.series_length <= 6
   slot.mean <= 0.94 +1 +4
   -1
  -2
run.next <= 0.87
 type.documentation <= 0.052
  page.mean <= 0.24 +1
   series.linked <= 0.2
    series.mean <= 0.64
     template.likeness <= 0.58 +0 -3
     fork.first_wording <= -9 +2
      group.size_share <= 0.052
       page.mass <= 11000 +3 -2
       -2
    series.mean <= 0.64 -1 -5
  page.main_mean <= 0.69
   fork.mean <= 0.12 -2 +4
   parent.mass_share <= 0.95 -2 +2
 +1
run.mass_before <= 0.001 -3
 run.mass_before <= 0.3 +1
  run.tag <= 2
   type.collection <= 0.087
    branch.mass_share <= 0.79
     type.service <= 0.18 -3 +0
     run.linked <= 0
      branch.run_size <= 140
       page.size <= 18000 +3 -1
       slot.on_topic <= 0 -3 +1
      fork.mean <= 0.47 +2 -3
    branch.first_wording <= -14 -1 +2
   group.mass_share <= 0.032 -1 +2
type.product <= 0.005
 type.collection <= 0.001
  run.guess <= 0.99
   series.runs <= 68
    type.article <= 0.61 +1 -3
    +0
   +3
  page.has_lead <= 0
   branch.run_size <= 44 +1 +4
   -1
 fork.first_wording <= -14
  slot.size_share <= 0.49 -1 -5
  fork.first_wording <= -5
   page.confidence <= 0.82 +2 -2
   slot.size_share <= 0.49
    type.collection <= 0.003 +1 -3
    +4
fork.run_size <= 110
 branch.linked <= 0.14
  page.mass <= 6000 +0
   type.discussion <= 0.019
    type.product <= 0.069 +6 +0
    -1
  page.confidence <= 0.65
   parent.first_wording <= -3 +0 +4
   type.service <= 0.18 -2 +1
 parent.mass_share <= 0.86 -2
  run.wording <= 15
   run.tag <= 2
    type.article <= 0.61 +1 -4
    +1
   page.mass <= 48000 +2 -2
parent.run_size <= 490
 slot.size_share <= 0.66
  place.below_title <= 1
   parent.run_size <= 25 -3
    run.first_copy <= -1
     run.from_title <= 130 +0
      type.collection <= 0.001 -2 +4
     -3
   page.prices <= 100
    fork.runs <= 36 -1
     run.next <= 0.28 +0
      run.from_title <= 52 +3
       page.has_lead <= 0 +1 -2
    -3
  series.size_share <= 0.82 -1 +3
 -3
fork.linked <= 0.41
 page.mass <= 1100
  slot.size_share <= 0.022 -1 +2
  fork.linked <= 0 +3
   branch.first_wording <= 23
    series.runs <= 18 +1
     series.first_wording <= -14 +0 -2
    run.linked <= 0 +3 -1
 branch.first_wording <= -14
  fork.first_wording <= -9 -3
   branch.first_wording <= -23 +3 -2
  template.unit_size <= 110
   template.unit_size <= -1 -2 +4
   -2
type.product <= 0.99
 fork.mass_share <= 0.99
  type.product <= 0.005
   type.article <= 0.98
    parent.run_size <= 25 -1 +3
    series.runs <= 89 -2 +2
   series.mean <= 0.24 +2
    branch.linked <= 0 +2
     page.prices <= 1 +0 -3
  branch.linked <= 0.083
   parent.run_size <= 150
    run.previous <= 0.17 -2 +2
    -1
   series.runs <= 220 -2 +2
 -3
parent.linked <= 0
 page.prices <= 0
  fork.mean <= 0.58 -2
   place.series_length <= 6 +4 -1
  group.runs <= 2 +0
   slot.per_unit <= 2.3 -6 +1
 fork.mean <= 0.34
  branch.size_share <= 0.92
   type.product <= 0.014 +4
    fork.linked <= 0.26 +3 -2
   -2
  series.linked <= 0.62 +0
   branch.size_share <= 0.3 +1
    type.documentation <= 0.052 -5 +1
place.series_length <= 2
 parent.run_size <= 25 -3
  run.mass_from_title <= 0.65
   run.junk_from_title <= 0.016 -1 +1
   type.documentation <= 0.004
    place.below_title <= 2 -3 +1
    +1
 parent.size_share <= 0.84
  group.mean <= 0.79
   series.mean <= 0.72
    fork.run_size <= 66 +1 -1
    +3
   type.documentation <= 0.012
    series.linked <= 0.14 +2 -3
    place.series_length <= 6 +0 -6
  +3
page.confidence <= 0.86
 type.discussion <= 0.019
  run.first_copy <= -1
   run.size <= 1400
    page.mean <= 0.51
     type.article <= 0.93 +1 -1
     type.collection <= 0.014 +3
      type.article <= 0.078 -3 +2
    -2
   -1
  slot.on_topic <= 0.4 -1
   fork.runs <= 120
    page.mean <= 0.59 +3 -2
    -2
 slot.from_title <= 11 -2
  page.main_mean <= 0.85 -2 +2
slot.has_lead <= 0
 series.mass_share <= 0.21
  type.service <= 0.009
   parent.mean <= 0.68 -2 +2
   slot.per_unit <= 0.62 -1 +3
  series.mass_share <= 0.68
   type.listing <= 0.003 +1
    parent.mean <= 0.23 +1
     template.likeness <= 0.58 +1 -4
   run.tag <= 2
    run.size <= 1400 +0 -4
    run.mass_before <= 0.062 -1 +1
 fork.mean <= 0.8 +3 -1
run.previous <= 0.085
 series.linked <= 0 -4
  series.linked <= 0.62 +0 -3
 run.tag <= 15
  run.tag <= 2
   slot.from_title <= 5 +1
    parent.size_share <= 0.28 +0
     type.discussion <= 0.002
      slot.linked <= 0
       series.mass_share <= 0.68 +2 -4
       +3
      -4
   type.discussion <= 0.019
    slot.mean <= 0.8 +2 -1
    run.previous <= 0.45 -3 +1
  -3
fork.run_size <= 110
 group.mass_share <= 0.92
  parent.mean <= 0.91 +0 +2
  group.linked <= 0.092 +1 -4
 run.markup_below_best <= -19
  page.size <= 26000 -3 +1
  run.size <= 1400
   run.mass_from_title <= 0.4
    run.size <= 160 +0
     series.mass_share <= 0.97 -1 +3
    branch.size_share <= 0.48 -2
     branch.runs <= 180
      fork.size_share <= 0.87 +0 +2
      -3
   -3
"""

# Whether a series of boxes are the bodies of posts; bodies.py.
POST_TREES = """
series.conversation <= 0.099
 series.mean <= 0.48 -89
  series.runs <= 12
   series.median_size <= 330 -81 -65
   -86
 series.is_copy <= 0
  series.like_endings <= 0.33 -32 -59
  series.mean <= 0.48 -83 -65
series.prose_share <= 0.023 -10
 series.linked <= 0.075
  series.is_paragraph <= 0
   series.like_openings <= 0.57
    series.mass_share <= 0.057 +0
     series.ends_in_repeat <= 0.5 +24 +5
    +6
   +1
  series.runs <= 12 +0 -9
series.last_score <= 0.47
 series.mass_share <= 0.057
  series.share_of_look <= 0.18 +1 -10
  series.median_size <= 5000 +1 -8
 series.name_above <= 0.5
  series.median_size <= 330 -4 +7
  series.prose_share_within <= 0.26 -6 +17
series.median_size <= 60 -10
 series.name_below <= 0.43
  series.median_size <= 5000
   series.named_comment <= 0 -2 +15
   -9
  series.prose_beside <= 0.33
   series.name_above <= 0 -2
    series.is_copy <= 0 +15 +6
   -3
series.linked <= 0.12
 series.date_beside <= 0
  series.discussion <= 0.85 +3 -4
  series.ends_in_repeat <= 0.5
   series.date_inside <= 0.29
    series.date_beside <= 0.4 +5 +12
    +4
   +2
 series.linked <= 0.19 -3 -9
series.conversation <= 0.099
 series.mean <= 0.48
  series.median_size <= 110 -10
   series.date_above <= 0 -9 -1
  series.runs <= 63
   series.date_above <= 0.67 -1 +7
   -10
 series.like_openings <= 0.57 +11 +2
series.prose_share <= 0.023 -9
 series.linked <= 0.12
  series.prose_just_below <= 0.29
   series.linked <= 0.033
    series.mean <= 0.055 -6 +7
    series.per_date <= 0.17 -4 +4
   series.prose_share <= 0.53 -4 +4
  -4
series.conversation <= 0.099
 series.linked <= 0.19
  series.share_of_look <= 0.18
   series.name_above <= 0.5 +0 +11
   series.linked <= 0 -5
    series.per_date <= 0.1 -4 +0
  -8
 series.is_copy <= 0 +8 +1
series.mass_share <= 0.022 -8
 series.date_above <= 0.67
  series.per_date <= 0.17 -7
   series.prose_just_below <= 0 +2 -5
  series.runs <= 63
   series.mass_share <= 0.57
    series.per_date <= 0.1 +7 -1
    +8
   -8
series.linked <= 0.19
 series.conversation <= 0.099
  series.prose_just_below <= 0
   series.discussion <= 0.99
    series.name_above <= 0.5 +0
     series.linked <= 0.033 +7 +1
    -2
   -4
  series.date_inside <= 0.29 +6 -1
 -7
series.mean <= 0.23
 series.dash_below <= 0.67 -7 +9
 series.name_below <= 0.43
  series.discussion <= 0.85 +2 -2
  series.mean <= 0.58
   series.discussion <= 0.99 +3 -3
   series.date_inside <= 0.29 +6 +2
series.date_beside <= 0
 series.name_below <= 0.8 -5
  series.prose_beside <= 0.33
   series.last_score <= 0.18 -3 +3
   -6
 series.prose_beside <= 0
  series.is_copy <= 0 +9 +1
  series.named_comment <= 0 -1 +14
series.prose_share <= 0.023
 series.prose_share_within <= 0.99 -9 +2
 series.from_title <= 0
  series.count <= 4 -6 +0
  series.prose_share_within <= 0.89
   series.prose_just_below <= 0 +2 -3
   series.mass_share <= 0.022 -6 +4
series.prose_share_within <= 0.001 -10
 series.median_size <= 5000
  series.median_size <= 190
   series.prose_just_below <= 0 +0 -5
   series.linked <= 0.19
    series.like_openings <= 0.25 +4 +2
    -3
  series.linked <= 0.033 +3 -8
series.named_comment <= 0
 series.date_beside <= 0
  series.per_date <= 0.41
   series.date_above <= 0.67 -7 -2
   series.last_score <= 0.47 -4
    series.is_paragraph <= 0 +7 -4
  series.last_score <= 0.29 -1 +3
 +12
series.prose_share <= 0 -9
 series.date_beside <= 0
  series.discussion <= 0.5 +3
   series.name_below <= 0.43 -5 -1
  series.like_endings <= 0
   series.median_size <= 190
    series.name_below <= 0.8 -1 +5
    +5
   +0
series.prose_share <= 0 -9
 series.last_score <= 0.11
  series.linked <= 0.32 -1 -8
  series.discussion <= 0.85 +3
   series.date_beside <= 0.4 -2
    series.date_inside <= 0.29
     series.last_score <= 0.73 +1 +7
     +0
series.prose_share_within <= 0.001 -9
 series.prose_beside <= 0.33
  series.date_inside <= 0.29
   series.date_above <= 0.67 -1
    series.is_copy <= 0 +8
     series.prose_share_within <= 0.89 -4 +3
   -2
  series.date_inside <= 0.29 -4 +1
series.prose_share_within <= 0.001 -9
 series.runs <= 63
  series.runs <= 1
   series.prose_share <= 0.53
    series.share_of_look <= 0.75
     series.name_below <= 0.8 -4 +3
     -6
    +2
   series.like_openings <= 0 +6 +1
  -8
series.prose_share <= 0 -9
 series.prose_beside <= 0.33
  series.last_score <= 0.11
   series.linked <= 0.033 +2 -4
   series.date_inside <= 0.29
    series.ends_in_repeat <= 0.5 +6 +0
    -1
  series.date_inside <= 0.29 -4 +1
series.named_comment <= 0
 series.runs <= 63
  series.prose_share_within <= 0.26 -4
   series.prose_beside <= 0.021
    series.like_openings <= 0.25
     series.mass_share <= 0.14 +0 +7
     +0
    series.runs <= 1 -3 +0
  -8
 +9
series.mean <= 0.12
 series.named_comment <= 0 -7 +6
 series.prose_share_within <= 0.001 -8
  series.named_comment <= 0
   series.prose_just_below <= 0.29
    series.linked <= 0.033
     series.date_beside <= 0 +0 +3
     +0
    -2
   +7
series.median_size <= 60 -6
 series.from_title <= 0 -3
  series.share_of_look <= 0.18
   series.from_title <= 18 +0 +5
   series.from_title <= 33
    series.like_openings <= 0.25 +2 +0
    series.name_below <= 0.14 -6 -1
series.runs <= 63
 series.prose_share <= 0 -8
  series.runs <= 1
   series.is_copy <= 0
    series.date_above <= 0.38 -3 +1
    -5
   series.share_of_look <= 0.18 +4
    series.count <= 12 +0 +2
 -8
series.mean <= 0.12
 series.name_below <= 0.14 -8 -2
 series.is_quoted <= 0
  series.name_below <= 0.43
   series.per_date <= 0.17 -2 +0
   series.mean <= 0.96
    series.per_date <= 10 +1 +6
    +6
  -4
series.prose_share <= 0 -8
 series.share_of_look <= 0.18
  series.per_date <= 0.036 +5
   series.is_paragraph <= 0
    series.prose_share <= 0.17 +4 -2
    -3
  series.prose_share <= 0.069 -3
   series.per_date <= 0.17 -2 +1
series.named_comment <= 0
 series.mean <= 0.12 -6
  series.prose_beside <= 0.021
   series.mean <= 0.81
    series.prose_from_title <= 580 -1
     series.mean <= 0.48 +5 +0
    +5
   series.per_date <= 0.26 -2 +0
 +6
series.median_size <= 60 -4
 series.discussion <= 0.85
  series.like_openings <= 0.25 +4
   series.conversation <= 0.099 +2 -5
  series.named_comment <= 0
   series.mean <= 0.12 -5
    series.prose_just_below <= 0.29 +0 -2
   +5
series.prose_share <= 0 -7
 series.mean <= 0.12
  series.name_below <= 0.14 -7 +0
  series.median_size <= 190 -1
   series.prose_share <= 0.069
    series.mean <= 0.48 +7
     series.is_paragraph <= 0 +3 -3
    +0
series.median_size <= 60 -4
 series.date_beside <= 0
  series.mass_share <= 0.14
   series.share_of_look <= 0.18
    series.mean <= 0.58 +4 -3
    -4
   series.median_size <= 1100 +1
    series.mass_share <= 0.57 +3 -4
  +1
series.prose_share_within <= 0.001 -7
 series.from_title <= 0 -2
  series.prose_beside <= 0.33
   series.date_inside <= 0.29
    series.is_copy <= 0 +4 -1
    -1
   series.date_inside <= 0.29
    series.per_date <= 0.95 -5 +0
    +1
series.runs <= 63
 series.runs <= 1
  series.dash_below <= 0.67
   series.discussion <= 0.5
    series.share_of_look <= 0.75 +7 -2
    -3
   +7
  series.runs <= 6
   series.discussion <= 0.94 +3 +0
   +0
 -7
series.prose_share <= 0 -7
 series.prose_beside <= 0.021
  series.date_above <= 0.14
   series.linked <= 0.033 +1 -4
   series.prose_just_below <= 0.29
    series.linked <= 0.033 +4 +1
    series.prose_share <= 0.53 -5 +4
  -1
series.mean <= 0.12 -3
 series.from_title <= 0
  series.mean <= 0.81 -2 +2
  series.prose_beside <= 0.6
   series.date_inside <= 0.29 +2 -1
   series.like_endings <= 0.33
    series.mass_share <= 0.57 -5 +0
    +1
series.named_comment <= 0
 series.median_size <= 27 -4
  series.count <= 12
   series.median_size <= 520
    series.share_of_look <= 0.75 +0 -2
    series.date_above <= 0.14 -1 +1
   +1
 series.like_endings <= 0 +8 -2
series.prose_share <= 0 -6
 series.dash_below <= 0.2
  series.from_title <= 0
   series.like_openings <= 0 -6
    series.median_size <= 27000 -1 +7
   series.prose_share <= 0.88 +0
    series.like_openings <= 0 +4 +0
  +6
series.runs <= 63
 series.runs <= 1
  series.is_copy <= 0 +0 -4
  series.like_openings <= 0.25
   series.prose_from_title <= 6 +5
    series.per_date <= 0.1 -5
     series.is_copy <= 0 +4 -3
   +0
 -6
series.discussion <= 0.85
 series.date_above <= 0.67
  series.share_of_look <= 0.49 +1 -1
  series.conversation <= 0 +4
   series.date_inside <= 0
    series.share_of_look <= 0.75 +5 +0
    -3
 series.prose_share <= 0 -5 +0
series.named_comment <= 0
 series.opens_with_name <= 0
  series.median_size <= 27000
   series.median_size <= 27 -5 -1
   +5
  series.is_copy <= 0.4
   series.prose_from_title <= 1300
    series.count <= 6 -2 +1
    +3
   +2
 +4
series.runs <= 63
 series.median_size <= 27000
  series.discussion <= 0.99
   series.share_of_look <= 0.18
    series.mass_share <= 0.94 +3 -3
    +0
   series.mass_share <= 0.14 -3 +0
  +8
 series.discussion <= 0.5 +2 -7
series.prose_share_within <= 0.001 -6
 series.prose_beside <= 0.021
  series.like_openings <= 0.57
   series.discussion <= 0.99
    series.date_above <= 0.67 +0 +5
    +0
   series.ends_in_repeat <= 0.5 -2 +3
  series.like_openings <= 0 -2 +0
series.dash_below <= 0.2
 series.per_date <= 10
  series.prose_share_within <= 0.001 -5
   series.date_above <= 0
    series.per_date <= 0.41
     series.date_inside <= 0.29 -6
      series.name_above <= 0 +1 -4
     +0
    +0
  +3
 +5
"""

# Whether the units of a list are the page's records; records.py.
RECORD_TREES = """
list.mass_share <= 0.12
 list.unit_mass <= 4.6 -61
  list.collection <= 0.3 -47
   list.size_share <= 0.069 -60 -45
 list.inner_repeats <= 1.9
  list.links_before <= 0.65
   list.likeness <= 0.44 -47
    list.rank <= 1 -19 -35
   -48
  -57
list.parents <= 0.14
 list.links_share <= 0.036 -8
  list.size_spread <= 6.5 +24 +5
 list.mass_share <= 0.057 -10
  list.prices_before <= 0.51
   list.size_spread <= 2.7
    list.unit_headings <= 0.025 -1 +20
    list.count <= 8 -10 +3
   -11
list.parents <= 0.14
 list.unit_runs <= 1 -4
  list.unit_links <= 0.57 -4 +16
 list.unit_runs <= 1 -10
  list.collection <= 0.3
   list.unit_runs <= 6.8
    list.repeats_before <= 0.77
     list.mean <= 0.066 -3 +15
     -4
    -6
   -7
list.repeats_share <= 0.21
 list.collection <= 0.3
  list.unit_links <= 0.57 -9
   list.mass_share <= 0.008 -6
    list.prices_before <= 0.98 +9 -7
  -10
 list.parents <= 0.14 +13
  list.links_before <= 0.65
   list.unit_links <= 5.2 +7 -5
   -8
list.links_share <= 0.036
 list.unit_links <= 1 -9
  list.repeats_share <= 0.027 -4 +9
 list.mean <= 0.15 -7
  list.inner_repeats <= 1.9
   list.unit_prices <= 0.67
    list.links_share <= 0.072 +1
     list.size_spread <= 3.9 +11 +4
    +16
   -7
list.links_share <= 0.036 -7
 list.count_share <= 0.33
  list.size_spread <= 2.7
   list.prices_before <= 0.98
    list.unit_size <= 56 -7
     list.inner_repeats <= 1.9 +10 -7
    -6
   -8
  list.unit_size <= 18 -4
   list.likeness <= 0.44 -2 +10
list.image_share <= 0
 list.repeats_before <= 0.77
  list.mean <= 0.27 -8
   list.linked <= 0.038
    list.unit_prices <= 0.67 -9 +4
    +0
  -10
 list.likeness <= 0.44 -5
  list.mean <= 0.066 -3
   list.image_share <= 0.1 +5 +11
list.images <= 0
 list.links_share <= 0.3
  list.prices_before <= 0.51
   list.unit_mass <= 10 -8 -2
   -9
  +1
 list.unit_links <= 5.2
  list.unit_mass <= 4.6 -4
   list.prices_before <= 0.98 +10 -3
  list.images <= 1.7 +3 -6
list.unit_runs <= 1
 list.linked <= 0.79 -9
  list.collection <= 0.018 +10 -5
 list.inner_repeats <= 1.1
  list.unit_runs <= 2
   list.collection <= 0.86 +3 -7
   list.unit_mass <= 4.6 -5 +10
  list.inner_repeats <= 1.9 +0 -7
list.unit_mass <= 10
 list.parents <= 0.071 +6 -8
 list.count_share <= 0.33
  list.size_spread <= 3.9
   list.size_before <= 0.57 +4 -5
   -6
  list.links_share <= 0.036 -3
   list.parents <= 0.33
    list.size_spread <= 3.9 +10 +3
    +1
list.image_share <= 0
 list.unit_runs <= 1
  list.unit_runs <= 0.059 +6 -8
  list.mean <= 0.63 -4 +2
 list.inner_repeats <= 1.1
  list.linked <= 0.038 -2 +8
  list.unit_runs <= 6.8
   list.mean <= 0.4 -5 +7
   -5
list.unit_mass <= 4.6 -7
 list.linked <= 0.2
  list.mass_share <= 0.67 -6 +5
  list.unit_mass <= 230
   list.mass_share <= 0.008 -2
    list.density <= 0.96
     list.collection <= 0.17 +5 -3
     list.mass_before <= 0.54 +7 +1
   -4
list.prices_before <= 0.98
 list.headings_share <= 0
  list.unit_mass <= 10
   list.count <= 19 -8 -1
   list.prices_before <= 0 +2 -3
  list.inner_repeats <= 1.9
   list.size_spread <= 6.5
    list.count_share <= 0.072 -2 +10
    +1
   -7
 -7
list.image_share <= 0.1
 list.listing <= 0.32
  list.unit_runs <= 0.059 +7 -6
  list.unit_size <= 32 -6
   list.headings_share <= 0.17
    list.unit_runs <= 1 -1
     list.is_furniture <= 0 +8 -3
    -3
 list.unit_runs <= 6.8 +6 -1
list.prices_before <= 0.98
 list.mass_share <= 0.008
  list.mass_before <= 0.83 -7 +2
  list.likeness <= 0.44 -3
   list.count_share <= 0.33
    list.is_furniture <= 0 +2 -5
    list.parents <= 0.2 +6
     list.size_before <= 0.11 -4 +4
 -6
list.images <= 0
 list.count_share <= 0.23 -6 -1
 list.from_title <= 1 -3
  list.images <= 1
   list.from_title <= 43 +8
    list.unit_size <= 56 -4 +4
   list.unit_size <= 140
    list.markup_weight <= -7 -2 +8
    -2
list.image_share <= 0.1
 list.size_share <= 0.42
  list.is_furniture <= 0
   list.headings_before <= 0.55
    list.size_share <= 0.069 +2 -3
    -5
   -6
  +3
 list.likeness <= 0.78 -2
  list.images <= 1.7 +7
   list.inner_repeats <= 1 +5 -5
list.unit_headings <= 0.025
 list.links_before <= 0.85
  list.parents <= 0.071 +5
   list.mass_before <= 0.24
    list.unit_runs <= 0.059 +5 -5
    list.mass_before <= 0.54 +6 -4
  -8
 list.prices_before <= 0.98
  list.unit_headings <= 1 +5 -2
  -4
list.unit_mass <= 2 -7
 list.prices_before <= 0
  list.unit_links <= 5.2
   list.unit_links <= 0.57 -2 +4
   -3
  list.repeats_share <= 0.027 -5
   list.prices_before <= 0.062 -6
    list.unit_size <= 56
     list.mean <= 0.75 -5 +4
     +4
list.collection <= 0.86
 list.unit_size <= 18 -5
  list.images <= 0
   list.collection <= 0.018 +3 -2
   list.from_title <= 1 -1
    list.from_title <= 12 +8
     list.unit_size <= 56 -4 +3
 list.unit_prices <= 0.67 -6 +1
list.unit_headings <= 0.025
 list.rank <= 12
  list.rank <= 0
   list.links_before <= 0.85 +6 -5
   list.unit_runs <= 0.059 +5 -4
  list.linked <= 0.45 -4 +7
 list.unit_headings <= 1
  list.image_share <= 0.1 +0 +6
  -2
list.is_named <= 0
 list.count_share <= 0.53
  list.is_furniture <= 0 -1 -5
  list.density <= 0.96
   list.repeats_before <= 0.05
    list.size_share <= 0.42 -8 +1
    +1
   list.likeness <= 0.78 -3
    list.from_title <= -16 -3 +7
 +4
list.prices_before <= 0.98
 list.unit_links <= 2.6
  list.listing <= 0.033 -2
   list.unit_runs <= 1 +0
    list.from_title <= 1 -1
     list.repeats_share <= 0.21
      list.unit_links <= 0.57 -2 +12
      +3
  list.unit_runs <= 2.3 -8 +0
 -4
list.markup_weight <= -7
 list.headings_share <= 0.017
  list.rank <= 2 +0 -6
  list.size_before <= 0.19 -2 +4
 list.unit_links <= 5.2
  list.size_before <= 0.57
   list.markup_weight <= 13
    list.rank <= 4 +2 +8
    -1
   -2
  -3
list.collection <= 0.86
 list.size_spread <= 1 -5
  list.size_spread <= 3.9
   list.parents <= 0.2
    list.images <= 1 +6 +0
    list.is_named <= 0 -1 +5
   list.parents <= 0.5 -2
    list.collection <= 0.071 +8 -3
 -3
list.size_share <= 0.006 -6
 list.inner_repeats <= 1.1
  list.unit_runs <= 1
   list.size_before <= 0.11 -6
    list.headings_before <= 0.33
     list.prices_before <= 0 +8 -2
     -4
   list.repeats_before <= 0 +6 +2
  list.size_share <= 0.42 -4 +1
list.unit_mass <= 2 -5
 list.rank <= 12
  list.unit_prices <= 0.67
   list.linked <= 0.038
    list.density <= 0.33 +3 -5
    +0
   list.density <= 0.96 -4
    list.rank <= 5 +6 -3
  list.linked <= 0.45 -3 +6
list.unit_size <= 18
 list.size_share <= 0.037 -7 +1
 list.listing <= 0.17
  list.size_share <= 0.42 -2 +3
  list.links_share <= 0.036
   list.from_title <= 100
    list.from_title <= 1 +0 +9
    +0
   list.unit_mass <= 47 -2 +2
list.likeness <= 0.78
 list.markup_weight <= 6 -4 +2
 list.unit_runs <= 1
  list.links_before <= 0.2 -6
   list.size_before <= 0.19
    list.size_spread <= 3.9 +10 -1
    list.size_spread <= 2.7 -5 +1
  list.links_before <= 0.38 +4 +1
list.unit_size <= 18
 list.count <= 19 -7 +1
 list.rank <= 12
  list.headings_before <= 0.95
   list.headings_share <= 0.017 -2
    list.count <= 6
     list.headings_before <= 0.33 +1 -6
     +3
   +3
  list.count <= 4 -4 +7
list.unit_links <= 2.6
 list.linked <= 0.2
  list.size_share <= 0.23 -5
   list.unit_links <= 0.57 +6 -1
  list.size_share <= 0.006 -4
   list.rank <= 7 +2 +6
 list.rank <= 0
  list.images <= 1.7 +5 -3
  -3
list.markup_weight <= -7
 list.rank <= 2
  list.headings_before <= 0.18
   list.markup_weight <= -32 +4 -4
   list.unit_prices <= 0.016 +0 +6
  -3
 list.markup_weight <= 13 +2
  list.is_named <= 0
   list.count <= 8 -6 +1
   +3
list.inner_repeats <= 1.9
 list.unit_size <= 32
  list.count_share <= 0.53 -7
   list.density <= 0.96 -5
    list.mean <= 0.15 -3 +9
  list.linked <= 0.2
   list.unit_size <= 450 -2 +3
   list.likeness <= 0.78 -1 +3
 -3
list.unit_mass <= 2
 list.image_share <= 0.49 -5 +2
 list.repeats_share <= 0.071
  list.count <= 8 -1
   list.links_before <= 0.2 -1 +5
  list.unit_runs <= 1
   list.markup_weight <= -32 +3 -8
   list.unit_prices <= 0.67 -1 +2
list.size_spread <= 3.9
 list.inner_repeats <= 1.1
  list.repeats_share <= 0.027
   list.image_share <= 0.1 -2 +3
   +3
  list.size_spread <= 2.1 -5
   list.likeness <= 0.78 -2
    list.headings_before <= 0.33 -1 +9
 list.repeats_share <= 0.071 +0 -3
list.headings_share <= 0
 list.linked <= 0.2
  list.count <= 3 +3 -4
  list.mean <= 0.15
   list.mass_before <= 0.24 -6 +1
   list.mass_before <= 0.54 +2 -3
 list.count <= 6 -1
  list.count <= 19 +4 +0
"""

# The F1 to expect of a selection; selection.py.
QUALITY_TREES = """
result.f1 <= 0.84
 result.f1 <= 0.75 +81
  type.collection <= 0.032 +99 +82
 result.f1 <= 0.95 +107 +115
result.doubt <= 0.21
 result.precision <= 0.92 +1 +8
 page.mass <= 170 -41
  type.service <= 0 -18 -8
result.precision <= 0.85
 page.confidence <= 0.23 -21
  type.product <= 0.04 -3 -9
 result.threshold <= 0.52 +3 +8
result.threshold <= 0.49
 type.product <= 0.011
  result.recall <= 0.95 -4 +2
  page.best_guess <= 0.41 -17 -6
 +6
result.doubt <= 0.14
 result.wording <= 19 +1 +6
 result.holes <= 1.5
  result.holes <= 0.19 -1 -5
  -19
result.f1 <= 0.93
 page.prices <= 99
  result.variety <= 0.69 -1 -6
  -16
 result.wording <= 12 -7 +6
result.f1 <= 0.96
 page.mass <= 170 -12
  result.holes <= 0.19
   type.documentation <= 0.16 +0 +5
   -4
 +6
result.threshold <= 0.52
 type.collection <= 0.006
  type.product <= 0.04 +2 -3
  result.variety <= 0.69 -2 -9
 +6
result.doubt <= 0.078 +4
 result.described <= 0 +3
  result.described <= 0.48
   result.doubt <= 0.21 -14 -4
   -1
result.threshold <= 0.52
 type.collection <= 0.006 +1
  result.variety <= 0.57 +0
   result.recall <= 0.97 -3 -13
 +5
result.holes <= 0.08
 type.product <= 0.04
  page.mass <= 170 -13 +3
  page.mass <= 8500 -1 -14
 -2
result.f1 <= 0.96
 page.prices <= 99
  result.doubt <= 0.31 +1 -2
  -8
 result.doubt <= 0.015 -20 +5
result.wording <= 25
 result.wording <= 4.6 -2
  page.prices <= 99 +0 -9
 type.article <= 0.002 -4 +5
result.described <= 0
 result.f1 <= 0.75 -2 +5
 result.described <= 0.64
  result.variety <= 0.69 -1 -7
  +1
result.described <= 0 +3
 result.threshold <= 0.24 -8
  result.threshold <= 0.52
   result.variety <= 0.41 -3 +0
   +3
result.f1 <= 0.96
 result.structure <= 0.98
  page.mass <= 170 -5 +0
  -6
 page.mass <= 1000 -12 +4
result.described <= 0
 result.f1 <= 0.75 -2 +4
 result.described <= 0.64
  type.service <= 0.022 +0 -4
  +0
result.wording <= 25
 result.holes <= 1.5
  page.size <= 18000 +0
   page.has_lead <= 0 +0 -9
  -6
 +3
result.described <= 0
 page.main_mean <= 0.19 -8
  result.recall <= 0.98
   result.variety <= 0.41 -8 +1
   +7
 +0
result.precision <= 0.68 -1
 page.mass <= 12000 +1
  type.documentation <= 0 -15
   result.holes <= 0.19 +0 -9
result.holes <= 1.5
 page.size <= 640 -6
  result.f1 <= 0.97
   page.best_guess <= 0.97 +1 -1
   +3
 -4
result.wording <= 25
 result.variety <= 0.61 +0
  result.wording <= 4.6 -4
   result.wording <= 23 +1 -8
 +2
result.variety <= 0.41
 type.product <= 0.001
  type.listing <= 0.004
   page.confidence <= 0.72 -11 -1
   -11
  +1
 +0
page.prices <= 0
 result.described <= 0 +3
  result.threshold <= 0.24 -10 +0
 result.holes <= 1.5 +0 -6
result.structure <= 0.98
 type.discussion <= 0.064 +0
  page.mass <= 8500 +0
   page.best_guess <= 0.96 -11 +1
 -4
result.variety <= 0.61
 result.holes <= 0 +3 +0
 result.wording <= 4.6 -3
  result.structure <= 0.71 -1 +7
"""
