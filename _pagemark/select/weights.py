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
!$00 0 0 -3 -3 -3 0 0
!$000 0 6 0 0 0 0 0
!0 0 -6 6 -3 0 6 3
!00 0 3 0 -6 -6 3 3
!00% 0 0 -3 0 -6 3 3
!000 0 0 6 -3 -3 3 0
!0000 3 0 0 -3 -3 0 0
!a 0 -3 0 0 6 0 0
!about 6 0 0 0 3 3 -3
!add 0 0 0 0 0 6 0
!all -3 3 0 0 0 -3 0
!best 3 6 0 0 0 0 0
!business 0 -3 0 0 3 0 6
!buy 0 3 0 0 0 6 -3
!by 6 0 0 0 0 0 0
!close 0 3 0 0 0 0 -3
!contact 0 -3 -3 0 0 0 6
!continue 0 6 3 0 -3 0 0
!email 6 3 -3 -3 -6 0 3
!for 0 0 0 0 6 0 0
!free 0 0 0 0 0 3 0
!get 3 0 -3 3 0 -3 6
!help -3 -3 0 0 6 0 3
!home -3 6 0 0 3 -3 3
!ingredients 6 0 0 0 0 0 0
!jump 0 0 3 0 0 0 0
!learn 0 0 0 0 -6 3 3
!loading 0 0 0 0 6 0 0
!more 0 0 0 0 6 3 -3
!new -3 9 6 0 -3 0 -3
!no 0 0 0 0 -3 3 3
!privacy 3 -3 0 0 6 0 -3
!product 0 0 0 0 0 6 0
!read 0 -3 0 -3 0 0 3
!related 3 -3 3 0 -3 3 -3
!resources 0 0 0 0 0 -3 6
!reviews 0 0 0 0 0 3 -3
!s 0 -3 0 3 0 3 -3
!save 0 0 0 0 6 0 3
!see -3 0 -3 0 -3 3 3
!share 3 -3 6 0 -3 0 -3
!shop 0 15 0 0 -3 6 -3
!show -3 3 0 0 3 0 0
!sign 3 3 0 0 3 0 0
!skip -3 0 0 0 0 0 3
!sort -3 6 0 0 6 -3 -3
!subscribe 3 0 3 0 6 0 -3
!table 0 0 0 3 3 0 0
!the 0 0 0 3 6 -3 -3
!top 3 0 0 0 6 0 -3
!try -3 -3 0 0 -3 0 6
!view 0 3 0 0 0 3 0
!your -3 3 0 0 0 0 -3
!× -3 3 0 0 6 0 -3
!评论 0 0 6 0 0 0 0
#author0 12 -3 9 0 3 -3 -6
#code0 0 0 3 6 0 0 0
#code1 0 0 3 6 0 0 0
#code2 0 0 0 3 0 0 0
#code3 0 0 0 3 0 0 0
#code_spans0 0 0 6 9 0 0 0
#code_spans1 0 0 3 6 0 0 0
#code_spans2 0 0 3 6 0 0 0
#code_spans3 0 0 0 6 0 0 0
#code_spans4 0 0 0 3 0 0 0
#code_spans5 0 0 0 6 0 0 0
#code_spans6 0 0 0 3 0 0 0
#code_spans7 0 0 0 3 0 0 0
#date0 12 -3 9 0 3 0 -3
#dated0 0 -3 6 0 0 0 0
#dated1 0 -3 6 0 0 0 0
#dated2 0 0 6 0 3 0 0
#dated3 0 0 3 0 3 0 0
#headings0 -6 0 -3 3 -3 0 3
#headings1 0 0 -3 3 -3 0 3
#headings2 0 0 -6 0 -3 0 0
#headings3 0 0 -6 3 0 0 0
#headings4 0 0 0 0 3 0 3
#headlines0 0 0 0 -3 3 -3 -6
#headlines1 0 3 3 -3 3 0 -3
#headlines2 0 0 0 -3 0 -3 -6
#headlines3 0 6 0 0 9 0 -3
#headlines4 0 6 0 0 9 0 0
#images0 0 -3 0 -6 3 0 3
#images1 3 0 3 -3 3 0 0
#images2 0 0 3 -3 0 0 -3
#images3 3 3 0 -3 0 3 -3
#images4 -3 0 0 0 0 3 3
#images5 0 3 0 0 3 3 0
#length1 0 -3 0 0 3 0 0
#length2 0 -3 0 0 0 -3 0
#length3 3 0 0 0 0 0 3
#linked_headings0 0 0 0 -3 0 -3 3
#linked_headings1 3 0 0 0 0 0 0
#linked_headings2 0 0 -3 0 3 0 3
#linked_headings3 3 3 -3 0 6 0 0
#linked_headings4 0 6 0 0 6 -3 0
#links0 3 0 0 3 -3 0 3
#links1 3 3 0 3 0 -3 -3
#links2 -6 0 0 3 3 -6 -3
#links3 -3 3 0 3 3 0 -3
#links4 -3 6 0 3 9 0 -3
#links5 -3 3 0 0 6 0 0
#named0 0 0 3 -3 0 0 -3
#named1 0 0 3 -3 0 0 -3
#named2 0 0 3 0 0 3 0
#next_page0 -6 6 0 3 0 -6 -3
#paragraphs0 6 0 -3 3 -6 0 3
#paragraphs1 -3 0 0 0 -6 0 3
#paragraphs2 3 0 0 0 0 0 -3
#paragraphs3 0 0 0 0 -3 -3 0
#paragraphs4 3 0 0 0 -3 -3 3
#plain_headings0 -3 0 0 0 3 -3 0
#plain_headings1 0 3 -3 0 -3 0 0
#plain_headings2 0 0 0 3 -3 0 6
#plain_headings3 0 0 0 0 -9 0 3
#plain_headings5 0 -3 0 0 0 3 3
#prices0 -9 3 -9 -6 0 3 0
#prices1 -3 9 -3 -3 0 3 0
#prices2 -3 6 -3 0 3 3 -3
#prices3 0 6 0 0 3 0 0
#prices4 3 6 0 0 0 0 0
#prices5 0 3 0 0 0 0 0
#prose0 0 -3 0 0 0 0 -3
#prose1 3 -6 3 0 0 0 3
#prose2 0 0 0 0 -3 0 -3
#prose3 3 3 -3 0 -6 0 -3
#prose4 6 3 0 0 0 0 -3
#prose5 6 0 0 3 0 3 -3
#series0 0 0 0 0 3 0 0
#series1 -3 0 3 0 -3 0 0
#series2 -3 0 0 0 3 -3 0
#series3 -6 3 0 0 6 -3 0
#series4 -3 9 3 0 6 -3 -3
#size2 0 3 -3 0 0 0 3
#size3 0 -3 -3 0 0 -3 3
#size4 0 0 0 0 3 0 3
#size5 0 -3 0 0 0 -3 -3
#size6 0 0 0 3 0 0 0
#slug0 0 0 -3 3 0 0 -3
#slug1 6 0 0 0 0 3 -3
#slug2 9 -6 9 0 0 9 0
#slug3 3 0 6 0 0 6 -3
#styles0 0 0 0 0 3 0 0
#styles1 0 3 0 0 0 -3 0
#styles2 -3 -3 0 3 -3 0 0
#styles3 -3 -3 0 0 -3 3 0
#styles4 0 -3 0 0 0 9 6
#styles5 0 -3 0 0 0 3 3
#sureness0 0 0 0 0 3 0 0
#sureness1 0 0 0 0 0 -3 -3
#sureness2 3 0 0 0 0 -3 -3
#sureness3 0 -3 0 0 0 0 0
#sureness4 0 0 -3 3 -6 0 3
#sureness5 3 -6 -3 3 -9 0 0
#title_size0 0 0 0 -3 -6 0 0
#title_size1 0 -6 3 -3 -3 0 0
#title_size2 3 -12 0 -9 -12 0 3
#title_size3 3 -3 0 0 -3 6 0
#title_words0 0 3 0 0 3 0 0
#title_words1 0 0 0 0 3 3 3
#title_words2 6 -6 0 0 0 3 3
#title_words3 3 -3 0 -6 0 0 -3
#untemplated1 3 3 0 0 0 0 0
#untemplated2 3 0 0 3 0 0 3
#untemplated3 3 -3 0 3 0 0 0
#untemplated4 0 -3 0 0 0 0 0
+$00 0 3 -3 0 0 6 0
+$000 0 3 -3 -3 3 0 0
+0 -3 3 0 0 3 0 -3
+00 0 -3 0 -6 3 0 -6
+000 0 -3 0 -6 0 3 0
+0000 6 3 9 -3 0 0 0
+a -3 3 0 3 0 0 0
+about 3 0 0 -3 0 0 3
+add 0 0 -3 0 0 6 -3
+ai 3 0 -3 0 0 0 9
+all 0 -3 0 -3 3 3 -3
+also 3 0 0 3 0 0 -3
+am 0 0 6 0 0 0 0
+an 0 3 -3 3 3 -3 0
+and 0 -6 -3 3 3 -3 3
+apply -3 0 0 0 0 0 6
+are 3 0 3 0 0 -3 0
+as 3 0 -3 0 0 3 0
+at 0 0 0 -3 3 0 0
+available -3 0 0 0 0 3 -3
+b 0 3 3 -3 0 -3 3
+be -3 -3 3 0 0 -3 0
+best 3 3 -3 0 3 -3 0
+building -3 -3 0 3 0 0 3
+business 0 0 0 0 0 0 6
+buy 0 3 3 0 0 6 -3
+by 0 -3 6 0 9 -3 3
+c 0 -3 0 -3 3 3 -3
+call 0 0 0 0 0 0 6
+can 0 -3 -3 0 0 0 0
+cart 0 3 0 0 0 3 0
+choose 3 6 0 0 -3 0 0
+co 3 0 0 0 -3 0 -3
+contact 0 0 -3 0 0 0 9
+content 3 0 -3 0 -3 0 0
+create -3 0 3 6 0 3 0
+customers 0 3 0 0 -3 0 6
+description -3 -3 0 3 0 6 0
+details -3 -3 0 3 -3 6 0
+do 0 -3 0 -3 0 3 0
+edited -3 0 3 0 0 0 0
+email 6 0 0 0 -3 0 0
+features 0 6 0 0 0 3 0
+february 0 0 0 0 6 0 0
+filter 0 3 0 0 0 -3 -3
+find 0 0 -3 -3 0 0 3
+first 3 0 -3 0 0 -3 0
+for 0 -3 0 0 3 -3 3
+forum -3 0 9 0 0 0 0
+free -3 0 0 0 9 0 3
+from -3 0 0 -3 0 0 3
+g 6 0 0 0 3 0 0
+get 6 0 0 3 0 0 6
+guide 3 0 -3 3 -3 0 -3
+h 0 3 0 0 -6 0 0
+have 3 0 6 0 6 0 0
+help -3 3 0 0 0 0 3
+here 0 3 3 0 -3 0 0
+hi 0 0 6 0 0 0 0
+home 0 3 0 0 0 0 3
+how 0 3 0 0 -3 0 6
+i -3 -3 3 0 3 0 0
+if 3 0 0 0 0 -3 0
+in 0 -3 0 0 0 0 0
+information -3 0 0 0 -3 0 6
+ingredients 6 0 0 0 0 3 0
+is 3 -3 0 3 0 0 -6
+it 0 0 0 0 -3 0 0
+items 0 6 0 0 -3 3 0
+it’s 6 0 0 0 0 0 -3
+key 3 -3 0 0 6 0 0
+learn 0 0 0 0 -3 3 0
+learning 0 0 0 3 6 0 -3
+like 3 3 6 0 -3 0 0
+looking 0 -3 0 0 6 0 3
+m 0 -3 0 0 6 -3 0
+many 0 3 0 3 0 0 0
+marketing 0 0 0 0 -3 0 9
+may 0 0 3 0 0 0 0
+me 0 3 3 0 0 0 -3
+member 0 0 3 0 0 0 0
+men 0 6 0 0 0 0 0
+min 3 0 -3 0 0 -3 -3
+more 0 3 -3 0 3 0 -3
+most 3 3 0 0 0 -3 0
+my 0 3 0 -6 0 -3 -3
+need 0 3 -3 0 -3 0 3
+new 0 9 3 0 0 3 -3
+not 3 0 0 0 3 0 -6
+note 0 0 0 6 0 0 0
+of 0 0 -9 0 0 0 0
+offer 0 6 0 3 -3 0 0
+on 3 0 -3 0 0 0 -6
+one 0 -3 0 -3 0 0 3
+or 3 -3 0 -3 0 0 6
+our 0 6 0 -3 -3 0 3
+overview 0 0 0 6 0 0 3
+p 6 0 0 3 0 3 -3
+page -6 0 0 6 0 0 -3
+plan 0 -3 0 0 0 0 6
+planning 0 0 0 0 0 0 3
+please 0 0 3 0 0 0 0
+post 0 0 6 -3 0 0 0
+posts 0 0 6 0 0 0 0
+power 0 6 0 3 -3 3 -3
+product -3 0 -3 0 -3 6 0
+products 0 9 0 0 -3 0 -3
+r 0 0 0 3 3 0 0
+re 0 0 6 -3 0 0 0
+read 0 -3 0 3 6 0 -3
+real 3 0 0 0 0 -3 3
+recipe 3 0 0 0 0 0 0
+replies -3 0 3 0 0 0 0
+reply 0 0 6 0 0 0 0
+reviews 0 3 0 0 0 3 0
+run -3 0 0 6 0 0 0
+s 0 3 -3 0 9 3 0
+save 0 0 0 0 -3 0 3
+services -3 -3 0 0 0 0 9
+share 3 0 6 0 0 0 0
+shipping 0 0 0 0 0 6 -3
+shop 0 15 0 0 0 0 -3
+show 0 3 0 0 0 0 0
+size 0 0 -3 0 3 0 -6
+so 0 0 3 -3 -3 0 0
+sort -3 6 3 0 6 -6 0
+started 0 0 0 3 -3 0 3
+subscribe 3 0 0 0 3 0 0
+t 0 0 0 0 3 0 -6
+team 3 0 0 0 -3 0 6
+that 0 -3 3 3 -6 0 -3
+the 0 -3 -3 0 3 -6 0
+there 0 3 3 0 0 0 -3
+these 3 0 0 0 3 0 -3
+this -3 -3 6 9 0 3 0
+tips 3 0 0 0 6 3 0
+to -3 0 0 3 0 0 0
+topic 0 0 3 3 0 0 0
+us 0 3 -3 0 6 0 9
+use -3 0 0 3 0 3 -3
+using 0 -3 0 0 3 0 -3
+view -3 3 0 0 3 3 0
+was 0 0 3 0 3 0 0
+we 6 3 0 -3 0 -3 6
+week 0 0 0 0 6 0 0
+what 3 0 0 0 0 -3 0
+when 3 0 0 6 -3 0 0
+who 0 0 0 0 -3 0 6
+will 3 -3 0 0 3 0 0
+with 0 6 0 0 -3 3 3
+you -6 -3 3 0 -6 0 3
+your 3 0 -3 0 0 0 6
+you’ll 0 0 0 0 0 0 6
+· -3 0 6 0 0 0 0
-a 3 0 6 0 0 0 -3
-best 3 3 0 0 0 -3 -3
-ch 0 0 0 6 0 0 0
-guide 3 0 0 3 0 0 -3
-home -6 0 3 -9 3 -3 6
-html 0 -3 0 18 -3 6 -3
-in 0 0 6 0 3 0 -3
-of 0 0 6 0 3 0 0
-the 3 0 6 0 0 0 -3
-to 3 0 9 0 0 0 -3
/a 6 3 -9 -3 -12 0 0
/article 15 0 -6 0 0 0 -3
/articles 21 0 6 0 -3 0 0
/blog 33 0 -3 -6 12 0 -9
/blogs 9 0 0 0 0 0 0
/browse 3 9 0 0 3 -3 -6
/c 9 21 -6 0 0 0 -9
/categories 0 6 0 0 12 -3 -3
/category -6 15 0 0 12 -3 -3
/collections -3 15 0 0 9 3 -6
/community -6 0 12 0 -3 0 3
/doc -3 0 0 30 0 0 0
/docs -12 0 0 42 -3 0 -3
/en -3 0 -6 9 9 0 3
/fitness 0 -12 0 0 15 -3 3
/forum -6 0 36 0 -6 0 0
/forums -6 0 15 0 0 0 0
/guide -15 15 0 15 0 0 -3
/news 27 6 -6 0 3 0 -3
/p 18 0 -3 0 0 15 0
/pages 12 -12 0 6 0 -3 9
/post 12 0 3 -6 0 0 -3
/product -6 3 0 3 -6 30 -3
/products 3 -3 0 0 6 21 -6
/questions -3 0 9 0 0 0 0
/recipes 12 -3 0 0 6 -3 -3
/resources 18 0 0 0 0 0 -6
/services -12 0 0 0 9 0 24
/t -3 3 18 0 -6 0 0
/threads -9 0 18 0 0 0 0
/topic -6 24 18 0 -15 0 -3
/us -9 -9 -6 3 0 9 9
/www 3 0 -9 -12 -3 9 3
><article 6 0 3 0 3 0 -3
><body 0 0 0 0 3 0 0
><div 0 0 0 -3 0 -3 -3
><h1 0 -3 3 -3 3 0 -3
><h2 -3 0 0 3 3 0 3
><header 0 3 0 -3 -3 -6 3
><main 3 0 0 -3 3 0 3
><p 0 3 0 3 0 0 0
><section 3 0 -3 0 -3 0 6
><table 3 -3 -3 0 0 0 -3
><tbody 3 0 0 0 0 0 0
><td 3 0 0 0 0 0 0
><tr 3 0 0 0 0 0 0
>a 3 0 0 0 0 3 3
>aria 0 3 -3 -3 -3 3 0
>article 9 0 0 3 0 0 -3
>background 0 0 0 0 -3 -3 3
>block 0 3 0 -3 0 0 0
>blog 3 0 0 0 6 0 -3
>body 0 0 3 3 3 0 0
>border 0 -3 3 0 3 0 0
>c 3 6 0 0 -3 6 0
>category 0 3 0 0 3 0 0
>center 0 3 0 0 0 -3 3
>class -3 0 0 0 3 -3 0
>clearfix 0 3 0 0 -3 0 0
>col 3 6 0 -3 0 3 0
>color -3 -3 0 0 0 -3 3
>comment 0 0 3 0 0 0 0
>container -3 -3 0 -6 3 0 3
>content 0 0 0 0 3 0 0
>data 0 -3 0 0 3 3 0
>default 0 -3 0 0 0 0 3
>description -3 3 0 3 -3 6 0
>details 0 0 0 0 3 3 0
>e 0 0 0 0 -3 3 3
>f 0 0 -3 -3 3 0 0
>format 6 0 -3 0 0 0 0
>grid 3 0 0 -3 -3 -3 3
>h 3 0 -3 0 -3 0 0
>has 0 -3 0 0 0 0 0
>header 0 3 0 -3 0 -6 0
>heading -3 0 -3 0 3 -3 3
>headline 3 0 0 0 6 0 0
>height -3 0 3 0 0 3 -6
>hero 3 3 0 0 -3 0 3
>https 0 0 0 0 6 0 -3
>id -6 0 3 -3 3 0 -3
>inline -3 0 6 0 0 0 0
>inner 0 0 0 0 3 0 3
>itemprop 0 0 6 0 0 0 0
>itemscope 0 3 3 0 -3 0 -3
>itemtype 0 3 3 0 0 0 -3
>label 3 -3 -3 -3 0 0 0
>left 0 -3 0 0 3 0 6
>list 0 3 0 0 3 -3 0
>main 0 -3 0 0 -6 0 0
>margin -3 0 0 0 -3 3 0
>md 6 0 0 3 6 -3 -3
>min -3 3 3 0 -3 0 0
>name -3 -3 0 0 3 6 0
>padding 0 0 6 0 0 0 0
>page -3 3 -3 0 0 -3 0
>post 0 0 9 0 3 0 0
>product 0 12 0 0 -3 12 0
>products 0 6 0 0 0 0 0
>px -3 0 3 0 0 0 0
>recipe 6 0 0 0 0 0 0
>right 0 0 3 0 -3 6 -3
>role -3 0 0 0 -9 3 0
>row -3 0 -3 -3 0 0 3
>single 3 0 0 0 0 0 -3
>singular 3 0 -3 0 0 0 0
>size 0 0 0 0 0 6 3
>standard 6 0 -3 0 0 0 0
>style -6 3 3 -3 3 0 -3
>t 0 0 3 0 0 6 0
>tabindex 0 0 -3 0 3 0 0
>template 0 0 0 0 -6 0 0
>text 3 0 -3 0 -6 -6 3
>theme -3 0 0 0 3 0 0
>title 3 -3 3 -3 -3 3 0
>top 0 0 0 0 3 0 0
>topic 0 0 6 0 0 0 0
>type 0 -3 0 0 0 3 0
>widget 3 3 0 0 0 0 0
>width 0 0 0 3 0 3 -3
>wp 0 -3 -3 0 0 0 0
>wrap 3 0 0 -3 0 -3 0
>wrapper 0 0 -3 3 0 0 0
@article 21 0 0 12 6 0 0
@blogposting 9 0 0 0 9 0 -3
@breadcrumblist -9 0 0 -9 -6 0 3
@collectionpage 0 18 0 0 3 -3 -3
@comment -3 0 15 0 0 0 0
@discussionforumposting -6 0 24 0 0 0 0
@faqpage 3 0 -6 -3 3 -6 0
@group 0 12 0 0 3 -6 -3
@imageobject 0 -9 0 -6 -6 6 6
@interactioncounter -3 0 9 0 0 0 0
@itemlist 6 0 6 0 12 -6 -6
@listitem 6 -6 9 -6 0 -3 0
@news 9 0 -3 0 0 0 0
@newsarticle 30 0 -6 0 0 0 0
@offer 0 3 0 0 0 15 0
@organization -6 0 0 -6 12 3 -3
@person 12 0 18 0 -3 -3 0
@product -12 0 -6 0 3 51 0
@qapage -6 0 15 0 0 0 0
@question -3 -3 18 0 9 0 6
@recipe 33 3 -3 3 -3 -3 0
@sitenavigationelement 6 0 3 -3 -9 -3 6
@webpage 0 3 3 -6 0 -3 6
@website -3 0 -9 -3 3 3 6
@wpheader 0 0 0 0 -6 0 6
^a 6 0 9 -3 -3 3 0
^ai 3 0 0 0 -3 0 12
^and 3 0 0 0 -3 -3 6
^best 6 3 0 0 3 -3 0
^for 0 0 3 -3 -3 -9 0
^guide 6 0 0 6 0 0 -3
^how 6 0 3 0 0 0 0
^in 6 -3 6 0 0 -3 -3
^is 0 -3 3 3 -3 0 -6
^learning 0 0 0 3 6 0 0
^machine 0 0 0 3 6 3 0
^news -3 0 -3 0 12 0 -3
^of 6 0 3 0 3 -3 0
^s 0 -3 0 0 6 0 -3
^science 0 0 -3 0 12 0 -3
^services 0 0 0 0 0 0 9
^the 3 3 0 0 0 -6 3
^to 0 -3 3 0 -6 -3 6
^top 6 0 0 0 0 0 0
^you -3 0 6 0 0 0 6
~manual -3 0 0 33 0 0 -3
"""

# Whether a run is content. The features are in scoring.py.
CONTENT_TREES = """
run.guess <= 0.71
 run.guess <= 0.33
  type.article <= 0.099 +17 +6
  type.article <= 0.65
   slot.mean <= 0.67 +26 +34
   slot.mean <= 0.67
    run.previous <= 0.61
     slot.size_share <= 0.49 +11 +33
     +25
    +31
 group.size_share <= 0.052
  slot.mean <= 0.8
   run.mass_from_title <= 0.53 +33 +25
   +38
  run.guess <= 0.86 +38
   run.from_title <= 77 +46 +38
run.guess <= 0.71
 run.guess <= 0.51
  type.listing <= 0.14
   slot.mean <= 0.47
    place.series_length <= 52 -17 +0
    -5
   slot.runs <= 12 -10 -1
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
   type.documentation <= 0.031 -4 +4
  page.main_mean <= 0.45 -5 -16
 slot.from_title <= 19
  run.guess <= 0.86
   branch.linked <= 0.25 +5 -3
   run.first_copy <= -1 +11 -2
  run.previous <= 0.61
   run.mass_before <= 0.69 +0 -10
   run.first_copy <= -1 +5 -7
group.mean <= 0.69
 page.main_mean <= 0.69
  slot.mass_share <= 0.11
   run.mass_from_title <= 0.53 -4 -10
   run.mass_from_title <= 0.53 +4 -3
  type.article <= 0.65 -7 -15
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
  place.title_below_fork <= 0 -3 -11
 slot.from_title <= 19
  run.guess <= 0.86
   slot.runs <= 1 -3 +5
   page.mass <= 48000 +10 -4
  slot.mean <= 0.94
   run.mass_from_title <= 0.65 +1
    place.title_below_fork <= 0 +1 -8
   +6
slot.mean <= 0.67
 type.article <= 0.65
  place.title_below_fork <= 1
   slot.repeated <= 0.4
    page.best_guess <= 0.95 +4 -4
    -4
   template.likeness <= 0 -10
    page.mean <= 0.24 +2 -5
  group.first_wording <= 7 -11 -2
 slot.from_title <= 19
  group.mean <= 0.79 +3
   run.from_title <= 77 +9 +2
  parent.linked <= 0.13
   slot.repeated <= 0.4 +3 -5
   -6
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
  slot.mass_share <= 0.046 -4 +1
  series.mass_share <= 0.97 +2
   group.mean <= 0.52 -1 +8
run.guess <= 0.86
 fork.first_wording <= -14
  run.guess <= 0.51 -8 -2
  run.mass_from_title <= 0.77
   run.first_copy <= -1
    slot.density <= 0.97 +4
     type.documentation <= 0.002 -3 +2
    -5
   type.documentation <= 0.031 -7 +4
 group.mass_share <= 0.61
  run.first_copy <= -1
   branch.linked <= 0.14 +4 -2
   -8
  parent.runs <= 120
   page.main_mean <= 0.45 -3 +9
   +1
run.next <= 0.44
 slot.on_topic <= 0.2
  type.article <= 0.65
   place.below_title <= 0 -7
    type.documentation <= 0.031
     parent.first_wording <= -3 -2 +3
     +4
   run.guess <= 0.96
    branch.runs <= 180 -11 -1
    +1
  run.mass_from_title <= 0.77 +3 -3
 run.first_copy <= -1
  run.guess <= 0.93
   run.markup_below_best <= -24 -2 +3
   type.product <= 0.004 +8 +3
  -6
run.guess <= 0.93
 run.mass_from_title <= 0.89
  run.guess <= 0.2
   fork.run_size <= 34 +0 -7
   page.best_guess <= 0.97
    fork.linked <= 0.17
     branch.mass_share <= 0.91
      type.service <= 0.006 -1 +3
      +5
     place.below_title <= 1 -4
      page.confidence <= 0.52 +4 -1
    -3
  -7
 template.mass_from_title <= 0.4
  page.mass <= 48000
   type.collection <= 0.011 +7 +0
   -5
  -4
place.title_below_fork <= 1
 group.mass_share <= 0.032
  type.article <= 0.099 +1 -5
  slot.repeated <= 0.4
   run.wording <= -19 -2
    run.markup_above_mean <= -4.7 -2
     slot.from_title <= 5
      run.wording <= 7 +2 +8
      series.runs <= 33 -1 +4
   -3
 branch.mass_share <= 0.47
  type.article <= 0.65
   fork.size_share <= 0.73 +1 -5
   -10
  group.first_wording <= -1 -4 +2
slot.mass_share <= 0.48
 slot.mass_share <= 0.006 -6
  run.mass_from_title <= 0.53
   run.mass_from_title <= 0.023
    fork.size_share <= 0.92 +1 -8
    run.tag <= 0 -1 +3
   type.article <= 0.099 +1
    branch.mass_share <= 0.79 -9
     run.tag <= 2
      group.mean <= 0.93 -5 +3
      +4
 run.from_title <= 52
  run.linked <= 0.098 +7 +0
  type.discussion <= 0.001 +3 -5
slot.mass_share <= 0.71
 type.documentation <= 0.031
  run.mass_from_title <= 0.65
   run.junk_from_title <= 0.016 -4
    run.mass_from_title <= 0.4
     slot.mass_share <= 0.11 +0 +4
     -1
   type.article <= 0.65
    template.mass_from_title <= 0 -5 +0
    branch.runs <= 51 -9
     parent.first_wording <= -17 -5 +1
  run.mass_from_title <= 0.023 -2 +5
 group.linked <= 0.23
  run.guess <= 0.51 -2 +6
  -4
slot.on_topic <= 0.2
 run.next <= 0.17
  place.series_length <= 3 -7
   type.service <= 0.002 -4 +1
  type.documentation <= 0.031
   branch.first_wording <= -10
    run.markup_above_mean <= 22
     slot.on_topic <= 0 -5 +2
     +0
    place.title_below_fork <= 2 +1 -4
   place.title_below_fork <= 0 +7 -1
 branch.runs <= 180
  run.previous <= 0.17 +0
   parent.run_size <= 490 +5 -3
  -3
place.title_below_fork <= 2
 branch.linked <= 0.083
  series.run_size <= 130
   run.tag <= 0 +0
    type.product <= 0.065 +5 +1
   run.mass_before <= 0.69
    place.below_title <= 1
     run.guess <= 0.51 -2 +5
     -1
    -3
  page.confidence <= 0.65
   slot.mass_share <= 0.046 -1 +3
   run.guess <= 0.96
    type.article <= 0.65 -2 -6
    +2
 fork.size_share <= 0.96 -2 -8
run.next <= 0.28
 type.article <= 0.65
  template.likeness <= 0 -4
   type.product <= 0.065 +2 -3
  group.first_wording <= -1 -7 -1
 group.mass_share <= 0.016 -1
  page.has_lead <= 0
   slot.density <= 0.9
    run.size <= 1400 +4 -3
    group.first_wording <= -17 -3
     run.mass_before <= 0.69 +3 -1
   group.first_wording <= -1 -3
    type.article <= 0.008 -3 +3
run.previous <= 0.29
 fork.run_size <= 34 +1
  place.title_below_fork <= 1
   slot.size_share <= 0.17 -3 +2
   -6
 run.tag <= 2
  run.mass_before <= 0.56
   run.tag <= 0 -2
    group.size_share <= 0.11 +1 +5
   fork.run_size <= 50 +1
    slot.size_share <= 0.66
     series.first_wording <= -1
      run.previous <= 0.93 -5 +0
      +1
     +2
  group.run_size <= 40 -1 +5
slot.runs <= 1
 run.tag <= 1 -4 +0
 parent.mass_share <= 0.86
  page.mass <= 8100
   run.mass_before <= 0.56
    place.below_title <= 4 +2 -2
    place.below_title <= 2
     page.prices <= 21 -4 +1
     parent.linked <= 0.61 +2 -2
   -3
  page.mass <= 48000
   parent.run_size <= 25 -4
    run.mass_before <= 0.91
     group.runs <= 260 +5 -2
     -1
   -6
slot.has_lead <= 0
 type.documentation <= 0.031
  slot.repeated <= 0.4
   run.next <= 0.17
    type.article <= 0.65 -1 -5
    page.mass <= 48000
     run.next <= 0.87
      type.article <= 0.008
       group.size_share <= 0.34 +3 -5
       parent.linked <= 0.13
        branch.runs <= 35 -1
         type.article <= 0.65
          page.mass <= 8100 +3 -5
          +4
        -4
      +3
     -7
   -4
  +3
 +6
place.title_below_fork <= 0
 type.documentation <= 0.031
  slot.mass_share <= 0.24
   type.collection <= 0.011 -3
    fork.first_wording <= -22 -4 +4
   +3
  +5
 type.discussion <= 0.002
  slot.density <= 0.97
   fork.first_wording <= -28 -2 +2
   template.unit_size <= 27 -3 +1
  fork.size_share <= 0.73
   run.wording <= -2 -2 +2
   template.mass_from_title <= -0.12
    fork.size_share <= 0.96 -2 -8
    -2
slot.from_title <= 11
 run.junk_from_title <= 0.016
  place.below_title <= 1 -3 +2
  fork.mean <= 0.34 +5
   run.linked <= 0
    group.size_share <= 0.11 +0
     page.mass <= 48000 +4 -4
    -2
 branch.linked <= 0.14
  run.size <= 460
   series.mass_share <= 0.21 +4
    parent.mean <= 0.38 -3 +1
   -4
  page.main_mean <= 0.59 +0
   group.size_share <= 0.34 -6 +1
slot.has_lead <= 0
 page.has_lead <= 0
  slot.repeated <= 0.4
   slot.runs <= 1 -1
    page.prices <= 100
     parent.first_wording <= -17
      slot.runs <= 5 -2
       slot.runs <= 48
        parent.mass_share <= 0.06 -1 +4
        -3
      +3
     -3
   parent.mass_share <= 0.15 +0 -5
  series.first_wording <= -31 +0
   page.mean <= 0.082 +2
    parent.first_wording <= 13 -5 +0
 +5
run.mass_from_title <= 0.4
 fork.first_wording <= -28
  parent.run_size <= 44 -5 +0
  +2
 type.article <= 0.099
  type.product <= 0.065
   series.runs <= 89 +5
    branch.first_wording <= -14 -3
     parent.run_size <= 120 +4 -2
   -4
  group.linked <= 0.092
   branch.size_share <= 0.48 -4
    parent.run_size <= 230 +2
     fork.runs <= 52 +1 -6
   series.runs <= 220 -6 +2
slot.on_topic <= 0.2
 fork.first_wording <= -28 -4
  group.run_size <= 210
   group.linked <= 0.028 +2
    type.collection <= 0.011
     series.linked <= 0.2 +0
      type.documentation <= 0.031 -5 +2
     series.mean <= 0.55
      template.mass_from_title <= -1 -2 +3
      -3
   slot.on_topic <= 0 -5 +1
 slot.on_topic <= 0.8
  fork.runs <= 240 +3 -1
  page.confidence <= 0.73 +2 -2
slot.on_topic <= 0
 slot.runs <= 2 -3
  parent.run_size <= 180
   slot.repeated <= 0
    parent.linked <= 0.26
     slot.runs <= 5 +0
      fork.first_wording <= 3 +6 -1
     -1
    -1
   -4
 slot.repeated <= 0.4
  page.best_guess <= 0.92 +4
   run.linked <= 0
    slot.mass_share <= 0.71
     page.mass <= 11000 +2 -2
     +4
    -2
  fork.run_size <= 50 +1 -5
slot.on_topic <= 0.2
 slot.density <= 0.63
  run.tag <= 0
   template.unit_size <= 27 +3 -3
   run.tag <= 15 +3 -3
  type.article <= 0.008
   fork.runs <= 91 +3 -1
   parent.linked <= 0.26
    series.run_size <= 83 +1 -3
    -5
 group.runs <= 260
  slot.on_topic <= 0.8
   type.article <= 0.001 -2
    run.mass_from_title <= 0.89 +3 -1
   -1
  -5
slot.has_lead <= 0
 type.service <= 0.006
  page.mean <= 0.24
   fork.mass_share <= 0.93 +4 -2
   place.title_below_fork <= 0
    run.wording <= 15 -1 +3
    template.unit_size <= 1000 -3 +1
  type.product <= 0.004 +3
   page.main_mean <= 0.76
    type.service <= 0.15 -1
     slot.runs <= 12 +4 -1
    page.mean <= 0.8
     fork.runs <= 160 -5 +2
     +3
 +4
slot.repeated <= 0.4
 run.mass_from_title <= 0.89
  run.linked <= 0
   template.likeness <= 0.88
    group.runs <= 4
     fork.run_size <= 110 +2 -2
     group.runs <= 260 +3 -3
    group.run_size <= 97 +1
     slot.per_unit <= 1 -5 +1
   template.likeness <= 0.14
    place.below_title <= 0 -4 +0
    +1
  page.main_mean <= 0.81 +0 -4
 fork.run_size <= 34 +0 -4
run.first_copy <= -1
 run.mass_before <= 0.56
  run.mass_before <= 0.001 -4
   run.mass_before <= 0.062
    slot.mass_share <= 0.48 -1 +3
    branch.runs <= 110 +3 +0
  page.mass <= 48000
   branch.runs <= 51
    run.from_title <= 130
     slot.from_title <= 5
      group.first_wording <= 17 +3 -2
      -3
     +4
    +1
   -5
 series.run_size <= 9.7 +2
  branch.size_share <= 0.85 -5 +1
page.title_match <= 1
 run.guess <= 0.93 +3 -1
 run.guess <= 0.99
  page.best_guess <= 0.97
   series.runs <= 220
    page.mean <= 0.24
     fork.size_share <= 0.96
      series.runs <= 150 +3 -1
      -5
     group.mass_share <= 0.61
      parent.size_share <= 0.84
       parent.size_share <= 0.28 -1 -4
       +2
      parent.size_share <= 0.94 +2 -2
    +2
   template.unit_size <= 460 -3 +0
  +2
type.documentation <= 0.031
 type.discussion <= 0.015
  fork.run_size <= 110
   page.size <= 11000
    type.collection <= 0.002 -2
     branch.runs <= 73 +3
      page.title_match <= 3 +3 -4
    +2
   branch.mass_share <= 0.79 -4
    type.collection <= 0.002 +1
     page.mean <= 0.43 +3 -5
  -2
 place.title_below_fork <= 1
  group.mean <= 0.79
   branch.linked <= 0.57 +6 -2
   +0
  -3
run.previous <= 0.085
 fork.run_size <= 50 +0 -3
 type.service <= 0.006
  run.next <= 0.76
   page.best_guess <= 0.92
    slot.linked <= 0 -1
     group.mass_share <= 0.016 -1 +3
    -2
   run.markup_above_mean <= 16 +0 +4
  run.markup_above_mean <= 4.5
   place.series_length <= 2 +1 +5
   slot.size_share <= 0.32
    group.mean <= 0.69 +2 +0
    page.best_guess <= 0.95 -6 +2
run.first_copy <= -1
 type.article <= 0.008
  type.product <= 0.065
   run.junk_from_title <= 0.068 -1
    page.mean <= 0.8 +5 -2
   slot.repeated <= 0.003 +0 -4
  run.previous <= 0.45
   group.first_wording <= -22
    slot.density <= 0.39 +1 -5
    -1
   run.markup_below_best <= -24 -1
    series.mass_share <= 0.97
     run.markup_below_best <= -5 +1 -3
     +2
 group.runs <= 2 -1 -5
place.title_below_fork <= 2
 page.mass <= 48000
  slot.mean <= 0.94
   type.service <= 0.006
    run.mass_from_title <= 0.27
     slot.mass_share <= 0.24 +0 +3
     place.title_below_fork <= 0
      parent.mass_share <= 0.86
       page.mass <= 1900 +2 -3
       +3
      -2
    fork.runs <= 160 +0
     branch.run_size <= 44 +0 +6
   template.mass_from_title <= -1 +5 +0
  -4
 fork.mass_share <= 0.99 +0 -4
series.run_size <= 9.7 +5
 type.documentation <= 0.031
  run.mass_from_title <= 0.27
   run.junk_from_title <= 0.016 -1
    run.size <= 100 +0 +3
   parent.mean <= 0.98
    place.series_length <= 3 -2
     series.mass_share <= 0.68 -2
      type.discussion <= 0.015 +3
       page.best_guess <= 0.83 +4 -3
    +4
  place.series_length <= 12
   run.mass_from_title <= 0.023 -2 +4
   page.confidence <= 0.73 +2 -5
parent.first_wording <= -3
 slot.from_title <= 5
  slot.density <= 0.9 +2
   run.linked <= 0
    run.size <= 160 -1 +3
    -3
  run.markup_above_mean <= 33
   type.documentation <= 0.001
    parent.first_wording <= -25 +1
     series.runs <= 480 -3 +3
    page.has_lead <= 0
     branch.mean <= 0.83
      branch.first_wording <= -14
       slot.from_title <= 19 +2 -2
       +3
      -2
     -3
   +2
 +1
run.first_copy <= -1
 run.tag <= 2
  slot.on_topic <= 0.2
   parent.run_size <= 120
    template.mass_from_title <= 0
     slot.size_share <= 0.17 -3 +1
     template.mass_from_title <= 0.4 +3 -2
    slot.on_topic <= 0 -4 +0
   parent.run_size <= 490 +1 -3
  run.previous <= 0.45
   type.discussion <= 0.002 +1 -2
   parent.mass_share <= 0.022 -2 +4
 place.below_title <= 2 -5 +0
run.first_copy <= -1
 type.article <= 0.008
  page.size <= 7100
   template.mass_from_title <= 0 +0 +5
   slot.size_share <= 0.045
    series.run_size <= 31 -2 +4
    fork.linked <= 0.082 -5 +0
  slot.per_unit <= 1
   slot.mean <= 0.94
    page.best_guess <= 0.98
     fork.linked <= 0.057 +1 -1
     -4
    page.prices <= 2 +4 -3
   page.title_match <= 3 -3 +4
 -2
run.tag <= 2
 fork.run_size <= 50
  template.mass_from_title <= 0 -1 +2
  run.mass_before <= 0.3
   run.guess <= 0.93
    group.mass_share <= 0.61 +1 -3
    +3
   run.tag <= 0 +0
    page.title_match <= 1 +1
     slot.per_unit <= 1
      group.mass_share <= 0.61 -5 -2
      -1
 run.previous <= 0.45
  page.title_match <= 2 +2 -1
  parent.mass_share <= 0.022 -2 +3
type.discussion <= 0.015
 page.main_mean <= 0.81
  page.confidence <= 0.86
   series.mean <= 0.72
    type.listing <= 0.002 -1
     branch.runs <= 73 +3
      parent.runs <= 120
       slot.runs <= 19 -1 +3
       -3
    +4
   -3
  group.mean <= 0.85 -2
   page.main_mean <= 0.85 -2 +1
 place.title_below_fork <= 1
  run.wording <= -11 -3 +1
  parent.size_share <= 0.28 -1 -6
series.run_size <= 9.7 +4
 run.first_copy <= -1
  type.service <= 0.15
   slot.runs <= 5
    run.tag <= 1 -2 +0
    run.from_title <= 77
     page.title_match <= 2 -1
      group.linked <= 0.23
       run.markup_below_best <= -34 -2 +3
       -1
     page.has_lead <= 0
      series.size_share <= 0.48 -2 +2
      page.mass <= 16000 +0 -7
   run.size <= 240 +3 -3
  -2
fork.first_wording <= -14
 branch.mass_share <= 0.96
  fork.mass_share <= 0.99
   slot.per_unit <= 1 +1
    series.mean <= 0.79 -4 +2
   template.unit_size <= 460
    branch.linked <= 0 +1 -5
    +0
  branch.linked <= 0.14 +2
   branch.size_share <= 0.92 +1 -4
 fork.first_wording <= -5 +2
  page.mass <= 11000
   fork.linked <= 0.038 +2 -1
   run.tag <= 2 -4 +1
slot.has_lead <= 0
 type.discussion <= 0.015
  slot.mean <= 0.67
   type.article <= 0.94
    group.runs <= 65 +2 -2
    branch.mass_share <= 0.47 -4 +1
   slot.mean <= 0.94
    slot.linked <= 0
     slot.mean <= 0.91 -1 -6
     +0
    type.article <= 0.99 -1 +4
  place.below_title <= 0
   fork.linked <= 0.057 +1 -5
   +0
 fork.mean <= 0.8 +4 -1
series.run_size <= 9.7 +3
 run.first_copy <= -1
  place.below_title <= 4
   page.has_lead <= 0
    type.discussion <= 0.015
     run.markup_above_mean <= 7.8
      fork.first_wording <= -28 -1 +3
      series.mean <= 0.79
       branch.first_wording <= -14
        place.below_title <= 2 -3 +2
        +2
       -2
     template.unit_size <= 1000 -1 +3
    -1
   -2
  branch.size_share <= 0.85
   parent.runs <= 5 +1 -4
   +2
run.tag <= 15
 run.tag <= 2
  run.mass_from_title <= 0.27 +1
   place.series_length <= 3
    slot.mass_share <= 0.71 -2
     run.mass_from_title <= 0.77 +2 -2
    place.series_length <= 6 +2
     branch.run_size <= 27 +3 -2
  series.linked <= 0.62
   run.mass_before <= 0.062 -1
    branch.run_size <= 44
     slot.mean <= 0.47 +2 -3
     +3
   page.size <= 5300 +1 -3
 -4
type.product <= 0.004
 series.first_wording <= -1
  series.runs <= 220 +0
   series.first_wording <= -8 +4 -3
  page.has_lead <= 0 +5 +0
 fork.first_wording <= -14
  fork.size_share <= 0.6 +1
   series.runs <= 480 -3 +2
  series.first_wording <= -25 +2
   series.mass_share <= 0.21 +2
    branch.first_wording <= -10
     type.product <= 0.065 +3 -2
     branch.runs <= 6 +1 -4
fork.run_size <= 110
 parent.mean <= 0.91
  run.markup_below_best <= -19
   template.mass_from_title <= 0 -1
    slot.density <= 0.79 +1 +4
   page.mass <= 1100 +1 -1
  +3
 run.wording <= 15
  type.documentation <= 0.001 -3
   fork.mean <= 0.8
    parent.mean <= 0.55 -1 +3
    -2
  run.from_title <= 52
   slot.runs <= 8
    run.from_title <= 9 +2 -3
    +4
   -3
type.documentation <= 0.031
 group.runs <= 260
  run.first_copy <= -1
   branch.run_size <= 230
    branch.linked <= 0.083 +1
     group.run_size <= 170
      page.mean <= 0.24
       fork.first_wording <= -1
        group.runs <= 14 +3 -2
        -3
       -2
      +2
    -2
   place.below_title <= 2 -4 +0
  -4
 fork.linked <= 0.41
  run.junk_from_title <= 0.14
   fork.linked <= 0.038 +3 -2
   +4
  -2
type.product <= 0.004
 series.linked <= 0.06
  run.size <= 1400 +3 -3
  fork.mean <= 0.34 +3
   series.runs <= 33
    type.discussion <= 0.083
     run.from_title <= 3 +0 -4
     +2
    series.linked <= 0.62
     slot.runs <= 2
      type.documentation <= 0.002 -2 +2
      +1
     slot.runs <= 29 +0 -5
 run.from_title <= 52 +0
  series.mean <= 0.24 +1 -2
slot.has_lead <= 0
 page.has_lead <= 0
  run.size <= 1400 +0 -3
  branch.mass_share <= 0.18 -4
   slot.runs <= 48
    run.junk_from_title <= 0.041 -2
     branch.mass_share <= 0.91
      page.mean <= 0.51
       parent.linked <= 0.015
        group.mean <= 0.52 -4 +1
        +2
       parent.linked <= 0.015 +2 -4
      +2
    -3
 run.first_copy <= -1
  page.mean <= 0.8 +4 -1
  -2
run.guess <= 0.71
 run.tag <= 1
  group.mass_share <= 0.61 +0 -3
  run.tag <= 15
   parent.linked <= 0.61 +3 -1
   -3
 run.next <= 0.93
  slot.size_share <= 0.66
   slot.per_unit <= 2.3
    slot.per_unit <= 0.62
     place.series_length <= 2
      place.series_length <= 1 +0 -3
      +1
     page.mass <= 1100 +1
      series.mass_share <= 0.21 +0 -4
    +1
   +2
  +2
page.prices <= 100
 page.mass <= 48000
  run.next <= 0.76
   page.main_mean <= 0.92
    fork.first_wording <= -14
     series.mean <= 0.72 -1 +1
     fork.first_wording <= -5
      page.mass <= 2900
       group.linked <= 0.028 -2 +2
       +3
      +0
    -3
   template.likeness <= 0.58 +2
    page.prices <= 1 -2 +1
  page.prices <= 1 +1 -5
 fork.mean <= 0.47 +1 -5
slot.on_topic <= 0.2
 branch.run_size <= 140
  parent.first_wording <= -3
   type.service <= 0.006
    group.size_share <= 0.052 -3 +2
    +1
   +1
  parent.size_share <= 0.84
   branch.first_wording <= 0 -5 +0
   +1
 branch.first_wording <= 0
  slot.density <= 0.63 -1
   slot.on_topic <= 0.8 +3
    group.size_share <= 0.34 +2 -3
  run.size <= 320
   branch.mass_share <= 0.18 +1 -4
   +2
type.product <= 0.065
 series.runs <= 220
  slot.on_topic <= 0.2
   place.title_below_fork <= 0 +1
    type.article <= 0.008 +0
     run.previous <= 0.45 -3
      parent.first_wording <= -12 +2
       parent.first_wording <= -3 -4 +0
   group.mean <= 0.52 +3
    run.guess <= 0.96 -1
     type.article <= 0.099 -2 +3
  +2
 page.size <= 7100 +1
  run.mass_before <= 0.3 +0 -3
fork.run_size <= 110
 type.service <= 0.15
  place.below_title <= 1
   type.discussion <= 0.015
    parent.run_size <= 180 -1 +3
    fork.runs <= 69 -1 -5
   type.product <= 0.065 +1
    fork.linked <= 0.057 +2 -3
  +2
 parent.mass_share <= 0.47 -3
  run.wording <= 15
   run.tag <= 2
    type.article <= 0.099 +2 -4
    +1
   run.mass_before <= 0.43 +3 -1
parent.run_size <= 490
 slot.size_share <= 0.66
  run.first_copy <= -1
   group.mass_share <= 0.92
    template.unit_size <= 230
     place.below_title <= 4
      slot.size_share <= 0.17 +0
       parent.run_size <= 230 +3 -2
      -2
     series.first_wording <= -1 -1
      branch.run_size <= 63 -2 +3
    group.run_size <= 210 -2 +1
   place.below_title <= 2 -3 +0
  series.size_share <= 0.82 -1 +4
 -3
page.mass <= 48000
 branch.first_wording <= 23
  page.main_mean <= 0.88
   run.first_copy <= -1
    fork.first_wording <= -14
     fork.first_wording <= -22
      slot.on_topic <= 0.2
       fork.first_wording <= -28 -2 +2
       +2
      parent.runs <= 18 +0
       page.mass <= 11000 -4 +2
     slot.size_share <= 0.49 +0 +4
    -1
   branch.first_wording <= -18 +1 -2
  run.linked <= 0.098 +3 -2
 -3
page.prices <= 100
 run.previous <= 0.17 -1
  series.runs <= 18 +2
   fork.runs <= 52
    series.mean <= 0.64
     group.run_size <= 170
      branch.linked <= 0.25 -2 +2
      +2
     -3
    branch.linked <= 0.14
     parent.run_size <= 150
      page.prices <= 1 +4
       branch.linked <= 0.036 -1 +3
      fork.first_wording <= -5 +1 -3
     -1
 parent.mean <= 0.68 +1 -5
run.guess <= 0.71 +1
 run.wording <= 7 -2
  slot.size_share <= 0.66
   place.series_length <= 6
    run.guess <= 0.96
     type.documentation <= 0.005
      page.mass <= 2900 -3
       parent.linked <= 0.031
        fork.mean <= 0.58 +2 -4
        +1
      +1
     page.prices <= 21 +2 -2
    type.documentation <= 0.002 +0 -4
   page.prices <= 0 +4
    fork.linked <= 0.038 -3 +2
series.runs <= 480
 group.runs <= 260
  branch.runs <= 450
   page.mass <= 16000
    fork.run_size <= 110
     place.below_title <= 1
      branch.run_size <= 27 -3
       type.discussion <= 0.015 +1
        parent.run_size <= 44 +1 -3
      run.next <= 0.44 +0
       type.discussion <= 0.083 +3 -1
     -1
    page.has_lead <= 0
     page.mass <= 48000 +4 -2
     -1
   -3
  -3
 +3
type.article <= 0.99
 branch.runs <= 110
  place.title_below_fork <= 2
   run.junk_from_title <= 0.041
    page.confidence <= 0.73
     fork.size_share <= 0.96 +2 -2
     -2
    +1
   -1
  parent.first_wording <= -3
   fork.runs <= 550
    fork.size_share <= 0.96
     fork.size_share <= 0.73 -3 +1
     -3
    +2
   +1
 branch.runs <= 51
  group.mean <= 0.93 -3 +1
  page.mass <= 48000 +1 -3
slot.has_lead <= 0
 parent.mean <= 0.98
  page.confidence <= 0.86
   series.linked <= 0.023
    page.confidence <= 0.52 -4
     branch.run_size <= 120 +2 -3
    series.linked <= 0.06 +3
     type.service <= 0.15
      page.confidence <= 0.52
       template.likeness <= 0.58 -1 +2
       -1
      +2
   slot.per_unit <= 1
    parent.size_share <= 0.84 -3 +0
    +2
  +3
 run.mass_before <= 0.56 +3 -1
run.tag <= 15
 run.tag <= 2
  type.article <= 0.99
   slot.from_title <= 5
    slot.linked <= 0.087
     fork.mean <= 0.89 +3 -2
     -1
    +0
   slot.mean <= 0.94 -3 +2
  type.discussion <= 0.083
   run.junk_from_title <= 0.016
    slot.from_title <= -59 +2 -3
    series.linked <= 0.62
     run.mass_before <= 0.91
      fork.mass_share <= 0.8 +0 +4
      -1
     -1
   -2
 -3
run.guess <= 0.71
 type.discussion <= 0.083
  group.mass_share <= 0.61
   template.likeness <= 0
    parent.mean <= 0.23 -3 +1
    series.mass_share <= 0.68 +0 +3
   -1
  run.size <= 100
   slot.from_title <= 1 +1 -3
   +1
 run.previous <= 0.17 -2
  template.unit_size <= -1
   run.size <= 1400 +1 -3
   slot.from_title <= 65 -1
    fork.run_size <= 66 -1 +3
"""

# Whether a series of boxes are the bodies of posts; bodies.py.
POST_TREES = """
series.conversation <= 0.099
 series.mean <= 0.58 -89
  series.runs <= 12
   series.median_size <= 330 -80 -63
   -85
 series.is_copy <= 0
  series.like_endings <= 0.33 -32 -59
  series.mean <= 0.47 -83 -65
series.prose_share <= 0.023 -10
 series.linked <= 0.075
  series.is_paragraph <= 0
   series.like_openings <= 0.57
    series.mass_share <= 0.057 +0
     series.ends_in_repeat <= 0.5 +24 +6
    +6
   +1
  series.runs <= 12 +1 -9
series.last_score <= 0.46
 series.mass_share <= 0.057
  series.share_of_look <= 0.18 +0 -10
  series.median_size <= 5000 +1 -8
 series.name_above <= 0.5
  series.median_size <= 330 -4 +6
  series.prose_share_within <= 0.24 -4 +17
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
 series.date_beside <= 0.4
  series.discussion <= 0.58 +4
   series.linked <= 0 -5 -1
  series.ends_in_repeat <= 0.5
   series.date_inside <= 0.29 +12 +5
   +3
 series.linked <= 0.19 -3 -9
series.mean <= 0.47
 series.conversation <= 0.099
  series.median_size <= 110 -10 -5
  +3
 series.date_above <= 0.67
  series.runs <= 63 +0 -9
  series.date_inside <= 0.29 +11
   series.runs <= 63 +4 -8
series.prose_share <= 0.023 -9
 series.linked <= 0.12
  series.prose_just_below <= 0.29
   series.linked <= 0.034
    series.mean <= 0.056 -4 +7
    series.per_date <= 0.17 -4 +4
   -2
  series.from_title <= 0 -8 -1
series.conversation <= 0.099
 series.linked <= 0.19
  series.share_of_look <= 0.18
   series.name_above <= 0.5 +0 +11
   series.linked <= 0 -5
    series.per_date <= 0.1 -4 +0
  -8
 series.is_copy <= 0 +9 +1
series.mass_share <= 0.057
 series.dash_below <= 0.67 -6 +11
 series.runs <= 63
  series.date_above <= 0.67
   series.prose_just_below <= 0 +1 -5
   series.mass_share <= 0.57
    series.prose_just_below <= 0 +5 -2
    +7
  -9
series.linked <= 0.19
 series.conversation <= 0.099
  series.prose_just_below <= 0
   series.discussion <= 0.94
    series.prose_from_title <= 0 +0 +5
    -1
   -4
  series.date_inside <= 0.29
   series.prose_just_below <= 0.29 +7 +2
   -1
 -7
series.mean <= 0.21
 series.dash_below <= 0.67 -7 +8
 series.name_below <= 0.43
  series.discussion <= 0.83 +1 -3
  series.mean <= 0.58
   series.discussion <= 0.99 +3 -3
   series.date_inside <= 0.29 +6 +2
series.named_comment <= 0
 series.date_beside <= 0
  series.name_below <= 0.8 -6
   series.prose_beside <= 0.33
    series.last_score <= 0.28 -4 +5
    -5
  series.prose_beside <= 0
   series.is_copy <= 0 +8 +0
   +0
 +15
series.prose_share <= 0.023
 series.prose_share_within <= 0.99 -9 +4
 series.from_title <= 0
  series.count <= 4 -6 +1
  series.prose_share_within <= 0.88
   series.prose_just_below <= 0 +2 -3
   series.mass_share <= 0.021 -7 +3
series.prose_share_within <= 0 -9
 series.median_size <= 5000
  series.median_size <= 190
   series.prose_just_below <= 0
    series.ends_in_repeat <= 0.14 +2 -2
    -5
   series.linked <= 0.034 +4 +1
  series.linked <= 0.034 +2 -8
series.named_comment <= 0
 series.date_beside <= 0
  series.last_score <= 0.28 -5
   series.per_date <= 0.41 -3
    series.is_paragraph <= 0 +5 -5
  series.last_score <= 0.28 -1
   series.date_above <= 0.67 +0 +4
 +12
series.prose_share <= 0 -9
 series.date_beside <= 0
  series.name_below <= 0.8
   series.discussion <= 0.83 -1 -5
   series.discussion <= 0.99 +3 -1
  series.like_endings <= 0
   series.median_size <= 190 +1 +5
   +1
series.prose_share <= 0 -9
 series.date_beside <= 0
  series.last_score <= 0.1
   series.ends_in_repeat <= 0.5 -6 +1
   series.discussion <= 0.94 +2 -2
  series.linked <= 0.034 +4
   series.linked <= 0.32 +0 -5
series.prose_share_within <= 0 -9
 series.prose_beside <= 0.33
  series.date_inside <= 0.29
   series.date_above <= 0.67 -1
    series.is_copy <= 0 +8 +0
   series.date_above <= 0 -5 -1
  series.date_inside <= 0.29 -4 +1
series.prose_share <= 0 -9
 series.runs <= 63
  series.runs <= 1
   series.prose_share <= 0.53
    series.share_of_look <= 0.76
     series.name_below <= 0.8 -4 +3
     -6
    +2
   series.like_openings <= 0 +6 +1
  -8
series.prose_share <= 0 -9
 series.prose_beside <= 0.33
  series.last_score <= 0.1
   series.linked <= 0.034
    series.prose_share <= 0.97 -1 +9
    -4
   series.date_inside <= 0.29 +5 -1
  series.date_inside <= 0.29 -4 +0
series.named_comment <= 0
 series.prose_share_within <= 0 -8
  series.runs <= 63
   series.prose_beside <= 0.33
    series.like_openings <= 0.57
     series.mass_share <= 0.15 +0 +5
     -1
    series.like_openings <= 0 -5 +0
   -8
 +9
series.mean <= 0.12
 series.named_comment <= 0 -6 +5
 series.prose_share_within <= 0 -8
  series.named_comment <= 0
   series.per_date <= 0.41
    series.per_date <= 0.036 +3
     series.date_beside <= 0 -3 +0
    +1
   +7
series.median_size <= 60 -6
 series.share_of_look <= 0.18
  series.from_title <= 18 -1 +6
  series.mean <= 0.8
   series.date_beside <= 0
    series.opens_with_name <= 0 -3 +1
    +0
   series.prose_from_title <= 580 +3 -5
series.runs <= 63
 series.prose_share <= 0 -8
  series.share_of_look <= 0.18
   series.from_title <= 9 -1
    series.name_below <= 0.8 +1 +6
   series.prose_share <= 0.069 -4
    series.count <= 12 +0 +2
 -7
series.mean <= 0.12
 series.name_below <= 0.14 -8 -1
 series.name_below <= 0.43 -1
  series.per_date <= 0.41
   series.per_date <= 0.036 +3 -1
   series.mean <= 0.47 -2
    series.like_openings <= 0.25 +5 +1
series.prose_share <= 0 -8
 series.share_of_look <= 0.18 +2
  series.per_date <= 0.17
   series.is_copy <= 0.4 -3 +2
   series.prose_share <= 0.17
    series.share_of_look <= 0.76 +2 -6
    series.like_openings <= 0.25 +2 +0
series.named_comment <= 0
 series.mean <= 0.12 -5
  series.prose_beside <= 0.021
   series.mean <= 0.8
    series.prose_from_title <= 580 -1 +3
    +5
   series.per_date <= 0.26
    series.ends_in_repeat <= 0.83 -3 +0
    +0
 +6
series.median_size <= 60 -4
 series.named_comment <= 0
  series.discussion <= 0.94
   series.like_openings <= 0.25
    series.conversation <= 0.099
     series.median_size <= 330 -1 +4
     +6
    series.conversation <= 0 +1 -3
   -1
  +5
series.prose_share <= 0 -7
 series.name_below <= 0.43
  series.mean <= 0.12 -5
   series.median_size <= 1100
    series.is_paragraph <= 0 +1 -2
    series.prose_share <= 0.53 +1 -3
  series.conversation <= 0 +2 +0
series.median_size <= 60 -4
 series.count <= 12
  series.share_of_look <= 0.18
   series.mean <= 0.58 +4 +0
   series.mean <= 0.8
    series.count <= 1
     series.mass_share <= 0.57 -1 -7
     -1
    +1
  +1
series.prose_beside <= 0.021
 series.is_copy <= 0
  series.date_inside <= 0.29
   series.from_title <= 0 -3
    series.prose_just_below <= 0.29 +6 -1
   -1
  series.prose_share_within <= 0.88 -5 +1
 series.per_date <= 0.17 -2 +0
series.runs <= 63
 series.runs <= 1
  series.dash_below <= 0.67 -2 +7
  series.like_endings <= 0
   series.runs <= 3.4 +4 +0
   series.prose_from_title <= 63 -1
    series.runs <= 12 +2 -2
 -7
series.prose_share <= 0 -7
 series.prose_beside <= 0.021
  series.date_above <= 0
   series.last_score <= 0.72
    series.per_date <= 10 -4 +5
    +4
   series.is_copy <= 0 +3 -1
  series.last_score <= 0.72 +0 -2
series.mass_share <= 0.008 -4
 series.prose_beside <= 0.33
  series.like_endings <= 0
   series.is_copy <= 0.4
    series.date_inside <= 0.29 +4 -1
    -4
   series.prose_just_below <= 0 -1 +3
  series.like_endings <= 0.71 -2 +2
series.median_size <= 190
 series.prose_just_below <= 0.29 -1 -4
 series.conversation <= 0.099
  series.date_above <= 0
   series.count <= 12
    series.median_size <= 27000
     series.share_of_look <= 0.18 +2 -3
     +7
    +2
   +2
  -1
series.linked <= 0.32
 series.median_size <= 27 -4
  series.from_title <= 0
   series.median_size <= 27000
    series.like_openings <= 0 -5 -1
    +6
   series.dash_below <= 0.33 +0 +6
 series.prose_share <= 0.069 -6 +0
series.runs <= 63
 series.runs <= 1 -1
  series.like_openings <= 0
   series.prose_from_title <= 6 +7
    series.per_date <= 0.1 -4 +3
   series.linked <= 0.32
    series.prose_from_title <= 1300 +0 +3
    -5
 -6
series.prose_share <= 0 -6
 series.discussion <= 0.94
  series.date_above <= 0.67 +0
   series.conversation <= 0 +3
    series.date_inside <= 0.29 +2 -3
  series.prose_from_title <= 0 +0
   series.prose_from_title <= 63 -2 +0
series.named_comment <= 0
 series.opens_with_name <= 0
  series.prose_share <= 0.88
   series.median_size <= 60
    series.count <= 1 +3 -6
    -1
   series.linked <= 0.034 +3
    series.count <= 7 -4 +0
  +1
 +4
series.runs <= 63
 series.median_size <= 27000
  series.runs <= 1
   series.mass_share <= 0.15
    series.dash_below <= 0.67
     series.share_of_look <= 0.5
      series.discussion <= 0.83 +3 -3
      -6
     +5
    +0
   +0
  +8
 -6
series.prose_share <= 0 -5
 series.prose_beside <= 0.021
  series.like_openings <= 0.57
   series.date_above <= 0.67 -1
    series.discussion <= 0.98
     series.ends_in_repeat <= 0.5 +8 +0
     +1
   series.ends_in_repeat <= 0.5 -3 +2
  +0
series.per_date <= 10
 series.prose_share_within <= 0 -5
  series.dash_below <= 0.67
   series.from_title <= 0 -1
    series.from_title <= 6
     series.prose_share_within <= 0.88 -1 +1
     series.from_title <= 9 -2 +0
   +5
 +4
"""

# Whether the units of a list are the page's records; records.py.
RECORD_TREES = """
list.parents <= 0.14
 list.links_share <= 0.072
  list.links_share <= 0.036 -57 -42
  list.inner_repeats <= 1.9 -18 -51
 list.unit_headings <= 0 -59
  list.count_share <= 0.33
   list.inner_repeats <= 1.1
    list.prices_before <= 0.98 -39 -60
    -59
   -34
list.image_share <= 0.1
 list.unit_mass <= 10 -12
  list.collection <= 0.055
   list.linked <= 0.038 -5 +9
   list.linked <= 0.2 -11 +2
 list.inner_repeats <= 1.9
  list.unit_mass <= 4.6 -1
   list.likeness <= 0.44 +2 +22
  -8
list.image_share <= 0.1
 list.unit_runs <= 1 -10
  list.listing <= 0.43 -7
   list.markup_weight <= -21 -4 +10
 list.unit_size <= 450
  list.from_title <= 43 +16
   list.unit_headings <= 0.025 -3 +12
  list.parents <= 0.14 +8 -8
list.unit_mass <= 10
 list.parents <= 0.071 +1 -10
 list.count_share <= 0.17
  list.unit_links <= 0.57 -10 -2
  list.unit_links <= 0.57
   list.unit_prices <= 0.67 -7 +11
   list.likeness <= 0.44 -3
    list.from_title <= 100 +14 +2
list.images <= 0
 list.count_share <= 0.33 -10
  list.unit_runs <= 1 -6
   list.markup_weight <= -21 -5 +7
 list.count <= 8
  list.unit_runs <= 6.8
   list.markup_weight <= -7 -3 +9
   -5
  list.headings_share <= 0.017 +6 +13
list.image_share <= 0
 list.mass_share <= 0.32 -8
  list.links_share <= 0.072 -5 +6
 list.likeness <= 0.44 -7
  list.mass_share <= 0.008 -7
   list.links_share <= 0.036
    list.repeats_share <= 0.65 +5 -8
    list.mass_share <= 0.059 +2 +12
list.unit_mass <= 10
 list.count <= 19 -9 -2
 list.linked <= 0.038
  list.unit_prices <= 0.67 -8 +10
  list.count_share <= 0.072 -5
   list.unit_mass <= 230
    list.size_before <= 0.57 +8 +1
    list.count <= 8 -6 +4
list.images <= 0
 list.count_share <= 0.33 -8
  list.unit_mass <= 4.6 -7 +2
 list.unit_links <= 5.2
  list.unit_links <= 1
   list.count_share <= 0.52 -3 +8
   list.headings_before <= 0.003 -5 +9
  list.count <= 8 -7 +3
list.mass_share <= 0.008 -9
 list.unit_links <= 0.57
  list.size_share <= 0.23 -9 +3
  list.inner_repeats <= 1.9
   list.unit_runs <= 2.3
    list.unit_links <= 2.6 +3 -7
    list.links_before <= 0.53
     list.size_spread <= 6.6 +12 +1
     +2
   -7
list.linked <= 0.038
 list.size_share <= 0.23 -9 +1
 list.mean <= 0.14
  list.headings_share <= 0 -8 +3
  list.count <= 6
   list.size_before <= 0.57
    list.headings_share <= 0.5
     list.unit_size <= 32 -6 +6
     -5
    -7
   +5
list.mass_share <= 0.008 -7
 list.repeats_before <= 0.77
  list.collection <= 0.97
   list.unit_headings <= 1
    list.rank <= 1 +7
     list.headings_before <= 0.33
      list.rank <= 4 +1
       list.markup_weight <= -12 -1 +9
      -3
    -1
   -5
  -5
list.prices_before <= 0.51
 list.size_spread <= 3.9
  list.unit_runs <= 1
   list.image_share <= 0 -5 +1
   list.inner_repeats <= 1.1 +9
    list.parents <= 0.2
     list.prices_before <= 0 +7 -5
     -7
  list.unit_runs <= 0.27 +9 -4
 -6
list.images <= 0
 list.size_share <= 0.42
  list.listing <= 0.17 -8
   list.rank <= 12 -4 +7
  +4
 list.images <= 1
  list.rank <= 4 +7
   list.listing <= 0.43
    list.parents <= 0.071 +4 -6
    +4
  -1
list.prices_before <= 0.98
 list.unit_mass <= 2 -7
  list.size_spread <= 3.9
   list.parents <= 0.2
    list.images <= 1.7 +8
     list.headings_share <= 0.017 -5 +4
    list.images <= 0 -3 +5
   list.count_share <= 0.23 -5 +0
 -7
list.inner_repeats <= 1.9
 list.unit_headings <= 0.025
  list.links_share <= 0.036 -5
   list.image_share <= 0.49
    list.count_share <= 0.52 -4 +2
    +5
  list.image_share <= 0.1
   list.count <= 8 -3
    list.count <= 19 +7 +0
   +7
 -6
list.unit_runs <= 1
 list.collection <= 0.013
  list.from_title <= 5 -3 +10
  list.count_share <= 0.52 -8 -2
 list.unit_links <= 5.2
  list.collection <= 0.97
   list.markup_weight <= -7
    list.from_title <= 43 +3 -2
    +5
   -5
  -4
list.mass_share <= 0.008
 list.unit_headings <= 0.025 -7 +2
 list.repeats_before <= 0.77
  list.unit_links <= 5.2
   list.unit_links <= 0.57
    list.prices_share <= 0.5 -4 +4
    list.collection <= 0.013 +6
     list.unit_repeats <= 1.2 -1 +5
   -2
  -3
list.prices_before <= 0
 list.parents <= 0.2
  list.unit_headings <= 1
   list.unit_size <= 32 -2 +6
   -3
  list.mass_share <= 0.008 -6
   list.mass_share <= 0.32
    list.mean <= 0.26 -3 +5
    list.unit_size <= 32 +5 -4
 -3
list.likeness <= 0.44 -5
 list.image_share <= 0
  list.count_share <= 0.33
   list.unit_repeats <= 0.93 -6
    list.rank <= 9 -3 +8
   list.mass_share <= 0.66
    list.rank <= 1 +2 -2
    +4
  list.mass_share <= 0.003 -3 +3
list.inner_repeats <= 1.1
 list.unit_runs <= 1
  list.unit_runs <= 0.059 +7 -3
  list.listing <= 0.43
   list.rank <= 1
    list.density <= 0.96 -2 +8
    list.unit_runs <= 2.3 -7 +1
   +6
 list.listing <= 0.067 -7 -1
list.unit_mass <= 2 -6
 list.inner_repeats <= 1.1
  list.unit_runs <= 2 +0
   list.links_before <= 0.38 +8 +1
  list.unit_mass <= 46 -7
   list.headings_before <= 0.18
    list.unit_runs <= 6.8 +2 -7
    list.repeats_before <= 0.37 +7 -2
list.prices_before <= 0.98
 list.size_spread <= 3.9
  list.links_before <= 0.85
   list.parents <= 0.071 +7 +2
   -4
  list.collection <= 0.013
   list.parents <= 0.5 -3 +9
   list.links_before <= 0.85
    list.parents <= 0.071 +2 -6
    +4
 -5
list.collection <= 0.97
 list.from_title <= 1
  list.markup_weight <= -7 -5 +1
  list.unit_links <= 2.6
   list.unit_runs <= 1
    list.collection <= 0.055
     list.from_title <= 5 -4 +8
     list.from_title <= 5 +4 -6
    +4
   -1
 -5
list.unit_size <= 18
 list.unit_runs <= 0.059 +8 -8
 list.size_spread <= 6.6
  list.listing <= 0.3
   list.unit_prices <= 0.67 -3
    list.listing <= 0.019 -3 +6
   list.unit_size <= 56 -1
    list.unit_mass <= 23 +9 +3
  -2
list.likeness <= 0.78
 list.links_before <= 0.72 -3
  list.count <= 5 -4 +5
 list.linked <= 0.2
  list.rank <= 1 +2 -5
  list.unit_size <= 32
   list.count <= 19 -6
    list.repeats_share <= 0.027 +8 -4
   +4
list.collection <= 0.28
 list.repeats_share <= 0.21
  list.headings_before <= 0.55
   list.mass_share <= 0.003 -4 +4
   -2
  list.unit_runs <= 2.3 -5 +1
 list.unit_prices <= 0.67 -4
  list.repeats_before <= 0.05
   list.unit_runs <= 4 +4 -5
   +4
list.mean <= 0.63
 list.links_before <= 0.2
  list.unit_runs <= 2 -7 +0
  list.size_before <= 0.19
   list.size_spread <= 3.9 +9 +0
   list.headings_share <= 0
    list.density <= 0.78
     list.links_share <= 0.018 -5 +6
     -6
    +1
 +2
list.prices_before <= 0.98
 list.inner_repeats <= 1.9
  list.unit_headings <= 0.025
   list.unit_links <= 2.6
    list.size_before <= 0.11
     list.image_share <= 0.49 -6 +3
     list.size_before <= 0.19 +8
      list.image_share <= 0.1 +2 -4
    -4
   +3
  -4
 -4
list.prices_before <= 0.98
 list.likeness <= 0.78
  list.repeats_before <= 0.37 -3 +2
  list.unit_runs <= 1
   list.linked <= 0.79 -4 +2
   list.headings_before <= 0.95
    list.count <= 19 +3
     list.mean <= 0.63 -3 +4
    +7
 -4
list.size_share <= 0.006 -6
 list.rank <= 12
  list.size_share <= 0.42
   list.size_spread <= 2.1
    list.links_before <= 0.85
     list.unit_size <= 56 -2
      list.size_spread <= 1.4 +0 +5
     -6
    -2
   +2
  list.linked <= 0.45 -2 +7
list.prices_before <= 0
 list.unit_prices <= 0.67
  list.linked <= 0.79
   list.density <= 0.33 +5 -2
   +2
  +4
 list.prices_before <= 0.062 -6
  list.listing <= 0.3
   list.mass_share <= 0.32 -5 +3
   list.prices_before <= 0.98 +6 -3
list.unit_links <= 5.2
 list.unit_size <= 18
  list.count <= 19 -7
   list.markup_weight <= 0 -3 +5
  list.likeness <= 0.78 -1
   list.collection <= 0.97
    list.prices_share <= 0.5
     list.headings_before <= 0.091 +4 -1
     +7
    -4
 -3
list.inner_repeats <= 1.1
 list.prices_before <= 0
  list.mass_before <= 0.005 -2 +2
  list.repeats_share <= 0.027
   list.unit_size <= 450
    list.collection <= 0.055 +2 -7
    +3
   list.unit_size <= 56 -2
    list.prices_before <= 0.062 -3 +4
 -2
list.from_title <= 1
 list.markup_weight <= -7 -4
  list.size_spread <= 2.7 +3 -3
 list.parents <= 0.2
  list.size_spread <= 6.6
   list.images <= 1 +4
    list.size_before <= 0.43 +3 -4
   -1
  list.repeats_before <= 0.77 +0 -4
list.unit_links <= 2.6
 list.from_title <= 1
  list.mean <= 0.26 -7 +1
  list.unit_size <= 18 -3
   list.rank <= 7
    list.from_title <= 12 +3 -1
    +5
 list.rank <= 0 +2
  list.unit_headings <= 0.025 -6 -1
list.inner_repeats <= 1.9
 list.from_title <= 1 -2
  list.parents <= 0.2
   list.count <= 30
    list.collection <= 0.97 +3 -3
    list.listing <= 0.17 +3 -3
   list.collection <= 0.013
    list.size_spread <= 1.4 -3 +4
    -2
 -3
"""

# The F1 to expect of a selection; selection.py.
QUALITY_TREES = """
result.f1 <= 0.85
 result.f1 <= 0.75 +80
  page.title_match <= 0 +73 +97
 result.f1 <= 0.95 +108 +114
result.precision <= 0.79
 page.mass <= 170 -38
  result.variety <= 0.61 -7 -15
 result.precision <= 0.9 +0 +7
result.precision <= 0.9
 type.product <= 0.009
  result.precision <= 0.79 -4 +2
  result.variety <= 0.69 -6 -14
 +7
result.threshold <= 0.49
 result.recall <= 0.94 -6
  type.product <= 0.009 +2
   type.service <= 0.15 -9 +0
 +6
result.precision <= 0.92
 result.holes <= 0.2
  page.main_mean <= 0.19 -16
   result.described <= 0 +7 -1
  -6
 +6
result.f1 <= 0.93
 result.holes <= 1.6
  page.prices <= 99 -1 -15
  -14
 result.wording <= 19 +0 +7
result.f1 <= 0.95
 page.mass <= 170 -13
  result.holes <= 0.087 +1
   result.holes <= 1.6 -2 -9
 +6
result.threshold <= 0.49
 result.variety <= 0.69
  result.described <= 0 +5 -1
  result.described <= 0.64 -8 +1
 +4
type.collection <= 0.004
 result.doubt <= 0.043 +7
  result.doubt <= 0.31 +2 -2
 result.described <= 0 +2 -4
result.threshold <= 0.52
 page.size <= 640 -14
  result.recall <= 0.94 -2
   type.collection <= 0 -14 +1
 +5
type.article <= 0.78
 page.prices <= 99 -1 -12
 result.holes <= 0.041 +4
  page.has_lead <= 0 +4 -6
result.f1 <= 0.97
 type.collection <= 0.004 +1
  page.prices <= 99 -1 -9
 result.doubt <= 0.015 -18 +6
result.wording <= 25
 type.listing <= 0.016
  type.product <= 0.039 +1 -2
  -2
 type.article <= 0 -10 +4
result.f1 <= 0.97
 result.described <= 0 +2
  result.described <= 0.48 -3 +0
 result.variety <= 0.69 +5 -9
result.wording <= 25
 result.variety <= 0.69 +0
  type.service <= 0.023 +0
   result.described <= 0.48 -10 -1
 +3
type.documentation <= 0.16
 page.main_mean <= 0.84
  page.mass <= 8500 +0
   type.discussion <= 0.052 -2 -8
  +2
 +4
result.described <= 0
 result.f1 <= 0.75 -2 +4
 result.described <= 0.48
  result.f1 <= 0.85 -1 -10
  +0
page.size <= 18000
 result.wording <= 4.5
  result.variety <= 0.61 +1 -4
  +1
 page.has_lead <= 0 +0 -7
result.threshold <= 0.53
 result.described <= 0 +2
  page.mass <= 170 -10
   page.size <= 26000 +0 -3
 +4
result.wording <= 25
 type.documentation <= 0.009 -1
  page.confidence <= 0.23 -13 +2
 type.documentation <= 0 -7 +3
result.threshold <= 0.53
 page.size <= 18000 +0
  type.service <= 0.006
   page.mean <= 0.3 +3 -4
   +1
 +4
type.listing <= 0.016 +1
 result.described <= 0.83
  result.doubt <= 0.14
   result.described <= 0 +1 -12
   -1
  +2
result.variety <= 0.41
 type.documentation <= 0.009 -2 +2
 result.variety <= 0.57 +1
  result.wording <= -19 -8 +0
result.holes <= 0.2
 result.described <= 0 +3 +0
 type.product <= 0.001 +2
  type.product <= 0.009 -4 -1
page.confidence <= 0.23 -3
 type.documentation <= 0.009 +0
  page.best_guess <= 0.91 +4
   page.mass <= 1000 -8 +1
result.wording <= 25
 page.prices <= 99 +0 -4
 page.best_guess <= 0.98 +3
  page.prices <= 5 +2 -7
"""
