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
clue article collection discussion documentation listing product service
!$00 0 0 0 0 -3 0 0
!$000 0 6 0 0 0 0 0
!0 0 -6 6 0 0 6 0
!00 -3 3 0 -3 -3 0 3
!00% 0 0 0 0 -6 0 3
!000 0 0 6 0 -3 3 0
!0000 3 0 0 0 -3 0 0
!a 0 0 0 0 6 0 0
!about 3 0 0 0 0 0 -3
!add 0 0 0 0 0 9 0
!advanced -3 3 0 0 0 3 0
!ai 0 -6 0 0 3 0 0
!all -6 3 0 0 0 0 0
!best 0 6 0 0 0 0 0
!book 0 0 0 0 0 0 3
!business 0 0 0 0 0 0 6
!buy 0 0 0 0 0 3 0
!by 6 0 0 0 0 0 0
!call 0 0 0 0 0 0 6
!careers 0 0 0 0 0 0 6
!categories 0 0 0 0 3 0 0
!close 0 6 0 0 0 0 0
!contact 0 -6 -3 0 0 0 6
!continue 0 6 0 0 -3 0 0
!cookie 0 -3 0 0 3 0 0
!description 0 0 0 3 0 3 0
!download 0 0 0 0 0 0 6
!email 0 0 0 0 -6 0 3
!explore 0 0 0 0 0 0 3
!features 0 0 0 0 0 3 0
!filter 0 3 0 0 0 0 0
!filters 0 3 0 0 0 0 0
!for 0 0 0 0 6 0 0
!free 0 0 0 0 0 3 0
!frequently 0 0 0 0 0 0 6
!get 3 0 0 0 0 0 3
!go 0 0 0 0 -3 0 0
!help 0 0 0 0 6 0 0
!home -3 6 0 0 0 -3 3
!how 0 -3 0 0 0 0 0
!in 0 0 0 0 -3 0 0
!ingredients 3 0 0 0 0 0 0
!item 0 0 0 0 0 6 0
!join 0 0 0 0 0 0 -3
!key 6 0 0 0 0 0 0
!language 0 3 0 0 0 0 0
!learn 0 0 0 0 -6 3 0
!loading 0 0 0 0 3 0 0
!marketing 0 0 0 0 0 0 3
!more 0 0 0 -3 3 0 -3
!new -3 9 6 0 -3 0 0
!next 0 0 0 0 -3 0 0
!no 0 0 0 0 -3 3 0
!open 0 -3 0 0 0 0 0
!our 0 0 0 0 0 0 3
!overview 0 0 0 6 0 0 0
!phone 0 0 0 0 -3 0 3
!price 0 3 0 0 0 0 0
!pricing 0 0 0 0 0 0 6
!privacy 0 0 0 0 6 0 -3
!product 0 0 0 0 0 6 0
!read 0 -3 0 0 0 0 0
!register -3 0 0 0 0 0 6
!related 3 -6 0 0 0 0 0
!remove 0 6 0 0 0 0 0
!resources 0 0 0 0 0 -3 6
!reviews 0 0 0 0 0 6 0
!s 0 0 0 0 0 3 -3
!save 0 0 0 0 3 0 3
!schedule 0 0 0 0 0 0 6
!search 0 0 0 0 3 0 0
!see -3 0 0 0 0 3 3
!select 0 0 0 0 -3 0 3
!share 6 -3 6 0 0 0 -3
!shop 0 15 0 0 -3 3 -3
!showing 0 6 0 0 0 0 0
!size 0 0 0 0 0 3 0
!skip -6 0 0 0 0 0 3
!sort 0 6 0 0 3 -3 0
!start 3 0 0 0 0 0 0
!subscribe 0 0 0 0 3 0 -6
!the 0 0 0 0 6 0 0
!top 3 0 -3 0 6 0 0
!try 0 0 0 0 0 0 3
!view 0 3 0 0 0 0 0
!why 3 0 0 0 0 0 0
!written 6 0 0 0 0 0 0
!you 0 -3 0 0 0 0 0
!your 0 3 0 0 0 0 0
!× -3 0 0 0 6 0 -3
!关注 0 0 3 0 0 0 0
!分享 0 0 6 0 0 0 0
!评论 0 0 6 0 0 0 0
#author0 9 0 9 0 0 -6 -6
#code0 0 0 0 6 0 0 0
#code1 0 0 0 6 0 0 0
#code2 0 0 0 3 0 0 0
#code_spans0 -3 0 6 6 -3 0 0
#code_spans1 0 0 0 6 0 0 0
#code_spans2 0 0 0 6 0 0 0
#code_spans3 0 0 0 3 0 0 0
#code_spans4 0 0 0 3 0 0 0
#code_spans5 0 0 0 6 0 0 0
#code_spans6 0 0 0 3 0 0 0
#date0 9 -6 6 0 0 0 -3
#dated0 0 0 6 0 0 0 0
#dated1 0 0 6 0 0 0 0
#dated2 0 0 6 0 0 0 0
#dated3 0 0 0 0 3 0 0
#headings0 -3 0 -3 3 -3 0 3
#headings1 0 0 -3 3 0 -3 3
#headings2 0 0 -6 0 0 0 3
#headings3 0 0 -3 0 0 0 3
#headings4 0 0 0 0 3 0 3
#headlines0 3 3 0 -3 3 0 -3
#headlines1 0 3 3 -3 3 0 -3
#headlines2 0 0 0 0 0 0 -6
#headlines3 3 6 0 -3 9 0 -3
#headlines4 0 6 -3 0 9 -3 -3
#headlines5 3 0 0 0 3 0 0
#images0 3 -3 0 -6 3 0 3
#images1 0 0 3 -3 3 0 0
#images2 0 0 3 0 0 0 -3
#images3 0 3 0 -3 0 3 -3
#images4 -6 0 0 0 0 3 3
#images5 -3 0 0 0 0 0 0
#length0 0 0 0 0 -3 0 0
#length1 0 -3 0 0 0 0 0
#length2 0 -3 0 0 0 -3 0
#length3 3 0 0 0 0 0 3
#linked_headings0 0 0 0 -3 -3 -3 3
#linked_headings1 3 0 0 0 0 0 0
#linked_headings2 0 0 0 0 3 0 3
#linked_headings3 3 0 -6 0 3 0 0
#linked_headings4 0 6 0 0 6 0 0
#links0 3 0 0 3 -3 0 3
#links1 0 3 0 3 0 -3 -3
#links2 -3 0 0 0 0 -3 0
#links3 -3 3 0 3 3 0 -3
#links4 0 6 0 0 6 0 -3
#links5 -3 0 0 0 6 0 0
#links6 0 0 0 0 3 0 0
#named0 0 0 3 0 0 0 0
#named1 0 0 3 0 0 0 0
#named2 -3 0 3 0 0 0 0
#next_page0 -6 6 3 0 0 -6 -3
#paragraphs0 6 -3 0 3 -6 0 3
#paragraphs1 0 0 0 3 -3 0 0
#paragraphs3 0 0 0 0 0 0 3
#paragraphs4 6 0 0 0 -3 0 3
#plain_headings0 -3 0 0 0 3 -3 0
#plain_headings1 0 3 -3 0 -3 0 0
#plain_headings2 -3 0 0 0 -3 0 3
#plain_headings3 0 0 0 0 -9 0 0
#plain_headings5 0 -3 0 0 0 3 3
#prices0 -9 3 -6 -6 0 3 0
#prices1 -3 6 -6 0 0 3 0
#prices2 0 6 0 0 3 3 0
#prices3 0 6 0 0 0 0 -3
#prices4 0 6 0 0 0 0 0
#prices5 0 3 0 0 0 0 0
#prose0 0 -3 0 0 0 0 -3
#prose1 3 -3 3 0 -3 0 0
#prose2 0 0 -3 0 -3 0 -3
#prose3 3 3 0 0 -6 0 -3
#prose4 3 0 0 0 -3 0 0
#prose5 6 0 0 0 0 0 -6
#prose6 0 0 0 6 0 0 0
#series0 0 0 0 -3 3 0 -3
#series1 -3 0 0 0 -3 0 0
#series2 -3 0 3 0 3 -3 0
#series3 -3 3 0 0 9 -3 3
#series4 0 6 0 0 3 -3 0
#size0 0 0 0 0 0 -3 0
#size1 3 0 0 3 3 0 3
#size2 0 0 0 0 0 -3 0
#size3 0 -3 -3 0 0 0 3
#size4 0 0 0 0 3 0 0
#size5 3 0 0 0 3 0 0
#size6 0 0 0 3 0 -3 0
#slug0 -3 0 -3 3 0 0 -3
#slug1 3 0 0 3 0 3 0
#slug2 9 -9 6 0 -3 6 -6
#slug3 0 0 3 0 0 6 -3
#styles0 3 0 0 0 0 -3 0
#styles1 0 3 -3 0 0 -3 -3
#styles2 -3 0 0 3 -3 3 3
#styles3 -3 0 0 0 -3 3 0
#styles4 -3 -6 -3 0 0 6 6
#sureness1 3 0 0 0 0 -3 0
#sureness2 3 0 0 0 0 0 -3
#sureness3 0 -3 0 0 0 0 0
#sureness4 3 0 -3 3 -6 0 0
#sureness5 6 -6 0 3 -6 0 3
#title_size0 0 0 0 -3 -3 0 0
#title_size1 3 -3 3 0 0 0 3
#title_size2 3 -6 3 -6 -12 6 3
#title_size3 3 0 0 0 0 6 0
#title_words0 0 0 0 0 3 0 -3
#title_words1 0 0 -3 -3 0 3 0
#title_words2 3 -6 0 -3 -3 3 3
#title_words3 3 0 0 -3 0 0 -3
#title_words4 -3 0 0 0 0 3 0
#untemplated0 0 0 0 3 0 0 0
#untemplated1 3 3 0 0 0 0 0
#untemplated2 3 0 0 0 0 0 3
#untemplated3 6 -3 -3 3 0 0 0
#untemplated4 0 -3 0 0 0 0 0
&a 0 3 -3 0 0 0 -3
&accordion 0 0 0 0 0 0 6
&article 0 0 0 0 0 0 -3
&aside 0 0 6 0 0 0 0
&blockquote -3 0 6 0 0 0 0
&body 6 0 3 0 -6 0 0
&button 0 0 0 -6 3 0 0
&card 0 0 0 0 3 0 0
&col 0 0 -3 0 0 3 0
&column 0 0 0 0 0 6 0
&container 0 0 0 -6 0 0 0
&content 0 -6 0 0 3 0 0
&detail 0 0 0 0 0 3 0
&details 0 0 0 0 6 0 0
&div 3 0 3 0 3 -6 0
&dt 0 0 0 0 0 3 0
&excerpt 0 0 0 0 3 0 0
&figcaption 0 3 0 0 -3 0 0
&figure 0 0 0 0 -6 3 0
&footer 0 0 0 0 3 0 0
&form 0 -3 0 -3 0 0 -3
&full 3 0 0 0 0 0 0
&grid 3 0 0 0 -3 0 0
&group 3 -3 0 0 0 0 0
&h 0 3 0 3 0 0 0
&header 0 0 0 0 0 0 3
&heading 3 0 0 0 3 0 0
&info 0 0 0 0 -3 0 0
&inner 0 -3 0 0 0 0 3
&item 0 3 0 -3 0 0 3
&label 0 -3 0 0 0 0 0
&li 0 0 3 0 0 0 -6
&link 0 0 0 0 0 0 -3
&list 0 3 0 0 -3 0 0
&main 0 0 0 0 -6 0 0
&nav 0 -3 0 0 0 0 3
&ol 0 0 0 3 0 0 0
&p 3 0 0 3 0 -3 -3
&post 0 0 3 0 0 0 0
&pre 0 0 0 3 0 0 0
&price 0 6 0 0 0 3 0
&product 0 6 0 0 0 3 -3
&section 0 0 -9 0 0 3 6
&slide 0 3 0 0 -3 6 0
&slider 0 6 0 0 0 0 0
&span 0 -3 0 0 0 3 0
&tab 0 0 0 0 0 3 0
&table 3 -6 0 3 0 3 0
&text 3 0 0 0 -3 0 0
&title -3 0 0 0 3 0 0
&top 0 0 0 0 6 0 0
&tr 0 0 0 0 0 3 0
&ul 0 0 0 0 -6 0 0
&user 0 0 3 0 0 0 0
&w 0 0 0 0 -3 0 0
&wrapper 0 3 0 0 0 0 0
+$00 0 3 0 0 0 6 0
+0 -3 0 0 -3 3 0 -6
+00 0 0 3 -3 3 3 -6
+000 0 -3 0 -3 0 3 3
+0000 6 0 6 -3 -3 -3 0
+a -3 0 0 3 0 0 0
+about 0 0 0 -3 0 0 3
+accessories 0 6 0 0 0 0 0
+add 0 0 0 0 0 6 0
+after 3 0 0 0 -3 0 0
+agents 0 0 0 0 0 0 6
+ago -3 0 0 0 0 0 0
+ai 0 0 -3 0 0 0 6
+all 0 0 0 -3 3 3 -3
+also 3 0 0 3 0 0 -6
+am 0 0 3 0 0 0 0
+american 6 0 0 0 0 0 0
+an 0 3 -3 0 3 -3 -3
+analytics 0 0 0 0 0 0 3
+and 0 -3 -3 0 3 0 3
+answer 0 0 6 0 0 0 0
+answers 0 0 6 0 0 0 0
+apply -3 0 0 0 0 0 6
+are 3 0 3 0 3 0 0
+at 3 0 0 0 3 0 3
+b 0 3 0 0 0 -3 3
+be 0 0 3 0 0 0 3
+best 0 3 -3 0 0 0 0
+better 0 0 0 0 0 6 0
+black 0 0 0 0 0 3 0
+blog 0 0 0 0 3 0 0
+brands 0 9 0 0 0 0 0
+build -6 0 0 0 0 0 0
+building 0 0 0 3 0 0 3
+built 0 0 0 0 0 0 3
+business 0 0 0 0 0 0 6
+buy 0 0 0 0 0 6 0
+by 0 -3 6 0 9 -6 0
+c 0 -6 0 -3 3 6 0
+call 0 0 0 0 0 0 6
+cart 0 3 0 0 0 0 0
+cases -3 0 0 0 0 0 0
+category -6 0 0 0 3 0 0
+choose 0 6 0 0 0 0 0
+co 0 0 0 0 -3 0 -3
+color 0 0 0 0 0 3 0
+comes 3 0 0 0 0 0 -3
+cons 6 0 0 0 0 0 0
+contact 0 0 0 0 0 0 6
+content 3 0 0 0 0 0 0
+create -6 0 3 6 0 0 0
+credit 0 0 0 0 0 0 3
+customer 0 0 0 0 0 0 3
+customers 0 0 0 0 0 0 6
+das 6 0 0 0 0 0 0
+data 0 0 0 6 3 0 0
+day 3 0 0 0 0 0 0
+de 0 3 0 0 0 0 0
+december 3 0 0 0 0 0 0
+delivery 0 0 0 0 0 3 0
+den 3 0 0 0 0 0 0
+der 6 0 0 0 0 0 0
+description -6 0 0 0 0 6 0
+details -3 -3 0 3 0 6 0
+die 6 0 0 0 0 0 0
+discover 0 0 0 0 6 0 -3
+discussion -6 0 6 0 0 0 0
+do -3 0 0 -3 0 3 0
+don 0 0 3 0 0 0 0
+double 0 0 0 0 3 0 0
+easy 0 -3 0 0 0 0 0
+edited 0 0 3 0 0 0 0
+ein 3 0 0 0 0 0 0
+email 6 0 0 0 -3 0 0
+example 3 0 0 0 0 0 0
+extra 0 6 0 0 0 0 0
+faqs 0 0 0 0 0 0 3
+features 0 3 0 0 0 3 0
+february 0 0 0 0 6 0 0
+field 0 0 0 0 3 0 0
+filter 0 3 0 0 0 0 0
+filters 0 3 0 0 0 0 0
+find 0 0 0 0 0 0 3
+first 3 0 0 0 0 0 0
+follow 0 0 6 0 0 0 0
+for 0 -3 0 0 3 0 0
+forum -3 0 6 0 0 0 0
+fr 0 0 0 0 3 0 0
+free -3 0 0 0 6 0 0
+from -3 0 0 0 0 0 0
+full 0 -6 0 0 0 0 0
+für 3 0 0 0 0 0 0
+g 3 0 0 0 3 0 0
+ge -6 0 0 0 0 0 0
+get 3 0 0 0 0 0 6
+great 0 3 0 0 0 0 0
+guide 3 0 0 3 0 0 0
+h 0 0 0 0 -3 0 0
+have 3 0 3 0 3 0 0
+he 0 0 0 0 -3 0 0
+help -3 3 0 0 0 0 0
+here 0 0 0 0 -6 0 0
+hi 0 0 6 0 0 0 0
+home -3 0 0 0 0 0 3
+how 0 0 0 0 -3 0 3
+https -3 0 3 0 0 0 0
+i -3 -3 3 0 3 0 0
+if 3 0 0 0 0 0 0
+in 0 -3 0 0 0 0 0
+information 0 0 0 0 0 0 6
+ingredients 6 0 0 0 0 0 0
+is 3 0 0 3 3 0 -6
+ist 3 0 0 0 0 0 0
+it -3 0 0 0 -3 0 0
+item 0 0 0 0 0 3 0
+items 0 6 0 0 0 0 0
+it’s 6 0 0 0 0 0 -6
+j -3 0 0 0 0 0 0
+just 0 0 0 0 -3 0 0
+keep 3 0 0 0 0 0 0
+key 0 0 0 0 6 0 0
+la 0 0 0 0 3 0 0
+last 0 0 0 3 0 0 0
+latest 0 0 0 0 0 3 -3
+learn 3 0 0 0 -3 3 0
+learning 0 0 0 0 6 0 0
+level -6 0 0 0 3 0 0
+like 0 0 3 0 -3 0 0
+ll 0 6 0 0 0 0 0
+local 0 0 0 0 3 0 0
+looking 0 0 0 0 6 0 0
+m 0 0 0 0 6 0 0
+ma 0 0 0 0 0 0 -3
+made 0 0 0 0 0 0 -3
+make 3 0 0 0 0 0 0
+manage 0 0 0 0 0 0 3
+management 0 0 0 0 0 0 3
+many 0 0 0 6 0 0 0
+mar 0 0 0 0 3 0 0
+marketing 0 0 0 0 0 0 6
+may 0 0 3 0 0 0 0
+me 0 0 0 0 0 0 -3
+member 0 0 6 0 0 0 0
+men 0 6 0 0 0 0 0
+min 3 0 0 0 0 0 0
+mit 6 0 0 0 0 0 0
+more 0 3 0 0 3 0 -3
+most 3 3 0 0 0 0 0
+my 0 6 0 -6 0 0 -3
+n 0 3 0 0 0 0 0
+name 6 0 0 0 0 0 -3
+need 0 0 0 0 0 0 3
+new 0 6 0 -3 0 3 -6
+no 0 0 0 0 0 0 3
+not 3 0 0 0 0 0 -6
+note 0 0 0 6 0 0 0
+nutrition 6 0 0 0 0 0 0
+o 0 0 0 0 0 0 3
+of 0 0 -9 0 0 0 3
+off 0 0 0 0 3 0 0
+offer 0 6 0 0 0 0 0
+offers 0 0 0 0 3 0 0
+on 3 0 -3 0 3 0 -3
+one 0 0 0 -3 0 0 3
+open 0 0 0 0 0 0 3
+options -3 0 0 3 0 0 0
+or 3 0 0 0 0 0 6
+our 0 6 0 -3 -3 0 3
+out 0 3 0 0 0 0 0
+overview 0 0 0 6 0 0 0
+p 6 0 0 0 0 0 -3
+page -6 0 0 6 0 0 0
+park 0 0 0 0 6 0 0
+plan 0 0 0 0 0 0 6
+planning 0 0 0 0 0 0 3
+play 0 0 0 0 0 6 0
+please 0 0 6 0 0 0 0
+post 0 0 3 0 0 0 0
+posts 0 0 6 0 0 0 0
+power 0 6 0 3 -6 0 -6
+pr 0 3 0 0 0 0 0
+product 0 0 0 0 0 3 0
+products 0 6 0 0 -3 0 -3
+program -6 0 0 0 6 0 0
+programs 0 0 0 0 3 0 0
+provides 0 0 0 3 0 0 0
+published 3 0 0 0 0 0 0
+question -3 0 6 0 0 0 0
+r 0 0 0 0 3 0 0
+re 0 0 6 -3 0 0 0
+read 0 -3 0 0 6 0 -3
+real 0 0 0 0 0 0 3
+really -3 0 0 0 0 0 0
+rec 0 0 0 0 6 0 0
+register -3 0 0 0 0 0 6
+related 0 0 0 0 0 3 -3
+replies 0 0 6 0 0 0 0
+reply 0 0 6 0 0 0 0
+returns 0 0 0 0 0 3 0
+run -3 0 0 3 0 0 0
+s 0 0 0 0 6 0 -3
+sale 0 3 0 0 0 0 0
+sales 0 0 0 0 0 0 6
+save 0 0 0 0 -3 0 3
+science 0 0 0 0 6 0 0
+se -3 0 0 0 0 0 0
+security 3 0 0 0 0 0 3
+services 0 0 0 0 0 0 9
+set 0 0 0 3 0 0 0
+share 6 0 3 0 0 0 0
+shipping 0 0 0 0 0 6 0
+shop 0 12 0 0 0 0 -3
+should 0 0 0 3 0 0 0
+show -3 3 0 0 0 0 0
+sign 0 3 0 0 0 0 0
+simple 0 0 0 0 3 0 0
+sit 6 0 0 0 0 0 0
+size 0 0 0 0 6 0 -6
+so 3 0 0 0 -3 0 0
+social 0 0 0 0 6 0 0
+sort 0 3 0 0 6 -6 0
+stack 0 0 0 0 6 0 0
+started 0 0 0 0 0 0 3
+stock 0 3 0 0 0 0 0
+subscribe 0 0 0 0 6 0 0
+support -3 0 0 0 0 0 3
+system 0 0 0 0 0 3 0
+t 3 0 0 0 3 0 -6
+table 0 0 0 3 0 0 0
+take 0 0 0 0 0 0 3
+team 3 0 0 0 0 0 3
+that 0 0 3 6 -6 0 -3
+the 0 0 0 0 3 -3 3
+there -3 0 3 0 0 0 -6
+these 3 0 0 0 3 0 0
+this -3 -3 3 6 0 0 0
+through 3 0 0 0 0 0 0
+tips 0 0 0 0 6 0 0
+to -3 0 0 3 0 0 3
+today 0 0 0 0 3 0 0
+top 0 0 0 3 0 0 0
+topic 0 0 3 0 0 0 0
+tr -3 0 0 0 0 0 3
+trusted 0 0 0 0 0 0 6
+types 0 0 0 6 0 0 0
+u 0 0 0 0 0 3 0
+us 0 0 -3 -3 6 -3 9
+use 0 0 0 3 0 0 -3
+used 0 0 0 0 0 0 -3
+user -3 0 3 3 0 0 0
+using 0 0 0 0 3 0 -3
+v 0 6 0 0 0 0 0
+value 0 0 0 0 0 0 3
+various -6 0 0 0 0 0 0
+video 0 3 0 0 0 0 0
+view 0 3 -3 0 0 0 0
+von 3 0 0 0 0 0 0
+was 0 0 0 0 6 0 0
+we 6 0 0 -3 0 -6 6
+web 0 0 0 0 -6 0 0
+week 0 0 0 0 3 0 0
+weight 0 0 0 0 0 3 0
+we’re 0 0 0 0 0 0 3
+what 3 0 0 0 0 -3 0
+when 0 0 0 3 -3 0 0
+while 3 0 0 0 0 0 0
+who 0 0 0 0 0 0 6
+will 3 0 0 0 0 0 0
+with 0 3 0 0 -3 3 3
+women 0 6 0 0 0 0 0
+write 0 0 0 0 0 3 0
+written 3 0 0 0 0 0 0
+year -3 0 3 0 0 0 0
+you -6 0 3 3 -6 0 3
+your 3 0 -3 0 0 0 6
+you’ll 0 0 0 0 0 0 6
+you’re 0 0 0 0 0 0 3
+© 3 0 0 0 0 0 0
+· -6 0 6 0 0 0 0
+分享 0 0 6 0 0 0 0
-ch 0 0 0 9 0 0 0
-de 0 0 0 0 0 6 0
-for 0 0 6 0 0 0 0
-home -9 0 3 -9 3 0 6
-html 0 0 0 18 -6 9 0
-insurance 0 0 0 0 0 0 6
-is 0 0 6 0 0 0 0
-repair 0 0 0 0 0 0 9
-retirement 0 0 0 0 0 0 9
-science 0 0 0 0 6 0 0
-the 0 0 6 0 0 0 0
-to 3 0 6 0 0 0 0
-your 6 0 0 0 0 0 0
/a 9 0 0 0 0 0 0
/and 9 0 0 0 0 0 0
/article 12 0 0 0 0 0 0
/articles 18 0 0 0 0 0 0
/b 0 12 0 0 0 0 0
/blog 30 0 0 0 6 0 -12
/browse 0 15 0 0 0 0 0
/c 0 15 0 0 0 0 -9
/categories 0 0 0 0 9 0 0
/category 0 18 0 0 9 0 0
/collections 0 15 0 0 0 -9 0
/community 0 0 12 0 0 0 0
/d 0 0 12 0 0 0 0
/de 9 0 0 0 0 0 0
/doc 0 0 0 24 0 0 0
/docs -15 0 0 39 0 0 0
/en 0 0 0 6 9 0 0
/fitness 0 -15 0 0 15 0 0
/forum -12 0 33 0 -9 0 0
/forums 0 0 12 0 0 0 0
/guide -12 12 0 15 0 0 0
/news 18 0 -9 0 0 0 0
/p 15 0 0 0 0 15 0
/post 12 0 0 0 0 0 0
/product -12 0 0 0 0 33 0
/products 0 -9 0 0 0 18 -9
/resources 15 0 0 0 0 0 0
/services -18 0 0 0 9 0 18
/t 0 0 18 0 -9 0 0
/threads 0 0 15 0 0 0 0
/tools 0 0 0 0 0 0 9
/topic -12 24 18 0 -18 0 0
/us -6 -9 0 0 0 9 3
/www 0 0 -12 -15 -3 6 3
><article 6 0 0 0 3 0 -3
><body 0 0 0 0 3 -3 -3
><div 0 3 3 0 3 -3 0
><h1 0 0 3 -3 6 0 0
><h2 -3 0 -3 0 0 0 3
><h3 0 0 0 3 0 0 0
><header 3 0 0 0 -3 -3 3
><li 0 0 0 0 3 0 0
><main 0 0 0 -3 3 0 0
><p 3 3 0 3 0 0 0
><section 3 0 -3 0 0 0 6
><table 0 0 0 0 0 0 -3
><tbody 3 0 0 0 0 0 0
><td 3 0 0 0 0 0 0
><tr 3 0 0 0 0 0 0
>a 0 0 0 0 0 0 3
>accordion 0 0 0 0 0 0 3
>action 0 0 0 0 3 0 0
>align 0 0 0 0 0 0 3
>answer 0 0 6 0 0 0 0
>aria 0 3 0 0 -3 0 0
>article 9 0 0 0 0 0 0
>b -3 0 -3 0 0 0 0
>background 0 0 0 0 0 0 3
>banner 0 0 0 0 0 0 3
>block 0 3 0 0 0 0 0
>blog 0 0 0 0 3 0 0
>body 0 0 3 3 3 0 -3
>border 0 -3 0 0 6 0 0
>box 0 0 6 0 0 0 0
>c 3 3 0 -3 0 3 0
>category 0 0 0 0 3 0 0
>center 0 0 0 0 0 0 3
>class -3 0 3 0 3 0 0
>clearfix 0 0 0 0 -3 0 0
>col 0 3 0 -3 -3 0 0
>color -3 0 0 0 0 0 3
>comment 0 0 3 0 0 0 0
>container 0 -3 0 -3 3 0 3
>content 3 0 0 0 3 0 0
>da 0 0 0 0 0 0 3
>data 0 -3 0 0 3 3 0
>default 0 -3 0 0 0 0 0
>description 0 0 0 0 -3 6 0
>details 0 0 0 0 0 3 0
>e 0 0 0 0 -3 0 0
>en 0 0 0 3 0 0 0
>entry 3 0 0 0 0 0 0
>f 0 0 0 0 3 0 0
>flex -3 0 0 0 0 -3 -3
>format 6 0 0 0 0 0 0
>full 0 0 0 0 -3 0 0
>grid 0 0 0 0 -3 -3 0
>group 0 0 0 0 0 0 -3
>h 3 0 -6 0 0 0 0
>header 0 3 0 0 0 -6 0
>heading -3 0 0 0 3 0 3
>headline 0 0 0 0 3 0 0
>height 0 0 6 0 0 0 -3
>hero 3 0 0 0 -3 0 3
>hidden 0 0 0 0 0 0 3
>https 0 0 0 0 3 0 0
>id -6 0 3 0 0 0 -3
>image 0 0 0 0 0 0 3
>inner 0 0 0 0 3 0 3
>itemprop 0 0 6 0 0 0 0
>itemscope 0 0 0 0 0 0 -3
>itemtype 0 0 0 0 0 0 -3
>layout -3 0 0 0 0 0 0
>left 0 0 0 0 0 0 3
>list 0 0 0 0 6 0 0
>m 0 0 0 0 0 3 0
>main 0 -3 0 0 -6 0 0
>margin 0 0 0 0 0 3 0
>md 3 0 0 0 3 -3 -3
>message -3 0 3 0 0 0 0
>method 0 0 0 0 3 0 0
>min -3 0 6 0 0 0 0
>name -6 0 0 0 0 6 0
>nav -3 3 0 0 0 0 0
>none 0 0 0 3 0 3 0
>overflow -3 0 0 0 0 0 0
>padding 0 0 6 0 0 0 0
>page -3 3 -3 0 0 -3 0
>parent 0 0 0 0 3 0 0
>position 0 0 0 0 -3 0 0
>post 0 0 6 -3 3 0 0
>product -3 9 0 0 -3 9 -3
>products 0 6 0 0 0 0 0
>px -3 0 3 0 0 0 0
>question 0 0 6 0 0 0 0
>r 0 0 0 0 -6 0 0
>recipe 6 0 0 0 0 0 0
>region 3 0 0 0 0 0 0
>right 0 0 0 0 0 6 -3
>role -3 0 0 0 -6 3 0
>row -3 0 -3 0 0 0 0
>s 0 0 0 0 0 3 0
>schema 0 3 0 0 0 0 0
>search 0 0 0 0 3 0 0
>single 3 0 0 0 0 0 0
>singular 0 0 -3 0 0 0 0
>size 0 0 0 0 0 6 0
>sm -3 0 0 0 0 0 0
>standard 6 0 0 0 0 0 0
>style -3 3 0 -3 3 0 -3
>t 0 0 0 0 0 6 0
>tabindex 0 0 0 0 3 0 0
>template 0 0 0 0 -6 0 0
>text 3 3 0 3 -6 -6 3
>theme -6 0 0 0 3 0 0
>thread 0 0 3 0 0 0 0
>title 0 0 0 -3 -3 3 0
>topic 0 0 3 0 0 0 0
>type 0 -6 0 0 0 0 0
>widget 6 0 0 0 0 0 0
>width 0 0 0 0 0 0 -3
>wp 0 0 0 0 0 0 3
>wrapper 0 0 0 3 3 0 -3
>xl 0 0 0 3 0 0 0
>y 0 0 0 0 -6 0 0
@answer 0 0 6 0 0 0 0
@article 21 -6 0 6 6 0 0
@blogposting 9 0 0 0 0 0 0
@breadcrumblist -9 0 0 -6 -6 0 0
@collectionpage 0 15 0 0 0 0 0
@comment 0 0 12 0 0 0 0
@creativework 0 0 0 0 0 0 9
@discussionforumposting -9 0 12 0 0 0 0
@group 0 12 0 0 0 -6 0
@imageobject 0 0 0 0 0 9 6
@interactioncounter 0 0 9 0 0 0 0
@itemlist 0 0 0 0 9 -9 0
@listitem 3 0 9 0 0 0 0
@newsarticle 21 0 -9 0 0 0 0
@offer 0 0 0 0 0 12 0
@organization 0 0 0 0 9 0 -3
@person 9 0 9 0 0 0 0
@product -12 0 -9 0 0 45 0
@qapage -9 0 9 0 0 0 0
@question 0 0 12 0 6 0 6
@recipe 30 0 0 0 0 0 0
@sitenavigationelement 0 0 0 0 -9 0 9
@webpage 0 9 6 -9 0 0 6
@website -3 0 -9 0 6 6 9
@wpheader 0 0 0 0 0 0 9
^a 0 0 6 0 -6 0 0
^ai 0 0 0 0 0 0 12
^and 0 0 0 0 0 0 3
^best 6 0 0 0 0 -6 0
^de 0 0 0 0 0 6 0
^fitness 0 0 0 0 6 0 0
^for 0 0 0 0 0 -6 0
^guide 6 0 0 0 0 0 -9
^how 6 0 0 0 0 0 0
^in 3 0 6 0 0 0 0
^is 0 0 6 0 0 0 -9
^learning 0 0 0 0 6 0 0
^machine 0 0 0 0 9 0 0
^news 0 0 0 0 9 0 0
^on 0 0 0 0 -6 0 0
^online 0 0 0 0 6 0 0
^professional -6 0 0 0 0 0 9
^repair 0 0 0 0 0 0 6
^retirement 0 0 0 0 0 0 9
^s 0 0 0 0 9 0 -6
^science 0 0 0 0 9 0 0
^services 0 0 0 0 0 0 6
^test 6 0 0 0 0 0 0
^the 3 0 0 0 0 -6 3
^therapy 0 0 0 0 0 0 9
^to 0 0 0 0 0 0 6
^top 6 0 0 0 0 0 0
^what 0 0 0 0 0 0 -6
^wireless 0 0 0 0 0 6 0
^you 0 0 6 0 0 0 0
~manual -9 0 0 30 0 0 0
"""

# Whether a run is content. The features are in scoring.py.
CONTENT_TREES = """
run.guess <= 0.71
 run.guess <= 0.33
  type.article <= 0.1 +17 +6
  type.article <= 0.7 +27
   slot.mean <= 0.67
    slot.size_share <= 0.49
     run.previous <= 0.61 +11 +26
     +33
    +31
 group.size_share <= 0.053
  run.guess <= 0.86
   run.mass_from_title <= 0.53 +33 +25
   run.junk_from_title <= 0.15 +40 +33
  run.guess <= 0.86 +38
   run.from_title <= 77 +46 +38
run.guess <= 0.71
 run.guess <= 0.51
  type.listing <= 0.092
   slot.mean <= 0.47
    place.series_length <= 52 -17 +0
    -6
   slot.runs <= 8 -10 -2
  run.previous <= 0.44 -7 +0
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
   page.main_mean <= 0.44 -5 -12
   type.documentation <= 0.041
    page.best_guess <= 0.96 -2 -7
    +4
  page.main_mean <= 0.44 -5 -16
 slot.from_title <= 19
  run.guess <= 0.86 +4
   run.first_copy <= -1 +11 -1
  run.previous <= 0.61
   run.mass_before <= 0.69 +0 -10
   run.first_copy <= -1 +5 -7
group.mean <= 0.69
 page.main_mean <= 0.69
  slot.mass_share <= 0.11
   slot.on_topic <= 0.2
    type.article <= 0.1 -5 -12
    -1
   run.mass_from_title <= 0.53 +3 -3
  type.article <= 0.7 -7 -15
 slot.mass_share <= 0.24
  run.mass_from_title <= 0.77
   slot.repeated <= 0.4
    slot.mass_share <= 0.019 -1 +6
    -6
   -5
  run.first_copy <= -1
   run.mass_from_title <= 0.65 +11 +6
   -3
slot.mean <= 0.67
 run.mass_from_title <= 0.65
  run.mass_from_title <= 0.023 -8
   type.service <= 0.002
    page.best_guess <= 0.89 +0 -7
    place.title_below_fork <= 1 +3 -3
  place.title_below_fork <= 0 -3 -11
 slot.from_title <= 19
  run.guess <= 0.86
   slot.runs <= 1 -3 +5
   page.mass <= 48000 +10 -4
  slot.mean <= 0.94
   run.mass_from_title <= 0.65 +1 -6
   +6
slot.mean <= 0.67
 type.article <= 0.7
  place.title_below_fork <= 1
   slot.repeated <= 0.4 +2 -4
   template.likeness <= 0 -10 -3
  group.mean <= 0.52 -11
   group.first_wording <= 7 -6 +1
 slot.from_title <= 19
  slot.repeated <= 0.4
   parent.linked <= 0.13 +8 +3
   -2
  slot.mean <= 0.94
   slot.per_unit <= 1
    type.article <= 0.1 +1 -6
    +4
   +5
run.next <= 0.44
 slot.mass_share <= 0.11
  run.mass_before <= 0.69
   slot.mass_share <= 0.019 -7 -2
   -10
  slot.from_title <= 19
   run.junk_from_title <= 0.016
    fork.size_share <= 0.96 +2 -8
    run.mass_before <= 0.56 +6 +0
   -5
 run.markup_below_best <= -19
  slot.mass_share <= 0.24 -3 +3
  series.mass_share <= 0.97 +2
   group.mean <= 0.52 -1
    run.mass_before <= 0.91 +8 +0
run.guess <= 0.86
 run.mass_from_title <= 0.89
  fork.first_wording <= -14
   run.guess <= 0.51 -6 -2
   run.first_copy <= -1
    slot.density <= 0.97
     page.main_mean <= 0.44 +7 +2
     type.documentation <= 0.009 -4 +3
    -5
  -9
 group.mass_share <= 0.62
  run.first_copy <= -1
   branch.linked <= 0.14 +4 -2
   -7
  parent.runs <= 120
   page.main_mean <= 0.59 -1 +9
   +1
run.next <= 0.44
 slot.on_topic <= 0.2
  type.article <= 0.1
   place.below_title <= 1 -4
    type.documentation <= 0.003
     fork.mass_share <= 0.93 +3 -3
     +4
   run.guess <= 0.96
    type.collection <= 0.011 -10 -4
    +0
  run.mass_from_title <= 0.77 +3 -3
 run.first_copy <= -1
  run.markup_below_best <= -24 -1
   slot.on_topic <= 0
    parent.run_size <= 230 +3 -3
    +7
  -6
run.guess <= 0.93
 run.guess <= 0.33
  fork.run_size <= 34 +0
   type.service <= 0.006 -8 -3
  run.mass_from_title <= 0.65
   place.below_title <= 4
    slot.density <= 0.97
     type.product <= 0.06 +4 -1
     -1
    -4
   branch.mass_share <= 0.47
    type.service <= 0.15 -8 +0
    +0
 template.mass_from_title <= 0.09
  page.mass <= 48000
   type.collection <= 0.011 +7 +0
   -5
  -1
place.title_below_fork <= 1
 group.mass_share <= 0.032
  type.article <= 0.7 +0
   series.runs <= 220 -7 +2
  slot.repeated <= 0.4
   run.wording <= -19 -3
    run.markup_above_mean <= -4.6 -2
     slot.from_title <= 5
      run.wording <= 7 +2 +8
      series.runs <= 33 -1 +4
   -3
 branch.mass_share <= 0.47
  series.linked <= 0.098 -1 -8
  group.first_wording <= 0 -3 +2
slot.mass_share <= 0.49
 type.article <= 0.1
  type.discussion <= 0.081
   type.product <= 0.06
    run.tag <= 0 +0
     run.tag <= 15 +6 -3
    run.from_title <= 52 +1 -5
   -3
  group.mean <= 0.85
   run.mass_from_title <= 0.53
    run.mass_from_title <= 0.023 -5 +1
    branch.mass_share <= 0.79 -10 -3
   +2
 run.from_title <= 52
  run.linked <= 0.097 +7 -1
  -1
slot.mass_share <= 0.006 -6
 branch.linked <= 0.083
  run.from_title <= 52
   slot.mass_share <= 0.49 +2 +6
   parent.run_size <= 150
    branch.linked <= 0.036 -1 +5
    -3
  type.article <= 0.1
   type.documentation <= 0.003
    slot.mass_share <= 0.11 -3
     group.size_share <= 0.34 +3 -6
    +4
   template.mass_from_title <= 0.09
    slot.mass_share <= 0.24
     series.runs <= 120 -5 +2
     +3
    -9
run.next <= 0.28
 slot.on_topic <= 0.2
  place.series_length <= 3
   place.title_below_fork <= 0 -2 -7
   type.service <= 0.002 -4 +2
  +0
 slot.on_topic <= 0
  type.documentation <= 0.041
   branch.first_wording <= -10
    run.markup_above_mean <= 22 -4 +0
    branch.size_share <= 0.65 -1 +4
   place.title_below_fork <= 0 +7 +0
  branch.runs <= 180
   run.wording <= 7 +1 +5
   -2
place.title_below_fork <= 2
 slot.mass_share <= 0.006 -4
  run.mass_from_title <= 0.53
   run.wording <= 15
    run.mass_before <= 0.062 -2
     branch.size_share <= 0.3 +4
      template.likeness <= 0.58 +3 -2
    template.likeness <= 0.58 +5 +0
   type.article <= 0.7 +1
    branch.size_share <= 0.49
     type.collection <= 0.011 -8 +2
     branch.linked <= 0.14 +2 -5
 fork.size_share <= 0.87 -1 -8
run.next <= 0.28
 type.article <= 0.95
  template.likeness <= 0
   fork.mass_share <= 0.97 +0 -6
   page.mean <= 0.24 +3 -1
  group.first_wording <= 0 -7 -1
 group.mass_share <= 0.016 -1
  page.has_lead <= 0
   type.product <= 0.06
    run.size <= 1400 +4 -3
    parent.mean <= 0.82 +1 -5
   group.first_wording <= 0 -3
    parent.mass_share <= 0.48 -1 +3
run.previous <= 0.29
 fork.run_size <= 66
  place.below_title <= 1 -2 +1
  place.title_below_fork <= 0 +0
   slot.size_share <= 0.49 -6 +0
 run.tag <= 2
  run.mass_before <= 0.56
   run.tag <= 0 -2 +3
   slot.size_share <= 0.66
    fork.run_size <= 50 +1
     series.first_wording <= 0
      run.previous <= 0.93 -5 +0
      +1
    +3
  group.run_size <= 40 -2 +5
slot.runs <= 1
 run.tag <= 1 -4 -1
 parent.mass_share <= 0.86
  page.best_guess <= 0.96
   place.title_below_fork <= 2
    type.discussion <= 0.081 +2
     page.best_guess <= 0.83 +2 -3
    -3
   run.guess <= 0.98
    run.mass_before <= 0.3 +0 -5
    +3
  page.mass <= 48000
   parent.run_size <= 25 -4
    run.mass_before <= 0.91
     group.runs <= 260 +5 -2
     -1
   -5
slot.has_lead <= 0
 type.documentation <= 0.041
  run.next <= 0.76
   type.article <= 0.95
    slot.repeated <= 0
     template.unit_size <= 27 -2
      page.main_mean <= 0.76
       type.article <= 0.1 +4 -1
       -2
     -3
    group.mass_share <= 0.62
     series.first_wording <= 0 -7 +1
     run.size <= 160 -4 +2
   +2
  page.confidence <= 0.85 +4
   parent.linked <= 0.015 +4 -4
 +6
place.title_below_fork <= 0
 fork.first_wording <= -22 -2
  slot.mass_share <= 0.019 +0
   template.mass_from_title <= 0.41 +4 -2
 fork.size_share <= 0.96
  run.wording <= -11
   type.article <= 0.7 +0 -5
   slot.mass_share <= 0.71
    fork.mean <= 0.33 +3 +0
    type.collection <= 0.003 +5 -3
  template.mass_from_title <= -0.12 -7
   branch.first_wording <= -14 -3
    run.wording <= 15 +4 -2
branch.linked <= 0.083
 page.mass <= 48000
  run.linked <= 0
   run.size <= 460
    page.prices <= 100
     parent.mean <= 0.55 +1 +3
     -3
    slot.from_title <= 5 +3 -3
   -1
  -6
 page.confidence <= 0.65
  group.size_share <= 0.34
   slot.from_title <= 11
    run.junk_from_title <= 0.016 +0 +4
    +0
   -4
  branch.linked <= 0.25 -1
   branch.run_size <= 9.8 +2 -5
slot.has_lead <= 0
 page.has_lead <= 0
  slot.repeated <= 0.4
   run.junk_from_title <= 0.016 -2
    page.main_mean <= 0.81
     parent.first_wording <= -12 +1
      fork.runs <= 160 +2 +6
     run.junk_from_title <= 0.15 +2 -4
   parent.mass_share <= 0.15 +0 -5
  series.first_wording <= -31 +0
   type.listing <= 0.092
    parent.first_wording <= -3 -6
     slot.runs <= 8 -3 +2
    +1
 +5
run.mass_from_title <= 0.4
 run.from_title <= 3
  fork.size_share <= 0.87 +1
   run.next <= 0.61 -6 +1
  parent.runs <= 7 +0 +3
 type.documentation <= 0.009
  branch.size_share <= 0.49
   type.article <= 0.7 -2
    run.next <= 0.87 -7 +1
   parent.run_size <= 230 +0 -3
  type.discussion <= 0.015
   group.mean <= 0.93 +5 -3
   parent.size_share <= 0.53 -3 +2
slot.on_topic <= 0.2
 fork.first_wording <= -28 -4
  group.run_size <= 210
   group.linked <= 0.05 +2
    type.documentation <= 0.041
     type.collection <= 0.079
      fork.runs <= 160 -4 +0
      fork.first_wording <= -1 +2 -3
     +2
   run.tag <= 2
    run.markup_below_best <= -1 -5 +1
    +1
 slot.on_topic <= 0.8
  fork.runs <= 240 +3 -2
  page.confidence <= 0.72 +2 -3
slot.repeated <= 0.4
 run.previous <= 0.17
  slot.runs <= 5
   fork.mass_share <= 0.98 -1 -6
   +1
  run.linked <= 0
   page.mass <= 11000
    slot.runs <= 2 +1
     parent.linked <= 0.13 +4 +1
    parent.mass_share <= 0.86 -3 +2
   fork.first_wording <= -14 -3
    page.best_guess <= 0.94 +3 -2
 fork.run_size <= 34
  branch.mean <= 0.38 +2 -3
  -4
slot.on_topic <= 0
 slot.density <= 0.63
  run.tag <= 0
   series.run_size <= 9.7 +3 -2
   run.tag <= 15 +3 -3
  series.run_size <= 130
   place.below_title <= 0 -4
    branch.linked <= 0.25 +2 -2
   fork.runs <= 20 -1 -7
 group.runs <= 260
  run.mass_from_title <= 0.77
   run.junk_from_title <= 0.016 -1
    place.below_title <= 4 +3 -2
   -1
  -6
slot.has_lead <= 0
 type.service <= 0.002
  page.mean <= 0.24
   fork.mass_share <= 0.93 +3 -2
   run.markup_below_best <= -24 -5
    run.linked <= 0
     slot.linked <= 0 -1 +3
     -3
  place.title_below_fork <= 1
   group.run_size <= 270
    branch.size_share <= 0.49
     branch.size_share <= 0.3 +1 -2
     +3
    -2
   type.service <= 0.15
    fork.mass_share <= 0.98 +0 -5
    +2
 +4
slot.repeated <= 0.4
 slot.on_topic <= 0.2
  series.run_size <= 130
   place.below_title <= 1
    slot.size_share <= 0.49
     fork.size_share <= 0.96 -1 -4
     +4
    +2
   run.tag <= 2
    fork.size_share <= 0.6 +1
     branch.first_wording <= 0 -7 -1
    +2
  branch.runs <= 180
   slot.on_topic <= 0.8 +3 +0
   slot.mass_share <= 0.71 -4 +3
 series.run_size <= 49 +0 -4
run.first_copy <= -1
 run.mass_before <= 0.56
  run.mass_before <= 0.001 -4
   group.linked <= 0.72 +2
    branch.size_share <= 0.3 +2 -3
  branch.runs <= 51
   run.from_title <= 130
    slot.from_title <= 5 +1 -4
    +3
   run.from_title <= 77
    parent.linked <= 0.13 +4 -1
    slot.mass_share <= 0.49 +1 -3
 branch.size_share <= 0.85
  series.run_size <= 9.7 +2 -5
  +1
page.title_match <= 1
 branch.first_wording <= -18 -1
  fork.size_share <= 0.6 +0 +4
 run.guess <= 0.98
  page.best_guess <= 0.96
   series.runs <= 220
    fork.size_share <= 0.6
     page.confidence <= 0.65 +2 -1
     slot.density <= 0.63
      branch.run_size <= 87
       branch.first_wording <= -6 -3 +2
       +3
      -2
    +3
   template.unit_size <= 460 -3 +0
  branch.first_wording <= 0 +0 +4
type.documentation <= 0.009
 group.mean <= 0.85
  page.mean <= 0.24 +1
   page.main_mean <= 0.85
    branch.mass_share <= 0.91 -2
     type.collection <= 0.003 +2 -2
    -5
  run.size <= 160
   slot.linked <= 0 +1 -4
   run.junk_from_title <= 0.1 +4 +0
 type.discussion <= 0.015
  fork.run_size <= 110 +5 +0
  place.below_title <= 0 -3
   page.main_mean <= 0.59 +3 -2
run.previous <= 0.17
 fork.run_size <= 50 +0 -3
 slot.size_share <= 0.66
  slot.size_share <= 0.32
   type.service <= 0.15 +0
    fork.run_size <= 110 +3 -2
   fork.run_size <= 50
    run.markup_above_mean <= 33 +4 -3
    group.mass_share <= 0.62
     slot.per_unit <= 1 -7 +0
     run.wording <= 15 -4
      branch.size_share <= 0.92 +4 -3
  series.mass_share <= 0.97 -2 +4
run.first_copy <= -1
 slot.density <= 0.97
  template.mass_from_title <= 0.41
   group.runs <= 260
    parent.linked <= 0.015
     run.size <= 160 +2
      series.mass_share <= 0.97 -4 +1
     group.runs <= 2
      group.mean <= 0.69 +2 -3
      +3
    -5
   -2
  group.first_wording <= -17 -3
   parent.runs <= 18 +1 -1
 group.runs <= 2 -1
  group.mass_share <= 0.62 -5 +1
slot.has_lead <= 0
 page.has_lead <= 0
  run.previous <= 0.17
   template.mass_from_title <= 0 -3 +1
   branch.run_size <= 63
    page.mass <= 11000 +0 -4
    fork.runs <= 120
     page.size <= 3400 +3 +0
     page.mass <= 48000
      page.title_match <= 3 +0 +5
      -3
  type.service <= 0.002
   slot.mean <= 0.94
    fork.mass_share <= 0.99 -1 -5
    +2
   +0
 +3
series.run_size <= 9.7 +4
 type.documentation <= 0.041
  run.mass_from_title <= 0.4
   run.junk_from_title <= 0.016 -2
    run.size <= 100
     type.discussion <= 0.081 +1 -2
     parent.linked <= 0.015 -1 +3
   run.previous <= 0.29
    template.mass_from_title <= 0 -5
     series.mass_share <= 0.68 -3
      run.guess <= 0.71 +3 -2
    run.markup_above_mean <= 4.5 +1 -1
  run.junk_from_title <= 0.15 +0 +4
fork.run_size <= 110
 parent.first_wording <= -3
  type.documentation <= 0.003
   group.size_share <= 0.34
    branch.mean <= 0.68
     slot.from_title <= 11 +1 -2
     +2
    -5
   +1
  +2
 parent.size_share <= 0.28
  slot.repeated <= 0
   slot.mass_share <= 0.49 -2 +2
   -7
  run.markup_below_best <= -19 -2
   page.mass <= 48000
    run.linked <= 0.097
     run.size <= 1400 +3 -3
     -2
    -3
run.first_copy <= -1
 page.main_mean <= 0.81
  parent.first_wording <= -3
   slot.on_topic <= 0
    slot.density <= 0.63 +1
     parent.run_size <= 90
      place.series_length <= 3
       parent.run_size <= 25 -4 +0
       +2
      -4
    series.first_wording <= -14 +3
     slot.density <= 0.9 -3 +2
   +2
  run.mass_from_title <= 0.77
   run.markup_below_best <= -19 -2 +1
   -3
 place.below_title <= 2 -5 +0
run.first_copy <= -1
 type.article <= 0.1
  branch.runs <= 110
   branch.mean <= 0.83
    template.mass_from_title <= 0 +0 +4
    -2
   branch.mean <= 0.24 +3 -2
  slot.per_unit <= 1
   series.mass_share <= 0.97
    slot.size_share <= 0.32 -2 -7
    slot.mean <= 0.94
     slot.size_share <= 0.66 -1 +3
     page.mass <= 48000 +4 -3
   page.title_match <= 3 -4 +4
 -2
run.tag <= 2
 fork.run_size <= 50
  type.product <= 0.01
   run.markup_below_best <= -24 +4 +1
   +0
  run.mass_before <= 0.3
   run.guess <= 0.93 +0 +3
   run.tag <= 0 +0
    fork.first_wording <= -5
     fork.first_wording <= -14
      run.previous <= 0.87 -4 +1
      fork.size_share <= 0.73 -2 +3
     -5
 run.previous <= 0.44 -1
  parent.mass_share <= 0.022 -2 +4
place.title_below_fork <= 0
 parent.size_share <= 0.84
  page.confidence <= 0.82
   parent.runs <= 71 +2 -2
   series.mean <= 0.72 +0 -5
  run.mass_before <= 0.062 +0 +5
 parent.run_size <= 490
  parent.size_share <= 0.94
   branch.runs <= 13
    type.discussion <= 0.015
     page.main_mean <= 0.76 +1 -2
     fork.linked <= 0.057 +1 -5
    +0
   place.series_length <= 3 -3 +2
  -5
run.first_copy <= -1
 slot.runs <= 5
  run.tag <= 1
   place.series_length <= 3
    group.linked <= 0.009
     type.service <= 0.023
      group.mean <= 0.85 -3 +1
      +2
     -3
    +2
   run.junk_from_title <= 0.016 -2
    group.linked <= 0.72 +2 -2
  run.from_title <= 52 +2
   page.has_lead <= 0
    series.size_share <= 0.48 -1 +2
    page.mass <= 16000 +0 -5
 -2
run.guess <= 0.71
 page.main_mean <= 0.81
  fork.first_wording <= -14
   group.run_size <= 21 -2
    series.first_wording <= -25 +2 +0
   fork.first_wording <= -1
    type.discussion <= 0.081 +4 +0
    +0
  series.mean <= 0.78 -3 +1
 page.main_mean <= 0.69 -3
  run.wording <= 7 -3
   branch.mass_share <= 0.79 -1
    fork.first_wording <= -5 +3
     page.mass <= 11000 +2 -4
slot.has_lead <= 0
 type.article <= 0.99
  group.runs <= 65
   type.discussion <= 0.015
    place.below_title <= 3 +1
     slot.mean <= 0.47 +1 -3
    branch.mass_share <= 0.96
     parent.runs <= 46
      slot.on_topic <= 0 -2 +1
      -5
     +2
   -3
  slot.mean <= 0.94
   group.runs <= 65
    series.first_wording <= -8 -4 +1
    +2
   +3
 fork.mean <= 0.74 +4 -1
page.prices <= 100
 series.run_size <= 9.7 +4
  run.first_copy <= -1
   parent.mass_share <= 0.022 -1
    fork.linked <= 0.26
     fork.run_size <= 110
      series.run_size <= 31 -2 +2
      +0
     place.below_title <= 1
      type.discussion <= 0.001 +1 -3
      +1
   template.likeness <= 0.88
    series.mean <= 0.84 -4 +2
    parent.mass_share <= 0.15 +2 -3
 parent.mean <= 0.68 +0 -5
run.guess <= 0.71
 page.main_mean <= 0.88
  run.tag <= 15
   run.tag <= 1
    parent.runs <= 18 +1
     branch.mean <= 0.38 +0 -2
    parent.linked <= 0.6 +3 -1
   -3
  place.series_length <= 6 -3 +1
 slot.mass_share <= 0.71
  parent.mean <= 0.98 -2 +3
  type.collection <= 0.001
   slot.linked <= 0.086 +3 -1
   template.likeness <= 0.58 +1 -4
type.product <= 0.06
 series.runs <= 220
  run.tag <= 2
   page.mass <= 1100
    branch.mass_share <= 0.47 -1 +3
    series.first_wording <= -21 -2 +0
   run.tag <= 10
    run.junk_from_title <= 0.016 -2 +4
    -1
  branch.first_wording <= -18
   series.first_wording <= -8 +1 -4
   +3
 series.mass_share <= 0.21 +1
  series.first_wording <= -25
   parent.run_size <= 44 +3 -1
   -4
type.documentation <= 0.009
 run.first_copy <= -1
  slot.runs <= 5 -1
   fork.mean <= 0.67 -1
    fork.run_size <= 130 +4 +0
  -2
 type.listing <= 0.018
  page.size <= 26000
   fork.first_wording <= -14
    fork.run_size <= 110 +2 -2
    +4
   -1
  group.mean <= 0.69 +1
   page.best_guess <= 0.92 +2
    branch.size_share <= 0.92
     fork.mean <= 0.67 +1 -6
     +2
series.run_size <= 9.7 +3
 group.linked <= 0.23
  branch.run_size <= 27 -2
   slot.size_share <= 0.089
    page.main_mean <= 0.76 +2 +0
    place.below_title <= 3
     group.runs <= 260 +0 -4
     group.runs <= 14 -3 +2
  page.mean <= 0.43
   fork.first_wording <= -1
    series.run_size <= 31 +3
     fork.first_wording <= -14 -2 +2
    -2
   type.documentation <= 0.041 -4 +1
type.product <= 0.06
 series.linked <= 0.06
  group.first_wording <= -6
   branch.mean <= 0.38 -2 +5
   run.size <= 460
    fork.mean <= 0.58 -2 +2
    -3
  fork.mean <= 0.33
   type.discussion <= 0.015
    run.junk_from_title <= 0.016 -1 +4
    -1
   run.mass_before <= 0.91
    slot.mean <= 0.94 -1
     run.from_title <= 77 +3 -2
    -3
 run.from_title <= 36 +0 -3
page.mass <= 48000
 parent.linked <= 0.6
  branch.mass_share <= 0.91
   slot.has_lead <= 0
    page.has_lead <= 0
     place.title_below_fork <= 0 +2
      type.service <= 0.15 -1
       run.size <= 460 +2 -3
     -2
    +3
   slot.runs <= 2 -1 +2
  template.likeness <= 0.88 -3
   slot.runs <= 48
    page.mass <= 4200
     template.mass_from_title <= 0.41 +4 -1
     -3
    -3
 -3
run.guess <= 0.71
 run.tag <= 15
  run.tag <= 1
   group.mass_share <= 0.62
    run.size <= 59
     page.mean <= 0.24
      slot.per_unit <= 0.62 -1 +3
      -1
     parent.linked <= 0.015 -1 +3
    -3
   parent.linked <= 0.6 +2 -1
  -3
 group.linked <= 0.23
  slot.size_share <= 0.66
   run.next <= 0.93 -1 +2
   group.mean <= 0.93 +3 -1
  -3
page.prices <= 100
 page.mass <= 48000
  run.next <= 0.17
   fork.first_wording <= -14 -2 +0
   run.markup_below_best <= -5
    fork.runs <= 36 -1
     series.linked <= 0.61 +2
      page.mass <= 4200 +1 -4
    page.mass <= 1100 +2
     group.linked <= 0.027
      parent.mass_share <= 0.95
       page.mean <= 0.59 +1 -4
       +3
      -3
  -3
 run.markup_below_best <= -34 +2 -4
fork.first_wording <= -5
 fork.first_wording <= -14
  branch.first_wording <= 23
   parent.size_share <= 0.28
    branch.mass_share <= 0.47 -1
     branch.first_wording <= -14
      type.collection <= 0.003 +2 -3
      +3
    parent.mass_share <= 0.95
     page.size <= 3400 +1 -4
     parent.mean <= 0.68 -2 +2
   +2
  +1
 parent.first_wording <= -3
  parent.first_wording <= -20 +1
   type.service <= 0.15 -4 +1
  +0
page.title_match <= 1 +1
 page.best_guess <= 0.97
  place.title_below_fork <= 2
   series.runs <= 50
    type.article <= 0.1
     page.best_guess <= 0.95 +2 -2
     run.mass_before <= 0.3 +0
      type.product <= 0.01 -3 +0
    group.size_share <= 0.017 -1 +2
   -2
  fork.first_wording <= -9
   branch.run_size <= 87 -2 +2
   type.collection <= 0.011
    branch.run_size <= 140 +1 -2
    -6
fork.run_size <= 110
 branch.linked <= 0.083
  branch.linked <= 0.036
   fork.linked <= 0.17 +1
    type.article <= 0.1 -4 +1
   +3
  +0
 series.size_share <= 0.82
  fork.linked <= 0.019 -6
   branch.linked <= 0.083 +1 -4
  slot.runs <= 1 -2
   type.discussion <= 0.001
    run.wording <= 15
     run.tag <= 2 -4 +1
     +1
    type.service <= 0.15 +3 -2
run.first_copy <= -1
 parent.run_size <= 490
  run.previous <= 0.085
   series.size_share <= 0.48 -3 +0
   slot.mean <= 0.91
    slot.from_title <= 65 +0
     branch.run_size <= 44 -1 +3
    run.from_title <= 77
     run.markup_below_best <= -5 +2
      branch.mean <= 0.77 +2
       branch.mean <= 0.91 -5 +0
     -3
  -3
 place.below_title <= 2
  group.mass_share <= 0.62 -4 +1
  +0
page.mean <= 0.24
 slot.on_topic <= 0.5
  fork.first_wording <= -1
   parent.size_share <= 0.28
    run.next <= 0.076 -1 +3
    -2
   parent.first_wording <= -3 -4 +1
  +3
 parent.size_share <= 0.84
  page.mean <= 0.74 +0
   group.mass_share <= 0.15 +0 -5
  group.mass_share <= 0.62 +3
   parent.size_share <= 0.94 +1
    slot.size_share <= 0.66 -3
     branch.first_wording <= 23 +3 -2
type.product <= 0.06
 series.runs <= 220
  type.article <= 0.99
   series.runs <= 150
    slot.mass_share <= 0.24 +0
     parent.first_wording <= 2 +3
      template.likeness <= 0.58 +2 -3
    -2
   run.wording <= 25
    series.runs <= 69 -3 +0
    +2
  page.prices <= 21 +3
   branch.run_size <= 140
    branch.run_size <= 44 -1 +4
    -3
 slot.mass_share <= 0.046 +1 -2
run.guess <= 0.71
 type.documentation <= 0.003
  parent.first_wording <= -3 -1
   place.series_length <= 1 -2 +3
  +1
 place.series_length <= 6
  run.guess <= 0.98
   type.documentation <= 0.009
    parent.first_wording <= -25 +2
     template.mass_from_title <= 0.09 -2 +1
    +1
   fork.linked <= 0.26
    page.prices <= 0 +4 +0
    -2
  type.documentation <= 0.003
   fork.mean <= 0.67 -2 +2
   -4
run.mass_from_title <= 0.27
 run.wording <= 15
  branch.mass_share <= 0.79 +1
   branch.runs <= 180 -3 +1
  +2
 fork.run_size <= 50 +1
  branch.mass_share <= 0.79
   page.title_match <= 1 +1 -2
   branch.runs <= 35
    branch.runs <= 6 +3 -3
    branch.runs <= 110
     series.linked <= 0.61
      parent.size_share <= 0.73 +4 +0
      -3
     page.has_lead <= 0 +1 -3
series.run_size <= 9.7 +3
 run.first_copy <= -1
  slot.on_topic <= 0.2
   run.size <= 240
    type.discussion <= 0.081
     type.article <= 0.7
      branch.runs <= 110 +2
       branch.size_share <= 0.65 -3 +1
      branch.runs <= 51 -2 +2
     -2
    parent.first_wording <= 13
     run.mass_from_title <= 0.27 +0 -3
     +2
   page.mean <= 0.67
    series.run_size <= 150 +1 +3
    -1
  -2
run.tag <= 15
 run.tag <= 2
  run.mass_from_title <= 0.27
   run.wording <= 15
    branch.size_share <= 0.65
     page.confidence <= 0.52 +2 +0
     -2
    type.listing <= 0.018 +3 +0
   run.tag <= 0
    slot.mass_share <= 0.24
     group.first_wording <= -12 -2 +1
     +3
    -1
  slot.on_topic <= 0.8
   parent.mean <= 0.38 -1
    run.tag <= 10 +3 +0
   -2
 -3
run.tag <= 15
 series.runs <= 480
  parent.mean <= 0.98
   run.mass_before <= 0.001 -2
    parent.size_share <= 0.84
     fork.mean <= 0.8
      type.documentation <= 0.009
       run.junk_from_title <= 0.22 +1 -1
       type.discussion <= 0.015 +3 -1
      series.linked <= 0 +2 -2
     place.title_below_fork <= 0
      run.mass_before <= 0.062 +0 +4
      type.discussion <= 0.015 +1 -2
   +3
  +2
 -3
run.guess <= 0.71 +0
 run.previous <= 0.87
  slot.from_title <= 65
   group.mass_share <= 0.62
    parent.first_wording <= -8
     fork.run_size <= 66
      type.discussion <= 0.001 -2
       slot.from_title <= 3 -2 +3
      -2
     branch.size_share <= 0.92 -3 +1
    group.linked <= 0.092
     run.size <= 1400 +2 -2
     -2
   run.markup_below_best <= -10 +2 -2
  fork.run_size <= 160 +2 -1
"""

# Whether a series of boxes are the bodies of posts; bodies.py.
POST_TREES = """
series.conversation <= 0.099
 series.mean <= 0.58 -89
  series.runs <= 12
   series.median_size <= 190 -82 -66
   -85
 series.is_copy <= 0
  series.like_endings <= 0.33 -32 -59
  series.mean <= 0.47 -83 -65
series.prose_share <= 0.023 -10
 series.linked <= 0.074
  series.is_paragraph <= 0
   series.like_openings <= 0.57
    series.mass_share <= 0.056 +1
     series.ends_in_repeat <= 0.5 +24 +6
    +6
   +1
  series.runs <= 12 +1 -9
series.last_score <= 0.46
 series.mean <= 0.35
  series.share_of_look <= 0.18 +1 -9
  series.median_size <= 5000 +2 -8
 series.name_above <= 0.5
  series.median_size <= 330 -4 +8
  series.prose_share_within <= 0.26 -6 +17
series.median_size <= 60 -10
 series.name_below <= 0.75
  series.named_comment <= 0
   series.median_size <= 5000 -1 -9
   +18
  series.prose_beside <= 0.33
   series.name_above <= 0.25 -1
    series.is_copy <= 0 +15 +6
   -4
series.linked <= 0.12
 series.date_beside <= 0
  series.discussion <= 0.85
   series.ends_in_repeat <= 0.5 +5 -3
   -4
  series.ends_in_repeat <= 0.5
   series.date_inside <= 0.29 +11 +4
   +2
 series.linked <= 0.19 -3 -9
series.conversation <= 0.099
 series.mean <= 0.47
  series.median_size <= 110 -10
   series.date_above <= 0 -9 -1
  series.runs <= 63
   series.date_above <= 0.67 +0 +7
   -10
 series.like_openings <= 0.57 +12 +2
series.prose_share <= 0.023 -9
 series.linked <= 0.12
  series.prose_just_below <= 0.29
   series.linked <= 0.033 +7
    series.per_date <= 0.17 -4 +4
   series.prose_share <= 0.53 -4 +4
  series.from_title <= 0 -8 -1
series.conversation <= 0.099
 series.linked <= 0.19
  series.share_of_look <= 0.18
   series.date_above <= 0.67 +0 +10
   series.linked <= 0 -5
    series.per_date <= 0.1 -4 +0
  -8
 series.is_copy <= 0 +9 +1
series.mass_share <= 0.02 -8
 series.date_above <= 0.67
  series.per_date <= 0.17 -7
   series.prose_just_below <= 0 +2 -5
  series.runs <= 63
   series.mass_share <= 0.58
    series.per_date <= 0.1 +7 -1
    +7
   -8
series.linked <= 0.19
 series.conversation <= 0.099
  series.prose_just_below <= 0
   series.discussion <= 0.98
    series.linked <= 0.033 +4 +0
    -1
   -4
  series.date_inside <= 0.29
   series.prose_just_below <= 0.88 +7 -3
   -1
 -7
series.mass_share <= 0.02 -7
 series.name_below <= 0.43
  series.discussion <= 0.44 +3 -2
  series.mean <= 0.58
   series.discussion <= 0.99 +3 -3
   series.date_inside <= 0.29
    series.prose_just_below <= 0.88 +7 -2
    +1
series.date_beside <= 0.4
 series.prose_beside <= 0.33
  series.last_score <= 0.28
   series.name_below <= 0 -8 -2
   series.is_copy <= 0.4 +5 -5
  -5
 series.prose_beside <= 0
  series.is_copy <= 0 +9 +1
  +0
series.prose_share <= 0.023 -8
 series.from_title <= 0
  series.count <= 4 -6 +0
  series.prose_share_within <= 0.89
   series.prose_just_below <= 0 +2 -3
   series.mass_share <= 0.02 -6
    series.linked <= 0.033 +5 +2
series.prose_share_within <= 0.001 -9
 series.median_size <= 5000
  series.median_size <= 190
   series.prose_just_below <= 0
    series.linked <= 0.12 +1 -4
    -5
   series.linked <= 0.19 +3 -3
  series.linked <= 0.033 +3 -8
series.named_comment <= 0
 series.date_beside <= 0
  series.date_above <= 0.67
   series.per_date <= 0.95 -7 -1
   -1
  series.last_score <= 0.28 -1
   series.date_above <= 0.67 +0
    series.opens_with_name <= 0 +5 -1
 +12
series.prose_share <= 0.001 -9
 series.date_beside <= 0
  series.discussion <= 0.85 +2
   series.name_below <= 0.43 -6 -1
  series.like_endings <= 0
   series.name_below <= 0.75
    series.discussion <= 0.94 +4 -1
    +6
   +1
series.prose_share <= 0.001 -9
 series.date_beside <= 0
  series.discussion <= 0.44 +2
   series.conversation <= 0.099 -4
    series.per_date <= 0.41 -3 +4
  series.linked <= 0.033 +3
   series.linked <= 0.32 +0 -5
series.prose_share_within <= 0.001 -9
 series.prose_beside <= 0.33
  series.date_inside <= 0.29
   series.date_above <= 0.67
    series.name_below <= 0.14 -5 +2
    series.is_copy <= 0 +8 +0
   -2
  series.date_inside <= 0.29 -4 +1
series.prose_share <= 0.001 -9
 series.runs <= 63
  series.runs <= 1
   series.name_below <= 0.75
    series.prose_share <= 0.53 -5 +0
    +1
   series.like_openings <= 0
    series.is_paragraph <= 0 +7 -2
    +1
  -8
series.prose_share <= 0.001 -9
 series.prose_beside <= 0.33
  series.date_inside <= 0.29
   series.last_score <= 0.1 -3
    series.from_title <= 0 -1 +5
   -2
  series.date_inside <= 0.29
   series.date_above <= 0.14 -1 -5
   +1
series.named_comment <= 0
 series.mass_share <= 0.008 -7
  series.runs <= 63
   series.prose_share_within <= 0.26 -4
    series.prose_beside <= 0.022
     series.like_openings <= 0.57
      series.prose_share_within <= 0.89 +0 +6
      -1
     +0
   -8
 +10
series.mean <= 0.12
 series.named_comment <= 0 -7 +7
 series.prose_share_within <= 0.001 -8
  series.named_comment <= 0
   series.prose_share_within <= 0.89 -1
    series.count <= 12
     series.mean <= 0.8 -1 +2
     +2
   +7
series.median_size <= 60 -6
 series.share_of_look <= 0.18
  series.from_title <= 10 -2 +5
  series.mean <= 0.12 -5
   series.mean <= 0.8
    series.median_size <= 5000 +0 -6
    series.prose_from_title <= 580 +2 -5
series.runs <= 63
 series.prose_share <= 0.001 -8
  series.runs <= 1
   series.is_copy <= 0
    series.date_above <= 0.67 -3 +2
    -5
   series.share_of_look <= 0.18 +4
    series.count <= 12 +0 +2
 -7
series.mean <= 0.12
 series.name_below <= 0.14 -8
  series.linked <= 0.12 +2 -6
 series.name_below <= 0.43 +0
  series.per_date <= 0.41 +0
   series.is_copy <= 0
    series.like_openings <= 0.2 +5 +0
    +0
series.prose_share <= 0.001 -8
 series.share_of_look <= 0.18
  series.per_date <= 0.036 +5
   series.is_paragraph <= 0
    series.prose_share <= 0.17 +4 -2
    -4
  series.prose_share <= 0.07 -3
   series.per_date <= 0.17 -2 +1
series.named_comment <= 0
 series.mean <= 0.12 -6
  series.prose_beside <= 0.022
   series.mean <= 0.8
    series.prose_from_title <= 580
     series.mean <= 0.35 -6 +0
     +3
    +4
   series.per_date <= 0.26 -2 +0
 +7
series.median_size <= 60 -4
 series.named_comment <= 0
  series.discussion <= 0.85
   series.like_openings <= 0.2 +4
    series.conversation <= 0
     series.prose_from_title <= 0 -1 +3
     -4
   series.mean <= 0.12 -5 +0
  +6
series.prose_share <= 0.001 -7
 series.opens_with_name <= 0
  series.date_above <= 0.33
   series.median_size <= 330 -4
    series.mean <= 0.8
     series.date_above <= 0 -3 +2
     +3
   series.name_above <= 0 +2 +0
  +1
series.median_size <= 60 -4
 series.date_beside <= 0
  series.mean <= 0.12 -5 +0
  series.date_inside <= 0
   series.like_endings <= 0.33 +3 -2
   series.conversation <= 0
    series.like_endings <= 0.71 +0 +2
    -3
series.prose_beside <= 0.022
 series.date_inside <= 0.29
  series.is_copy <= 0
   series.from_title <= 0 -2 +5
   series.prose_share_within <= 0.89 -5 +2
  -1
 series.per_date <= 0.17
  series.is_copy <= 0.4 -3 +2
  +0
series.runs <= 63
 series.runs <= 1
  series.dash_below <= 0.67
   series.discussion <= 0.44
    series.share_of_look <= 0.76 +6 -2
    -3
   +7
  series.discussion <= 0.99
   series.runs <= 6 +2 +0
   +0
 -7
series.prose_share <= 0.001 -7
 series.from_title <= 0 -2
  series.prose_beside <= 0.33
   series.last_score <= 0.1 -1 +2
   series.date_above <= 0.67
    series.linked <= 0.003 -2 +1
    series.is_copy <= 0.4 -5 +0
series.mean <= 0.12
 series.from_title <= 10 -7
  series.from_title <= 67 +2 -6
 series.is_quoted <= 0
  series.prose_beside <= 0.022
   series.like_endings <= 0
    series.date_inside <= 0.29 +4 -1
    -1
   +0
  -3
series.named_comment <= 0
 series.median_size <= 190
  series.prose_just_below <= 0.88
   series.share_of_look <= 0.49 +1 -2
   -6
  series.share_of_look <= 0.18 +2
   series.count <= 12 -1 +1
 series.like_endings <= 0 +8 -2
series.prose_share <= 0.001 -6
 series.from_title <= 0
  series.like_openings <= 0 -6
   series.median_size <= 27000 -1 +7
  series.dash_below <= 0.67
   series.median_size <= 520 +0
    series.is_copy <= 0 +0 +2
   +6
series.runs <= 63
 series.runs <= 1
  series.is_copy <= 0 -1 -4
  series.like_openings <= 0
   series.prose_from_title <= 6 +6
    series.per_date <= 0.1 -4 +3
   series.linked <= 0.32 +0 -4
 -6
series.discussion <= 0.98
 series.date_above <= 0.67
  series.date_inside <= 0.29
   series.share_of_look <= 0.49
    series.name_above <= 0.5 -2 +4
    -3
   +1
  series.date_inside <= 0
   series.prose_share <= 0.023 -3 +4
   +0
 -1
series.prose_share <= 0.001 -6
 series.named_comment <= 0
  series.opens_with_name <= 0
   series.median_size <= 27000
    series.count <= 12 -1
     series.is_copy <= 0 +2 -1
    +5
   series.prose_from_title <= 1300 +0 +3
  +4
series.runs <= 63
 series.median_size <= 27000
  series.runs <= 1
   series.mass_share <= 0.15
    series.share_of_look <= 0.76
     series.discussion <= 0.94 +4 -3
     -6
    +1
   series.runs <= 6 +1 +0
  +9
 -6
series.discussion <= 0.85
 series.prose_beside <= 0.022
  series.like_openings <= 0.2
   series.share_of_look <= 0.76 +9 +2
   series.median_size <= 5000
    series.prose_share <= 0.17 +4
     series.prose_beside <= 0 -5 +1
    +7
  +0
 +0
series.prose_share_within <= 0.001 -5
 series.dash_below <= 0.67
  series.per_date <= 10
   series.per_date <= 0.036
    series.share_of_look <= 0.18 +3 +0
    series.prose_just_below <= 0.88 +0
     series.is_copy <= 0.4 -4 +2
   +3
  +6
"""

# Whether the units of a list are the page's records; records.py.
RECORD_TREES = """
list.mass_share <= 0.12
 list.unit_mass <= 4.5 -61
  list.links_before <= 0.64
   list.mass_share <= 0.058 -52 -38
   -57
 list.inner_repeats <= 1.9
  list.from_title <= 99
   list.links_before <= 0.73
    list.likeness <= 0.44 -47 -22
    -45
   -51
  -57
list.parents <= 0.14
 list.links_share <= 0.036 -7
  list.size_spread <= 6.5 +23 +4
 list.unit_headings <= 0 -10
  list.prices_before <= 0.51
   list.size_spread <= 2.7
    list.mass_share <= 0.058 -1 +19
    list.count <= 8 -9 +8
   -9
list.parents <= 0.14
 list.unit_runs <= 1 -4
  list.linked <= 0.038 -3 +16
 list.unit_runs <= 1 -10
  list.collection <= 0.32
   list.unit_runs <= 6.8
    list.mean <= 0.063 -6
     list.repeats_before <= 0.95 +13 -4
    -6
   -7
list.repeats_share <= 0.21
 list.collection <= 0.32
  list.mass_share <= 0.009 -8
   list.prices_before <= 0.98
    list.unit_links <= 0.5 -4 +9
    -8
  -10
 list.parents <= 0.14 +12
  list.unit_links <= 5
   list.links_before <= 0.64 +7 -6
   -6
list.links_share <= 0.036
 list.unit_prices <= 0.67 -8 +2
 list.inner_repeats <= 1.9
  list.mean <= 0.14 -4
   list.unit_prices <= 0.67
    list.links_share <= 0.15
     list.repeats_share <= 0.027 -2 +6
     list.size_spread <= 6.5 +12 +2
    +16
  -8
list.links_share <= 0.036
 list.size_share <= 0.42 -7 +5
 list.count_share <= 0.33
  list.size_spread <= 2.7
   list.prices_before <= 0.98
    list.unit_size <= 56 -7 +8
    -6
   -8
  list.unit_size <= 18 -4
   list.likeness <= 0.44 -3 +10
list.image_share <= 0
 list.mean <= 0.51 -9
  list.repeats_before <= 0.77
   list.headings_before <= 0.95
    list.linked <= 0.79
     list.from_title <= 5 -1 -7
     +3
    +5
   -9
 list.likeness <= 0.44 -5
  list.mean <= 0.063 -2 +10
list.images <= 0
 list.links_share <= 0.075 -8
  list.unit_mass <= 4.5 -9
   list.repeats_share <= 0.071
    list.unit_links <= 2.3 +6 -2
    -3
 list.unit_links <= 5
  list.unit_mass <= 4.5 -3
   list.prices_before <= 0.98 +10 -3
  -3
list.unit_runs <= 1
 list.linked <= 0.79
  list.rank <= 0 +3 -9
  list.collection <= 0.018 +9 -5
 list.inner_repeats <= 1.1
  list.unit_mass <= 9.9 -2
   list.linked <= 0.038 -2 +10
  list.inner_repeats <= 1.9 -1 -7
list.unit_mass <= 4.5
 list.parents <= 0.071 +4 -9
 list.count_share <= 0.33
  list.listing <= 0.15 -5
   list.size_spread <= 3.9
    list.size_before <= 0.57 +8 -3
    -4
  list.parents <= 0.071 +8
   list.size_spread <= 2.7 +5 +0
list.image_share <= 0.1
 list.markup_weight <= -22 -8
  list.unit_runs <= 1
   list.linked <= 0.79 -9 -1
   list.inner_repeats <= 1.1 +3 -3
 list.inner_repeats <= 1.9
  list.inner_repeats <= 1.1
   list.size_spread <= 3.9 +10 +2
   +2
  -5
list.mass_share <= 0.009
 list.collection <= 0.32 -3 -10
 list.linked <= 0.2
  list.mass_share <= 0.66 -6 +5
  list.unit_mass <= 220
   list.density <= 0.96
    list.rank <= 12
     list.count <= 19 +4 -3
     +11
    +6
   -4
list.prices_before <= 0
 list.unit_mass <= 4.5
  list.headings_share <= 0 -7 +4
  list.size_spread <= 3.9
   list.count_share <= 0.072 -2 +7
   list.count_share <= 0.23 -5 +2
 list.headings_share <= 0.017 -6
  list.count <= 8 -5 +6
list.image_share <= 0
 list.count_share <= 0.33 -6 -1
 list.unit_runs <= 6.8
  list.markup_weight <= -7
   list.headings_share <= 0.017
    list.image_share <= 0.49 -6 +3
    +6
   list.unit_size <= 32 -1 +8
  list.unit_size <= 140 +7 -3
list.prices_before <= 0.98
 list.parents <= 0.2
  list.likeness <= 0.78
   list.size_before <= 0.57 -4 +6
   list.count_share <= 0.53
    list.prices_before <= 0 +4
     list.prices_before <= 0.062 -8 +4
    +8
  list.mass_share <= 0.009 -7 +0
 -7
list.images <= 0
 list.unit_runs <= 1
  list.unit_runs <= 0.059 +6 -6
  list.mean <= 0.75 -3 +4
 list.from_title <= 1 -2
  list.images <= 1
   list.from_title <= 42 +9 +2
   list.unit_size <= 140 +5 -2
list.image_share <= 0.1
 list.size_share <= 0.42
  list.is_furniture <= 0
   list.headings_before <= 0.55
    list.size_share <= 0.069
     list.mass_before <= 0.26 -1 +7
     -3
    -5
   -6
  +2
 list.inner_repeats <= 1.1 +5
  list.images <= 1.7 +7 -5
list.unit_size <= 32
 list.unit_runs <= 0.059 +6
  list.parents <= 0.071 +3
   list.links_before <= 0 +6 -8
 list.prices_before <= 0.98
  list.unit_headings <= 0.025
   list.prices_before <= 0 +1 -3
   list.unit_headings <= 1 +6 -2
  -5
list.unit_mass <= 2 -6
 list.prices_before <= 0.98
  list.unit_links <= 5
   list.images <= 0 +0
    list.unit_size <= 56
     list.parents <= 0.071 +5 -3
     list.repeats_share <= 0.65 +6 +1
   list.parents <= 0.071 +2 -5
  -4
list.collection <= 0.79
 list.unit_size <= 18
  list.links_share <= 0.15 -6 +1
  list.unit_size <= 240 +3
   list.collection <= 0.55 -2 +6
 list.unit_prices <= 0.67 -7
  list.from_title <= 12
   list.unit_repeats <= 1.2 +4 -7
   +7
list.linked <= 0.038
 list.rank <= 1 +1 -6
 list.rank <= 12
  list.mean <= 0.4
   list.unit_headings <= 0.025 -5 +1
   list.links_before <= 0.85
    list.image_share <= 0 +0
     list.unit_headings <= 1 +6 -3
    -3
  +6
list.is_named <= 0
 list.count_share <= 0.072 -5
  list.linked <= 0.2
   list.size_share <= 0.23
    list.repeats_before <= 0 +2 -8
    list.linked <= 0 +6 -1
   list.likeness <= 0.78
    list.from_title <= 99 -5 +3
    +3
 +4
list.prices_before <= 0
 list.unit_links <= 2.3 +2
  list.unit_runs <= 2.3 -8
   list.count <= 4 -4 +2
 list.listing <= 0.15
  list.mass_share <= 0.66 -6 +3
  list.repeats_share <= 0.027 -5
   list.unit_links <= 0.5 -3 +7
list.markup_weight <= -7
 list.headings_share <= 0.017
  list.rank <= 1
   list.headings_before <= 0.33 -3 +6
   -6
  list.size_before <= 0.19 -2 +5
 list.markup_weight <= 13
  list.size_before <= 0.57
   list.rank <= 4 +1 +8
   -3
  -2
list.is_named <= 0
 list.rank <= 12
  list.unit_runs <= 1
   list.count_share <= 0.53 -6 +0
   list.listing <= 0.15 -2
    list.size_spread <= 3.9 +4 -2
  list.collection <= 0.32 +6 -3
 list.images <= 0 -4 +5
list.inner_repeats <= 1.9
 list.unit_headings <= 0.025
  list.size_before <= 0.11
   list.unit_runs <= 2
    list.repeats_before <= 0.37 -9 +2
    +2
   list.size_before <= 0.19 +6 -2
  list.prices_before <= 0.98
   list.from_title <= 1 +0 +5
   -4
 -4
list.unit_size <= 18 -4
 list.rank <= 12
  list.unit_prices <= 0.67
   list.rank <= 0
    list.parents <= 0.2 +4 -3
    -1
   list.density <= 0.96 -5
    list.rank <= 5 +6 -4
  list.density <= 0.78 +9 -2
list.unit_mass <= 2
 list.parents <= 0.071 +1 -6
 list.size_share <= 0.42
  list.listing <= 0.56
   list.count_share <= 0.53
    list.unit_mass <= 22 -6 -1
    +2
   list.size_share <= 0.022
    list.unit_size <= 32 -3 +10
    +0
  +2
list.unit_mass <= 2 -4
 list.likeness <= 0.78
  list.links_before <= 0.73 -3 +4
  list.size_before <= 0.57
   list.markup_weight <= 13
    list.size_before <= 0.11
     list.parents <= 0.25 +4 -5
     list.parents <= 0.14 +1 +6
    -2
   -2
list.unit_size <= 18
 list.count <= 19 -7 +1
 list.rank <= 12
  list.headings_before <= 0.95
   list.headings_share <= 0.017 -2
    list.count <= 6 -2 +3
   list.rank <= 2 +6 -3
  list.count <= 4 -3 +6
list.unit_links <= 2.3
 list.linked <= 0.2
  list.size_share <= 0.23 -4 +2
  list.prices_before <= 0 +4
   list.rank <= 9
    list.headings_before <= 0.55 -5 +2
    +4
 list.rank <= 0
  list.images <= 1.7 +6 -3
  -4
list.is_named <= 0
 list.mean <= 0.75
  list.unit_repeats <= 0.94
   list.count <= 19 -4 +1
   list.count <= 19 +3 -3
  list.count <= 5 -3 +4
 list.mean <= 0.4
  list.rank <= 2 +3 -5
  +5
list.inner_repeats <= 1.1
 list.unit_size <= 18 -3
  list.size_spread <= 3.9
   list.unit_size <= 56
    list.from_title <= 12 +3 -4
    +4
   -1
 list.size_spread <= 2.1 -6
  list.likeness <= 0.78 -2
   list.image_share <= 0 -1 +7
list.links_before <= 0.21
 list.unit_runs <= 1 -6 +1
 list.count <= 4
  list.links_before <= 0.64 +1 -5
  list.count_share <= 0.12 +6
   list.repeats_share <= 0.071
    list.unit_mass <= 22
     list.repeats_before <= 0.77 +8 -1
     +0
    -1
list.inner_repeats <= 1.1
 list.size_share <= 0.006 -5
  list.size_spread <= 3.9
   list.repeats_share <= 0.027
    list.image_share <= 0.1 -2 +3
    +3
   list.repeats_share <= 0.071 +3 -4
 list.is_named <= 0
  list.headings_before <= 0 +2 -3
  +4
list.mean <= 0.62
 list.linked <= 0.2
  list.parents <= 0.33
   list.is_named <= 0 -9 +1
   +2
  list.prices_before <= 0
   list.mass_before <= 0.12 -1 +3
   -2
 list.parents <= 0.2
  list.unit_mass <= 220 +5 -1
  -1
"""

# The F1 to expect of a selection; selection.py.
QUALITY_TREES = """
result.f1 <= 0.85
 page.best_guess <= 0.39 +50
  result.f1 <= 0.75 +82 +95
 result.f1 <= 0.95 +108 +114
result.precision <= 0.85
 page.mass <= 150 -32
  result.doubt <= 0.32 -4 -12
 result.threshold <= 0.52 +4 +9
result.precision <= 0.85
 result.variety <= 0.63
  type.product <= 0.03 -2 -8
  -11
 result.threshold <= 0.52 +3 +9
result.threshold <= 0.49
 result.recall <= 0.95 -6
  type.product <= 0.008 +2
   type.service <= 0.1 -11 +3
 +7
result.doubt <= 0.14
 type.listing <= 0.01 +6 -1
 result.holes <= 1.5
  result.holes <= 0.2 -1 -5
  -17
result.f1 <= 0.95
 page.prices <= 99
  result.f1 <= 0.85
   result.variety <= 0.69 -2 -7
   +1
  -16
 +6
result.precision <= 0.92
 type.documentation <= 0.12
  page.mass <= 150 -13
   result.f1 <= 0.4 -10 -1
  +5
 +6
result.threshold <= 0.49
 type.collection <= 0.026
  result.threshold <= 0.24 -14
   type.collection <= 0 -4 +1
  -4
 +4
result.doubt <= 0.057
 result.doubt <= 0.014 -11 +6
 type.collection <= 0.026
  result.described <= 0 +4 +0
  -3
result.threshold <= 0.52
 result.variety <= 0.63 +0
  type.collection <= 0.004 +0
   result.recall <= 0.97 -3 -16
 +5
result.holes <= 0.087
 page.prices <= 99
  page.mass <= 150 -8
   type.article <= 0 -7 +3
  -18
 -2
result.f1 <= 0.95
 page.prices <= 0
  result.f1 <= 0.4 -8 +1
  -2
 result.doubt <= 0.014 -8 +4
result.wording <= 25
 page.prices <= 99
  type.discussion <= 0.038 +0 -2
  -7
 type.article <= 0.002 -4 +5
result.f1 <= 0.97
 result.described <= 0 +3
  result.described <= 0.43 -3 +0
 result.threshold <= 0.37 -22 +5
result.described <= 0 +3
 result.threshold <= 0.24 -7
  result.threshold <= 0.53
   result.threshold <= 0.33 +1 -1
   +5
result.f1 <= 0.97
 type.documentation <= 0.12
  page.mass <= 150 -7 +0
  +3
 page.mass <= 1000 -8 +5
type.service <= 0.015
 type.service <= 0.001 +0
  page.best_guess <= 0.96 +4 -1
 type.service <= 0.1 -3 +0
page.size <= 26000
 result.variety <= 0.63 +1
  result.described <= 0.58 -4 +2
 type.service <= 0.005 -6 +2
result.described <= 0
 result.recall <= 0.88 -2
  page.main_mean <= 0.18 -9 +5
 page.size <= 26000 +0 -3
result.precision <= 0.94
 result.holes <= 1.5
  page.best_guess <= 0.97 +0 -2
  -5
 result.precision <= 0.99 +3 -17
result.holes <= 0.2
 result.threshold <= 0.33
  result.holes <= 0.002 -6 +4
  +0
 type.service <= 0.015 +0 -3
result.wording <= 25
 result.described <= 0 +2 -1
 result.holes <= 0.04 +5
  result.described <= 0.58 -8 +1
result.wording <= 25
 result.variety <= 0.63 +0
  result.wording <= 4.9
   type.service <= 0.015 -1 -8
   +0
 +2
page.main_mean <= 0.87
 result.threshold <= 0.33
  page.prices <= 0 +3
   page.main_mean <= 0.66 -2 +5
  -1
 +2
type.discussion <= 0.038 +0
 page.mass <= 4500
  page.title_match <= 1 -5
   page.best_guess <= 0.85 +5 +0
  -4
result.holes <= 0
 result.variety <= 0.56 +5
  type.listing <= 0.001 +2 -3
 result.holes <= 0.002 -7 +0
"""
