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
-24 modal related
-22 comments
-19 bio complementary popup
-16 <header author gallery navigation nosnippet pink sections
-15 <nav banner depth excerpt menu reviews
-14 <figcaption dialog signature
-13 <form <noscript placement
-12 <button contentinfo guest legend model nocontent teaser
-11 ad ads advert advertisement advertising ajax anzeige asset breadcrumbs carousel comentarios
-11 commentaires commenti consent cookies edit expandcontent gdpr kommentare legal mini
-11 navfooter navheader pager publicidad publicité review sponsor sponsored ssr viewport werbung
-10 <figure <li <tbody bar bbcodeblock comment contrast dropdown form invisible loading other
-10 panels picker popover rendered sans sidebar subnav three timeline visual
 -9 actions alert alertdialog byline embed english floating hide mega person rail recommended
 -9 signup stream tree trending
 -8 <div bbb bfc commentlist common contentinner cookie copyright cta disclosure eight filter
 -8 gray grey initialized inside lighter member nav overlay recent social subscribe twitter
 -7 aspect ast benefit checkbox clamp click condition cost delay describedby faqs from headline
 -7 hidden lab latest lazy links marketing newsletter notice outline pagination profile promo
 -7 resources result spy views withsidebar wpb
 -6 <details about access agent alt animate bag bdc below box breaker bubble button buy caption
 -6 channel collections cont contact disabled div document elements embedded event expandable
 -6 expanded figure fit fixed flo four groups header hero hid image ipsclearfix length like
 -6 login manual mobile multi neue non notices pages pairs php plan privacy productlist prompt
 -6 recirc recommend rss scroller shape share sharing sidebars source square styling tabcontent
 -6 tags temp tooltip userextras vcard wedding
 -5 affiliate api astro attachment banners bed bell bottom breadcrumb business buttons comm
 -5 contentapp contentclass context credit currency demo der discussion elemento email fade
 -5 feedback grow guides https img infobox iphone ipslist ipsquote itemtype justified lede line
 -5 lst margins month next not one ons optanongroupid parentid path player pointer policy
 -5 postprofile posts preference prev productdetails query red rem roledescription scrollbar
 -5 service settings shipping similar sports status stretch strong tabbed textwidget tpl
 -5 transform usa videos week widget zone
 -4 account action alignfull attributes avatar badge black cache classic close compare
 -4 controller end experiencefragment faq footnotes hot individual italic jsx key label life
 -4 light meta none onecol onetrust options otpccenter outer pattern popular published rating
 -4 ref replies respond sdk serif shopify sticky store system tablet tagline test tight title
 -4 transition tweet violet visible why wrapp
 -3 <td <tr absolute accordion archive area bff btn card clear component data display fold for
 -3 front global horizontal info inline maincontainer mode more nowrap offset panel primary
 -3 print region regular server single slide track tracking ultra upper width
 -2 blocks gap href list module navbar news normal odd prod question show shrink side site small
 -2 tabindex var wrapper
 -1 <h1 article auto background block class clearfix color even flex item large listitem
 -1 location postbody thread view
  1 <section answers border columns commentapp contentwrapper cpost description detail fill flow
  1 fluid full grid http ipscomment legacy page pid plp quickedittarget story style template
  1 text type web
  2 <blockquote admonition atf callout children compact controls custom ipscolumn layout main
  2 mainarea middle note org pagecontent product remote reset richtext rounded tip warning wrap
  3 <a <ol and articlecontent body calc can cid com css decimal dir elementor family field group
  3 intro items log maincontent opacity padding para parent position rich scale scroll size
  3 table tablist theme thumbnail topic translate url user wprm
  4 <dd <main accepted aem best chapter con content cra drawer expander ext fbe feature gridrow
  4 have heading headings highlight hour installation justify labelledby left magic mens mobil
  4 negative open overflow polite populated post props redesign root section semibold series
  4 servings shadow shared sie slides spacing start stock tech testid thirds true twelve
  4 vertical weight with
  5 <article animation articles award base blo both car category cdc cellpadding change
  5 commentcontent comp contentwrap dce definition disc drop duration eba economy efc elpostfeed
  5 events fcd featured features feed generic guide hardware hfeed homepage instruction itemprop
  5 letter listing listinline logged mainbar maincontentofpage markup mit mntl muted node pad
  5 postid python responsive rows same see sitecontent splide sqsp suffix synopsis textblock
  5 tiles trail typeof west
  6 <summary <table animated apple basis boxed busy cards clr cms customize deg doc down dynamic
  6 elcomment general how include ingredient inset insurance jpg labe level lightbox link master
  6 messagecontent moderation only onsubmit phone preview read sec silver slate striped styles
  6 tabs two usercontent wall wysiwyg
  7 <h5 aos basic bordered commentfeed cos dark directory entry episode fba instructions null
  7 palette paragraph products property remaining results return search short submission tax
  7 tile works wpheader
  8 aad ace art borders case centered contents cooked home numbers owner package recipes rte
  8 shop summary switch toc today ugc
  9 <h4 articlebody awards bold cats genesis interior landing lists ltr professional snippet
  9 translation uuid writing
 10 bodywrapper book boundary browse cellspacing clickable closed details long message prose
 10 routine step toggle
 11 contentcontainer markdown messagelist postcontent river span truncate
 12 <pre <ul condensed vert
 13 <h3 discussionforumposting ordered
 14 <p ingredients
 15 pdp
 17 valign
 18 <dt
 19 <h2 sect
 22 recipe
"""

# The same for a run's words, last sign (#.) and shape (#size:links).
TEXT_CLUES = """
-58 #14:3
-50 #13:3
-45 #1:3
-33 #11:3
-32 #2:3
-30 #10:3
-29 #4:2 #8:3 #9:3
-28 cookies
-27 #1:0 #7:3
-26 ©
-24 #6:3
-21 artikel bild
-20 #3:3 #4:1 #4:3
-19 #12:3 #5:3 sie
-16 #4:0 #5:2 #6:2 import posts
-15 #5:1 #7:2 sign subscribe
-14 #11:2 content div forum latest news newsletter sorry
-13 #> advertisement beitrag copyright founder share shipping site teilen zum
-12 #3:0 compare gov government products related stories table
-11 #9:2 comment cookie email follow kommentar kommentare log thema user yoga
-10 #️ aktuelle cart disclosure guides join loading matt sales servi story subject terms therapy
-10 unsere writer
 -9 #… #→ adobe ago beiträge bell bin coach comments costs december dich dieser disclaimer
 -9 independent links md mehr person reply rights topics unlimited
 -8 #8:2 account anything articles auch blog broad committed english estimated expand get joined
 -8 lifetime login loo member menu movies otherwise personal purchase questions recommend
 -8 register reviewed rewards sell short signing te themen tim views
 -7 #5:0 #’ add agree article author bei biden card cat contact corona cybersecurity dedicated
 -7 discussion edited everything featured https img james kontakt könnte left lesen let llc mail
 -7 min nachrichten now page plans post primary product profit replies skip sponsored src style
 -7 tags trending website written zu
 -6 #+ #6:1 000000 address bank box break cleaning com community dem du ensure events hier home
 -6 learn linkedin major note order our personalized please podcast politics replacement schon
 -6 senior standard startseite stay su us want weitere world
 -5 #10:2 #] accessories average b current den discover en explore facebook find free great help
 -5 ho i’m me mit more neue non policy popular provide re reading receive thanks updated we
 -5 welcome
 -4 #2:0 #7:1 by co information job looking open orders other privacy read save search shopping
 -4 started store
 -3 #5 #6:0 #o #p 00 0000 about am d do guide off shop this view work
 -2 and is on top you your
 -1 s to
  1 of
  2 #4 #m #s #y at has in the
  3 #g 0 000 but es if many so use what
  4 #! #11:1 ai coffee et every g index it not one only set step t why
  5 #B #k #z advanced after before black can der dolor feel hat he mar month nutrition once po
  5 posted rust technology test than their time type when which white year —
  6 #8:1 #K #了 according bar building cloud die elite following fresh furniture game github
  6 goals h hand hi however incididunt it’s key know labore level march methods mo mod often op
  6 performance plant single skillet string taking tempor that they understanding van visit wird
  7 #) #/ $0 $00 analytics another certificate chair cover easy february hd iron jul june
  7 language large node number photo problem record red sei series sets setting sich strong tax
  7 there ti try tutoring understand upon v0 very vor wide wireless x
  8 #8:0 #? $000 00k beats beginner built custom develop don’t equipment ergonomic fit
  8 generation git hotel int internet iphone length local look maker manufacturer meditation mid
  8 monitor package portable programming specified tested then tomato water we’ve workflow
  9 #L $ cast conference development functions gaming introduction item leather light
  9 lightweight met self smartphone
 10 #¶ air automatic define moving taken trade
 11 #11:0 #“ crm pot ut
 12 #. #: #D chicken run said
 13 #" individual seo
 14 #9:0 rental
 15 #10:1
 16 #10:0 #13:0 #9:1
 17 #12:0
 18 json
 19 #”
 22 #。
"""

# How much each clue speaks for each page type.
TYPE_CLUES = """
clue article collection discussion documentation listing product service
!$000 -2 4 0 0 0 2 2
!0 0 -6 8 -2 0 6 2
!00 0 2 0 -4 -6 2 2
!00% 0 0 -2 -2 -6 4 2
!000 0 0 6 -2 -4 4 0
!0000 4 0 0 -4 -4 -2 0
!a 0 -2 0 0 6 2 0
!about 4 0 0 0 2 2 -2
!add 0 0 0 0 0 6 0
!all -4 4 0 0 0 -2 0
!best 2 6 0 0 2 0 0
!business 0 -2 0 0 2 2 6
!buy 0 2 0 0 0 4 -2
!by 6 2 0 0 -2 0 0
!close 0 4 0 -2 2 0 -2
!contact 0 -4 -2 0 0 -2 6
!continue 0 4 2 0 -4 0 0
!email 4 2 -2 -2 -6 0 4
!for -2 -2 0 0 6 0 0
!free 0 0 -2 -2 0 2 2
!get 4 0 -2 2 -2 -2 6
!help -2 -2 0 0 6 0 2
!home -2 6 0 0 2 -4 2
!ingredients 4 0 0 0 0 0 0
!jump -2 0 4 0 2 0 0
!learn 0 0 0 0 -8 4 2
!loading 0 -2 0 0 4 2 0
!more 0 0 0 0 6 4 -2
!new -2 10 6 0 -4 0 -2
!no 0 0 0 0 -4 4 2
!privacy 2 -2 0 0 6 0 -2
!product -2 2 0 0 0 6 0
!related 2 -4 2 0 -2 2 -2
!resources 0 0 0 0 0 -4 8
!reviews 0 0 0 0 0 4 -2
!s 0 0 0 2 0 4 -2
!see -4 2 -2 0 -4 4 2
!share 4 -4 4 0 -2 2 -2
!shop 0 16 0 0 -4 4 -4
!show -2 2 0 0 2 0 -2
!sign 2 2 -2 0 2 0 -2
!skip -4 2 0 0 0 0 4
!sort -2 6 2 0 4 -4 -2
!subscribe 2 0 2 -2 6 0 -4
!table 0 0 0 4 2 0 0
!the 0 2 0 2 4 -2 -2
!top 2 0 0 0 6 0 -2
!try -2 -2 0 0 -2 0 6
!view 0 4 0 0 0 2 2
!your -2 4 0 0 0 0 -2
!× -4 2 0 -2 6 0 -4
#author0 10 -2 10 0 2 -2 -6
#before_cards0 0 -2 0 0 -2 0 -2
#before_cards1 0 -4 0 0 0 0 -2
#before_cards2 2 0 0 0 -2 0 0
#before_cards3 2 -2 0 0 -4 0 0
#before_cards4 0 0 0 0 -2 0 4
#before_cards5 2 -2 0 -2 0 2 2
#before_cards6 2 0 0 0 -2 0 2
#beside_cards0 0 0 2 0 -2 0 -2
#beside_cards1 0 0 0 0 -2 0 -2
#beside_cards2 0 -2 -2 0 2 2 0
#beside_cards3 -4 0 -4 -2 0 0 0
#beside_cards4 -4 0 -2 -2 0 2 4
#beside_cards5 2 2 -2 0 -2 0 4
#card_share1 0 0 0 2 4 -2 -4
#card_share2 0 2 -2 2 2 -4 -2
#card_share3 0 0 0 2 4 -2 -2
#card_share4 2 0 0 2 -2 -2 0
#card_size0 -2 0 0 0 2 0 0
#card_size1 2 0 2 0 -2 0 2
#card_size2 -2 -4 2 0 2 -2 0
#card_size3 0 0 2 0 0 0 4
#card_size4 0 -2 0 0 -4 4 4
#cards2 2 0 0 2 0 0 4
#cards3 -2 4 -2 0 2 0 0
#cards4 0 2 -2 0 6 -4 -2
#code0 0 0 4 6 -2 0 0
#code1 0 0 2 4 0 0 0
#code2 0 0 0 4 0 0 0
#code3 2 0 0 4 0 0 0
#code_spans0 -2 0 6 8 -2 0 0
#code_spans1 -2 0 4 6 0 0 0
#code_spans2 0 0 2 6 0 0 0
#code_spans3 0 0 0 4 0 0 0
#code_spans4 0 0 0 4 0 0 0
#code_spans5 0 0 0 4 0 0 0
#code_spans6 0 0 0 4 0 0 0
#code_spans7 0 0 0 2 0 0 0
#coded_headings0 0 0 -2 2 2 4 -4
#date0 12 -4 8 0 2 0 -2
#dated0 0 -2 6 -2 0 0 0
#dated1 0 -2 6 -2 0 0 0
#dated2 0 0 6 0 2 0 0
#dated3 0 0 4 0 4 0 0
#ellipses0 0 -2 0 0 0 0 -2
#headings0 -6 2 -6 2 -4 0 2
#headings1 0 0 -4 2 0 0 4
#headings2 2 0 -6 2 -2 0 2
#headings3 0 0 -4 2 0 0 2
#headings4 -2 0 0 0 4 0 4
#headlines0 0 0 0 -4 2 -4 -6
#headlines1 -2 2 2 -4 2 0 -4
#headlines2 0 0 2 -2 0 0 -4
#headlines3 0 4 -2 -2 6 0 -4
#headlines4 0 6 -2 0 8 0 0
#images0 0 -4 0 -6 2 -2 4
#images1 2 0 4 -2 2 0 0
#images2 -2 0 4 -2 2 2 -2
#images3 2 2 0 -2 0 4 -2
#images4 -6 -2 0 -2 0 2 4
#images5 -2 0 -2 -2 0 2 0
#length0 0 -2 2 0 2 0 0
#length1 0 -2 0 0 4 0 2
#length2 0 -2 0 0 2 -2 -2
#length3 0 -2 0 -2 2 -2 0
#linked_headings0 2 0 0 -2 -2 -2 4
#linked_headings1 4 0 0 0 0 0 2
#linked_headings3 2 0 -4 -2 2 0 0
#linked_headings4 0 4 0 0 6 -2 2
#links0 2 0 0 2 -6 0 2
#links1 2 2 0 2 0 -2 -2
#links2 -2 4 0 2 0 -4 0
#links3 -4 2 0 4 2 -2 -2
#links4 -2 4 -2 0 6 0 -4
#links5 -4 2 -2 0 4 0 0
#named0 -2 0 2 -2 0 0 -2
#named1 -2 0 2 -2 0 0 -2
#named2 0 0 4 0 0 2 0
#named3 -2 0 0 -2 0 0 -2
#next_page0 -4 6 2 4 0 -2 -2
#paragraphs0 4 -2 -4 2 -6 0 2
#paragraphs1 -2 0 -2 0 -8 0 2
#paragraphs2 2 0 -2 0 0 0 -2
#paragraphs3 2 0 0 0 0 -2 2
#paragraphs4 2 0 0 0 -2 -2 2
#pictured_cards0 2 2 0 -6 0 0 -4
#pictured_cards1 2 4 2 -4 0 0 -2
#pictured_cards2 0 0 2 -2 4 0 -2
#pictured_cards3 2 4 0 0 0 -2 -4
#pictured_cards4 0 4 0 0 4 -2 -2
#plain_headings0 -4 0 0 0 4 -2 0
#plain_headings1 0 4 -2 2 -4 0 0
#plain_headings2 -2 0 0 2 -4 0 6
#plain_headings3 0 2 0 -2 -6 0 0
#plain_headings5 0 -2 0 0 0 4 4
#priced_cards0 -4 2 0 -2 0 2 2
#priced_cards1 -4 2 0 -2 0 2 2
#priced_cards2 -4 2 0 -2 2 2 0
#priced_cards3 -2 4 0 -2 2 0 0
#priced_cards4 -2 6 0 0 2 0 0
#prices0 -8 2 -8 -6 0 4 2
#prices1 -2 8 -2 -2 0 2 0
#prices2 -2 4 -2 0 0 2 -2
#prices3 2 6 0 0 2 0 0
#prices4 2 4 -2 0 0 -2 0
#prices5 0 4 0 0 0 0 0
#prose0 2 -4 0 0 0 0 -2
#prose1 4 -4 2 0 0 0 2
#prose2 0 0 0 0 -2 0 -4
#prose3 2 4 -4 0 -6 0 -4
#prose4 6 4 0 2 0 -2 -2
#prose5 6 0 0 2 -2 2 -4
#series0 0 2 0 0 2 -2 0
#series1 -2 0 0 0 -4 0 2
#series2 -4 0 2 0 4 -2 0
#series3 -4 0 0 -2 8 -4 0
#series4 -2 6 2 0 6 -2 -2
#size2 0 2 -2 0 -2 -2 4
#size3 0 -2 -2 0 0 -2 2
#size4 0 -2 0 0 2 0 2
#size5 2 -2 2 0 0 -2 0
#size6 0 0 2 4 0 -2 0
#slug0 2 0 -4 4 0 0 -2
#slug1 6 0 0 2 -2 4 -4
#slug2 10 -6 8 0 0 8 -2
#slug3 2 0 6 0 -2 6 -2
#styles0 0 2 0 0 2 -2 0
#styles1 0 4 0 0 0 -2 -2
#styles2 -4 -2 0 2 0 0 2
#styles3 -2 -2 0 0 0 4 2
#styles4 -2 -4 -2 0 0 6 2
#sureness0 0 2 0 0 2 -2 0
#sureness1 0 0 0 0 0 -2 -2
#sureness2 2 0 0 0 0 -2 -2
#sureness3 0 -2 0 2 2 -2 0
#sureness4 4 0 0 4 -2 0 4
#sureness5 4 -4 -2 4 -10 0 0
#title_size0 0 0 0 -2 -6 0 0
#title_size1 2 -6 4 -2 -2 0 0
#title_size2 2 -12 0 -8 -14 0 2
#title_size3 4 -2 0 0 -2 6 0
#title_words0 0 2 0 0 2 0 0
#title_words1 0 0 -2 -2 2 4 2
#title_words2 4 -8 0 0 -2 4 4
#title_words3 2 -4 0 -4 0 0 -2
#titled_cards0 0 2 -2 0 2 -4 -2
#titled_cards1 0 2 -2 0 2 -4 -2
#titled_cards2 0 2 0 2 4 -2 0
#titled_cards3 2 4 0 0 0 0 0
#untemplated1 0 2 0 0 0 -2 0
#untemplated2 4 0 0 2 0 -2 2
#untemplated3 4 -2 0 2 0 0 0
#untemplated4 2 -2 0 2 2 0 0
+$00 0 2 -2 -2 0 4 0
+0 -2 0 0 -2 2 0 -4
+00 0 -4 0 -4 2 2 -8
+000 0 -4 -2 -4 2 4 0
+0000 6 2 8 -2 -2 -2 0
+a -4 2 0 4 0 0 0
+about 4 0 0 -2 0 0 4
+add 0 0 -2 0 -2 4 -2
+after 4 0 0 0 -2 0 0
+ai 2 0 -2 0 -2 0 8
+all 0 -2 0 -4 4 2 -4
+also 2 -2 0 4 0 0 -4
+am 0 0 6 0 0 0 0
+an 0 4 -4 2 2 -2 -2
+and 0 -4 -2 2 4 -2 2
+apply -2 0 0 0 0 0 6
+are 4 -2 2 0 0 -2 0
+as 2 0 -2 2 0 2 0
+at 2 -2 0 -2 2 0 0
+b 0 2 2 -2 0 -2 4
+be -4 -6 2 0 0 -4 0
+best 2 4 -2 0 2 -2 -2
+building -2 -2 0 2 0 0 4
+business 0 -2 0 -2 0 0 8
+buy 0 2 2 0 -2 6 -2
+by 0 -2 6 0 10 -4 2
+c 0 -4 0 -4 2 4 -2
+call 0 0 0 2 -2 0 6
+can 0 -4 -2 0 0 0 2
+cart 0 4 0 0 0 4 0
+choose 2 6 0 0 -2 0 2
+co 2 0 0 -2 -4 2 -4
+contact 0 0 -2 0 0 0 8
+create -2 0 4 6 0 2 0
+customers -2 2 0 0 -2 0 6
+description -4 -2 0 2 0 4 2
+details -2 -2 0 2 -2 4 0
+do -2 -2 0 -2 0 2 0
+edited -2 0 4 0 0 0 0
+email 6 0 2 0 -2 0 0
+f 0 0 0 2 2 0 -2
+features 0 6 0 -2 -2 4 -2
+find 0 0 -2 -2 0 0 4
+first 4 0 -2 0 0 -2 0
+for 0 -4 0 0 2 0 2
+forum -4 0 8 0 -2 0 0
+free -2 0 -2 0 8 0 2
+from -2 0 0 -2 0 0 2
+g 6 -2 0 0 4 0 0
+get 6 0 0 2 0 0 6
+guide 2 0 -2 4 -2 2 -2
+have 2 -2 4 0 6 -2 -2
+help -2 4 0 0 0 0 4
+here 0 2 4 0 -4 0 0
+hi 0 2 6 0 -2 0 0
+home -2 4 0 -2 0 0 4
+how 0 2 0 2 -2 0 4
+i -2 -2 2 0 2 0 0
+if 4 0 0 0 0 -2 -2
+in 0 -4 0 0 0 0 0
+information 0 0 0 0 -2 0 6
+ingredients 6 0 0 0 0 2 0
+is 6 -2 0 4 2 -2 -6
+it 0 0 0 0 -2 0 0
+item 2 0 0 2 -2 4 -2
+items 0 6 0 0 -2 2 0
+it’s 6 0 0 0 0 0 -2
+key 4 -2 0 0 6 2 0
+learn 2 0 -2 0 -4 2 -2
+learning 0 0 0 2 8 0 -2
+like 0 2 4 -2 -4 0 -2
+looking 0 -2 0 -2 6 0 2
+m 0 -2 2 0 6 -2 2
+many 0 2 0 4 0 0 0
+marketing 0 0 0 0 -2 0 8
+may 0 0 4 0 0 0 0
+min 4 0 -2 0 0 -2 -2
+more 0 2 -2 0 0 0 -4
+most 2 4 0 -2 0 -2 -2
+my 2 4 0 -4 0 -2 -4
+need 0 2 -2 0 -2 0 4
+new 0 10 4 0 0 6 -4
+not 4 -2 0 -2 0 0 -6
+note 0 0 2 6 -2 0 0
+of 0 0 -10 0 0 -2 -2
+offer 0 4 0 2 -2 -2 0
+on 4 0 -2 2 2 0 -4
+one 0 -2 0 -4 0 0 4
+or 2 -2 0 -2 0 -2 6
+our 0 6 0 -2 -2 2 4
+overview -2 0 2 6 0 0 4
+p 6 0 0 2 0 2 -2
+page -4 0 2 6 0 0 -2
+plan 0 -2 0 0 0 0 6
+play 0 0 0 0 -2 6 0
+please 0 0 4 -2 0 0 2
+post 0 0 4 -2 0 2 0
+posts 0 0 6 0 0 0 0
+power 0 6 0 4 -4 4 -4
+product -2 0 -2 0 -2 4 0
+products 2 8 0 0 -2 0 -2
+program -4 0 0 0 6 0 2
+provides 0 0 0 4 0 0 0
+re 0 -2 6 -2 0 0 0
+read 0 -2 0 2 4 0 -2
+real 2 -2 0 -2 0 -2 4
+replies -2 0 4 0 0 0 0
+reply 0 0 4 0 0 0 0
+reviews 0 4 -2 0 0 4 0
+run -2 0 0 4 -2 0 2
+s 0 4 -2 0 8 4 -2
+services -2 -2 0 2 0 2 10
+share 4 0 4 0 0 0 0
+shipping 0 0 -2 0 2 4 -2
+shop 0 16 0 0 0 0 -4
+show -2 4 0 2 0 0 0
+sign 2 4 0 0 0 0 0
+so 0 0 2 -2 -4 0 0
+sort -2 6 2 0 4 -4 0
+started 0 0 0 2 -2 0 4
+t 0 0 0 0 2 0 -6
+team 4 0 0 0 -2 0 4
+that 0 -4 2 2 -6 0 -4
+the 0 -2 -4 0 2 -4 0
+there -2 2 2 0 0 0 -4
+these 2 -2 0 0 2 -2 -4
+this -4 -2 6 8 0 2 0
+tips 4 0 0 0 6 2 0
+to -2 2 0 4 0 0 0
+topic -2 0 4 2 0 0 0
+us 0 2 -2 0 6 -2 10
+use -4 -2 0 4 0 2 -4
+using 0 -2 0 0 4 0 -2
+view -2 4 -2 0 4 2 0
+was 0 0 2 0 4 0 0
+we 8 2 -2 -2 0 -4 8
+week 0 0 0 -2 6 0 0
+what 2 -2 0 0 2 -2 0
+when 2 0 0 6 -2 0 0
+while 4 0 0 0 0 0 -2
+who 0 0 0 -2 -2 0 6
+with 0 4 0 0 -6 6 2
+you -8 -2 2 0 -8 0 4
+your 4 -2 -2 0 -2 0 6
+you’ll 0 0 0 0 0 0 6
+· -2 0 6 0 0 0 0
-a 4 0 4 0 -2 0 -2
-best 4 2 0 0 0 -2 -4
-ch -2 0 0 6 0 0 0
-guide 4 0 0 2 -2 0 -2
-home -4 0 4 -8 4 -4 6
-html 0 -4 2 18 -4 8 -2
-in 0 0 4 0 2 0 -2
-of -2 0 6 0 4 0 0
-the 2 0 6 0 0 0 -4
-to 4 0 8 0 0 0 -2
/a 6 4 -10 -4 -12 0 2
/article 14 0 -6 0 0 0 -2
/articles 22 0 8 0 -4 2 0
/blog 32 0 -4 -6 12 0 -8
/blogs 8 0 0 0 0 0 0
/browse 2 14 0 -2 0 -4 -6
/c 10 20 -6 0 0 -2 -10
/category -6 14 0 0 10 -2 -2
/collections 0 16 0 2 10 0 -4
/community -4 0 10 0 -2 0 4
/doc -4 0 0 30 0 0 0
/docs -12 2 0 44 -4 2 -2
/en -6 -2 -8 6 8 0 0
/fitness 0 -12 0 0 14 0 4
/forum -10 0 38 0 -6 0 0
/forums -6 0 16 0 -2 0 0
/guide -12 14 0 14 -2 0 -2
/news 28 6 -6 -2 4 0 -2
/p 20 0 -2 0 0 16 -2
/post 10 0 4 -6 0 0 -4
/product -6 2 0 4 -6 30 -4
/products 2 -4 0 0 6 22 -6
/questions -4 0 10 0 0 0 0
/recipes 12 -4 0 2 8 -2 -2
/resources 16 0 0 -2 -2 0 -4
/services -12 0 0 0 12 -2 22
/t -4 4 18 0 -6 2 -2
/threads -8 0 20 0 0 0 0
/topic -6 24 20 0 -18 0 -2
/us -10 -10 -4 4 0 10 10
/www 2 0 -10 -14 -4 10 4
><article 8 0 4 0 4 0 -2
><body 0 2 0 0 2 -2 0
><div 0 0 0 -2 0 -4 -2
><h1 0 -2 4 -4 6 0 -2
><h2 -4 2 0 4 -4 0 4
><h3 -2 -4 0 2 4 0 0
><header 2 2 0 -2 -4 -4 4
><main 4 -2 0 -2 0 0 4
><p 0 4 -2 2 0 2 0
><section 2 0 -4 0 0 -2 6
><table 2 -4 -2 2 2 0 -2
><tbody 4 -2 0 0 2 0 -2
><td 4 -2 0 0 2 0 -2
><tr 4 -2 0 0 2 0 -2
>aria 0 2 -2 -2 -4 4 2
>article 8 0 0 2 0 0 -2
>b -2 4 -2 0 0 2 2
>background 0 0 0 -2 -2 -4 4
>block 0 4 0 -2 0 0 0
>blog 2 2 0 0 4 0 -2
>body 0 0 4 4 2 -2 -2
>border 0 -4 2 2 4 0 0
>c 4 6 -2 -2 -4 4 0
>category 0 2 0 0 4 0 0
>center -2 4 0 0 2 -2 4
>class -4 2 0 0 2 -2 0
>clearfix 2 2 0 0 -4 0 0
>col 2 6 0 -2 -2 2 0
>comment 0 0 4 0 0 0 0
>container 0 -2 0 -4 4 0 2
>content 0 -2 0 2 2 0 0
>data 0 -4 0 0 2 4 0
>default 0 -2 0 0 2 0 2
>description 0 2 0 2 -2 6 -2
>details 0 -2 0 0 4 4 -2
>f 0 -2 -4 -4 2 0 0
>format 6 0 -2 0 2 0 -2
>h 4 2 -2 2 0 0 0
>header 0 2 -2 -2 0 -4 0
>heading -2 0 -2 2 4 0 4
>headline 4 0 0 0 4 0 0
>height -4 0 4 0 -2 0 -4
>hero 2 4 -2 -2 -4 0 4
>https 0 0 2 -2 4 0 -2
>id -6 0 2 -2 0 0 -4
>inner 2 -2 0 -2 4 0 4
>itemprop 2 0 4 0 0 2 0
>itemscope 0 2 2 -2 -2 0 -4
>itemtype 0 2 4 0 0 0 -4
>label 4 -4 -2 -2 2 0 0
>layout -2 -2 0 0 2 -2 0
>left -2 -2 -2 0 2 2 4
>list 0 0 -2 0 4 -2 0
>main 0 0 0 -2 -6 0 2
>margin -4 2 2 0 -2 2 0
>md 6 0 0 2 4 -4 -2
>min -2 2 4 2 0 0 0
>name -4 0 0 0 0 6 2
>padding 2 0 6 0 -2 0 -2
>page -2 4 -4 0 0 -4 0
>post 0 0 10 -2 4 0 0
>product 0 10 0 2 -2 12 -2
>products 0 6 0 0 0 0 0
>px -2 0 4 0 0 0 0
>recipe 6 0 0 0 0 0 0
>right 0 2 2 0 -2 6 -2
>role -2 -2 0 0 -6 2 0
>row -2 0 -2 -2 0 0 2
>s -2 -2 0 0 2 4 -2
>single 2 -2 0 0 0 2 -2
>singular 2 0 -4 0 0 2 0
>size 0 0 -2 0 0 6 4
>standard 6 0 -2 0 0 0 0
>style -6 4 2 -2 4 0 -4
>t 0 0 2 2 0 4 -2
>tabindex 0 0 -2 2 4 0 0
>template 0 0 0 0 -6 0 2
>text 2 0 -2 0 -6 -6 4
>theme -4 0 0 2 2 0 0
>title 2 -4 2 -2 -2 6 0
>top 0 -2 0 2 2 0 -2
>topic -2 0 4 0 0 0 0
>type 2 -4 0 0 0 2 0
>width 0 0 0 2 0 2 -4
>wp 0 -4 -2 -2 0 0 0
>wrap 2 -2 0 -4 2 -4 0
@article 20 -4 0 12 8 0 -2
@blogposting 10 -2 0 0 8 0 -2
@breadcrumblist -8 2 2 -8 -6 0 6
@collectionpage 0 16 0 0 2 -2 -4
@comment -2 0 14 0 0 0 0
@discussionforumposting -8 0 24 0 -2 0 0
@faqpage 2 0 -6 -4 2 -6 0
@group 0 12 0 0 2 -4 -2
@imageobject 0 -10 0 -6 -6 4 6
@interactioncounter -2 0 10 0 0 0 0
@itemlist 6 -2 6 0 8 -6 -4
@listitem 6 -6 6 -6 0 -6 0
@news 8 0 -4 0 -2 0 0
@newsarticle 30 2 -6 0 -2 0 0
@offer -2 2 0 2 -2 14 0
@organization -4 0 2 -2 12 6 -2
@person 14 0 16 0 -4 -2 0
@product -8 -2 -4 0 0 54 2
@qapage -6 0 14 0 0 0 0
@question -2 -2 18 0 10 0 4
@recipe 34 2 -4 4 0 -2 0
@sitenavigationelement 8 0 2 -2 -8 -2 4
@webpage 0 2 4 -6 0 0 8
@website 0 0 -10 -4 6 4 10
@wpheader 2 -2 0 -2 -6 0 8
^a 4 0 8 -2 -4 2 0
^ai 2 0 0 -2 -2 -2 12
^and 2 0 0 0 -2 -4 4
^best 6 2 0 0 2 -4 0
^for 0 0 2 -2 -2 -8 2
^guide 6 0 0 4 0 0 -4
^how 6 0 2 0 -2 0 2
^in 6 -2 6 0 0 -2 -2
^is 2 -2 4 4 -2 0 -6
^news -2 0 -2 0 10 0 0
^of 4 0 4 -2 2 -2 -2
^s 0 -2 0 0 4 0 -4
^science 0 -2 -2 0 10 0 -2
^services -2 0 0 0 0 0 8
^the 4 4 0 0 0 -6 2
^to 0 -4 4 2 -4 -2 6
^top 8 -2 0 0 0 0 0
~manual -2 2 0 32 0 0 -2
"""

# Whether a run is content. The features are in scoring.py.
CONTENT_TREES = """
run.guess <= 0.61
 type.article <= 0.73
  run.guess <= 0.34
   +17
   slot.size_share <= 0.15
    +25
    +31
  slot.mean <= 0.56
   +8
   +26
 run.guess <= 0.84
  run.mass_from_title <= 0.68
   group.size_share <= 0.058
    +31
    run.junk_from_title <= 0.007
     +30
     +38
   group.size_share <= 0.42
    type.article <= 0.28
     +31
     +19
    +35
  group.size_share <= 0.058
   run.junk_from_title <= 0.14
    +39
    +33
   run.from_title <= 100
    run.junk_from_title <= 0.53
     +45
     +35
    +36

run.guess <= 0.74
 run.guess <= 0.47
  slot.runs <= 8
   -16
   page.mean <= 0.2
    -3
    place.series_length <= 52
     -12
     +0
  run.previous <= 0.47
   place.title_below_fork <= 0
    -2
    -9
   group.mass_share <= 0.017
    -5
    +1
 group.mass_share <= 0.32
  run.first_copy <= -1
   run.guess <= 0.9
    slot.runs <= 4
     -2
     series.mass_share <= 0.37
      -3
      +5
    +7
   -8
  run.first_copy <= -1
   slot.linked <= 0.44
    +12
    -3
   -3

run.guess <= 0.74
 run.mass_before <= 0.8
  run.guess <= 0.34
   page.main_mean <= 0.38
    -4
    -11
   type.documentation <= 0.017
    -3
    place.title_below_fork <= 1
     +5
     -4
  type.documentation <= 0.12
   page.main_mean <= 0.51
    -7
    -16
   +0
 slot.from_title <= 22
  run.wording <= 8
   +3
   run.first_copy <= -1
    group.size_share <= 0.097
     +6
     +11
    -2
  run.previous <= 0.58
   run.mass_before <= 0.63
    +1
    -8
   run.first_copy <= -1
    +4
    -6

group.mean <= 0.61
 page.main_mean <= 0.67
  slot.mass_share <= 0.12
   type.article <= 0.28
    -5
    -11
   run.mass_from_title <= 0.42
    run.mass_from_title <= 0.005
     -3
     +5
    -2
  type.service <= 0.29
   -13
   -3
 slot.mass_share <= 0.21
  slot.repeated <= 0.12
   run.mass_from_title <= 0.84
    slot.mass_share <= 0.01
     -3
     run.mass_from_title <= 0.005
      -1
      +5
    -6
   -7
  parent.mass_share <= 0.55
   run.mass_from_title <= 0.42
    +7
    +1
   group.runs <= 260
    +10
    -3

slot.mean <= 0.69
 run.mass_from_title <= 0.68
  run.mass_from_title <= 0.005
   -9
   page.best_guess <= 0.89
    slot.from_title <= 15
     +2
     -3
    type.service <= 0.017
     -6
     +1
  slot.from_title <= 6
   -2
   fork.run_size <= 29
    -2
    -11
 slot.from_title <= 15
  run.linked <= 0.53
   slot.size_share <= 0.039
    +2
    page.mass <= 49000
     +9
     -3
   -3
  slot.mean <= 0.95
   run.mass_from_title <= 0.59
    +3
    slot.per_unit <= 1
     -5
     +1
   +7

slot.mean <= 0.69
 type.article <= 0.73
  place.title_below_fork <= 0
   slot.repeated <= 0.81
    page.best_guess <= 0.95
     +5
     -2
    -3
   template.likeness <= 0
    branch.mean <= 0.52
     -10
     -2
    slot.repeated <= 0
     branch.first_wording <= -13
      -2
      +2
     -4
  group.first_wording <= 9
   -10
   -1
 slot.from_title <= 22
  slot.repeated <= 0.81
   group.mean <= 0.71
    +2
    +8
   -3
  group.mean <= 0.86
   type.article <= 0.28
    +1
    -6
   +3

group.mean <= 0.71
 slot.mass_share <= 0.068
  run.mass_before <= 0.54
   run.mass_before <= 0.1
    -6
    -1
   -9
  slot.from_title <= 11
   run.junk_from_title <= 0.007
    fork.size_share <= 0.9
     +2
     -8
    +4
   run.mass_before <= 0.54
    +0
    -6
 slot.mass_share <= 0.36
  run.markup_below_best <= -20
   -4
   run.next <= 0.47
    run.mass_before <= 0.63
     +1
     -5
    run.linked <= 0.53
     +6
     -2
  slot.from_title <= 32
   run.linked <= 0.53
    +8
    -3
   -1

run.guess <= 0.84
 run.guess <= 0.24
  page.main_mean <= 0.51
   -3
   -9
  run.mass_from_title <= 0.76
   slot.density <= 0.98
    slot.repeated <= 0
     +4
     -2
    group.first_wording <= -17
     -6
     place.below_title <= -1
      -5
      +0
   type.documentation <= 0.12
    branch.size_share <= 0.51
     -8
     -2
    +4
 group.mass_share <= 0.32
  branch.linked <= 0.15
   slot.repeated <= 0
    +4
    -2
   -4
  page.size <= 29000
   place.below_title <= -1
    +0
    +8
   -1

run.next <= 0.47
 slot.on_topic <= 0.2
  type.article <= 0.28
   place.below_title <= -1
    -8
    type.documentation <= 0.017
     -2
     +3
   run.guess <= 0.94
    branch.runs <= 210
     -10
     -1
    +1
  run.mass_from_title <= 0.76
   run.mass_from_title <= 0.005
    -2
    run.first_copy <= -1
     +4
     -3
   -3
 run.first_copy <= -1
  run.guess <= 0.9
   run.markup_below_best <= -20
    -1
    +4
   slot.on_topic <= 0
    parent.run_size <= 250
     +4
     -2
    +8
  -6

slot.mean <= 0.79
 place.below_title <= -1
  -8
  page.best_guess <= 0.95
   run.guess <= 0.24
    fork.run_size <= 29
     +1
     -5
    run.mass_from_title <= 0.59
     +2
     branch.mass_share <= 0.64
      type.service <= 0.29
       -5
       +2
      +1
   type.service <= 0.017
    parent.size_share <= 0.83
     series.run_size <= 9.7
      +2
      -7
     +0
    +0
 run.mass_from_title <= 0.76
  group.size_share <= 0.058
   +1
   page.mass <= 49000
    +6
    -3
  branch.mass_share <= 0.9
   -4
   +1

run.guess <= 0.94
 place.title_below_fork <= 1
  group.mass_share <= 0.017
   type.article <= 0.28
    branch.mass_share <= 0.4
     +2
     -3
    series.runs <= 150
     -7
     +0
   type.article <= 0.73
    slot.repeated <= 0
     +4
     +0
    group.first_wording <= -9
     -5
     parent.runs <= 37
      -1
      +4
  fork.run_size <= 29
   +1
   parent.mean <= 0.51
    -8
    -3
 slot.from_title <= 22
  group.linked <= 0.21
   +6
   -2
  run.markup_above_mean <= 28
   -2
   +4

slot.mass_share <= 0.36
 run.mass_from_title <= 0.68
  run.from_title <= 1
   fork.size_share <= 0.86
    -1
    -7
   run.tag <= 0
    run.markup_above_mean <= 37
     -3
     +3
    group.mass_share <= 0.017
     -1
     +3
  type.article <= 0.28
   -1
   branch.mass_share <= 0.9
    -9
    series.runs <= 85
     -4
     +3
 run.from_title <= 57
  run.linked <= 0.084
   series.size_share <= 0.77
    +2
    type.product <= 0.12
     +7
     -1
   +1
  type.discussion <= 0.001
   +2
   -4

slot.mass_share <= 0.36
 branch.linked <= 0.079
  run.mass_from_title <= 0.92
   page.best_guess <= 0.97
    +2
    -1
   -4
  type.article <= 0.28
   type.discussion <= 0.25
    slot.per_unit <= 0.97
     branch.linked <= 0.38
      +1
      -4
     +2
    -4
   run.guess <= 0.94
    series.runs <= 190
     -7
     +0
    +2
 run.from_title <= 57
  template.mass_from_title <= 0.24
   +5
   -3
  slot.size_share <= 0.6
   slot.size_share <= 0.36
    +1
    parent.first_wording <= -2
     -7
     +1
   +2

run.next <= 0.26
 slot.on_topic <= 0.33
  place.series_length <= 4
   -6
   type.documentation <= 0.002
    -3
    +2
  run.mass_from_title <= 0.59
   +2
   -2
 slot.on_topic <= 0
  type.documentation <= 0.12
   group.run_size <= 240
    group.linked <= 0.11
     place.title_below_fork <= 2
      +2
      -3
     place.series_length <= 16
      type.service <= 0.29
       -5
       +2
      +2
    -5
   +5
  fork.runs <= 280
   run.wording <= 8
    +2
    run.markup_above_mean <= -8
     -1
     +5
   -2

slot.mass_share <= 0.01
 type.article <= 0.048
  -2
  -5
 place.title_below_fork <= 1
  run.guess <= 0.98
   place.title_below_fork <= 0
    type.product <= 0.12
     slot.mass_share <= 0.068
      +1
      +4
     -2
    run.mass_before <= 0.46
     template.likeness <= 0.87
      +3
      -1
     -2
   type.listing <= 0.066
    +6
    -1
  fork.size_share <= 0.86
   run.mass_from_title <= 0.33
    +3
    -1
   series.linked <= 0.063
    +0
    series.run_size <= 9.7
     +2
     slot.mass_share <= 0.7
      -7
      +0

run.next <= 0.35
 type.article <= 0.73
  template.likeness <= 0
   branch.mean <= 0.4
    -5
    +0
   type.product <= 0.12
    branch.mean <= 0.29
     fork.size_share <= 0.93
      +6
      -1
     +0
    -3
  run.mass_before <= 0.54
   group.mass_share <= 0.13
    -4
    +2
   -7
 parent.mass_share <= 0.93
  page.mean <= 0.41
   +3
   type.product <= 0.026
    place.series_length <= 9
     +1
     -2
    fork.size_share <= 0.9
     -6
     +1
  slot.density <= 0.98
   +5
   +1

run.previous <= 0.27
 fork.run_size <= 52
  place.below_title <= 1
   -2
   fork.run_size <= 29
    +3
    group.run_size <= 42
     -3
     +2
  run.mass_before <= 0.46
   place.below_title <= -1
    -4
    +0
   type.listing <= 0.23
    -6
    +0
 run.mass_before <= 0.87
  run.tag <= 0
   page.confidence <= 0.47
    +2
    -1
   run.mass_before <= 0.54
    run.tag <= 15
     +4
     -3
    run.tag <= 2
     slot.size_share <= 0.6
      -2
      +2
     +4
  -2

slot.runs <= 1
 run.tag <= 1
  -4
  -1
 branch.linked <= 0.11
  run.from_title <= 57
   run.guess <= 0.94
    run.tag <= 2
     +1
     +5
    +5
   branch.linked <= 0.044
    place.title_below_fork <= 0
     +3
     page.prices <= 0
      +1
      parent.size_share <= 0.1
       -1
       -7
    place.title_below_fork <= 3
     type.discussion <= 0.042
      +5
      -1
     -3
  page.mass <= 850
   +2
   run.mass_before <= 0.63
    fork.runs <= 110
     +1
     -2
    -3

slot.repeated <= 0.81
 slot.has_lead <= 0
  run.next <= 0.26
   type.article <= 0.73
    template.likeness <= 0
     -3
     +1
    group.mass_share <= 0.32
     branch.runs <= 210
      -6
      +1
     -1
   type.documentation <= 0.12
    run.next <= 0.86
     page.confidence <= 0.57
      +3
      parent.linked <= 0.1
       fork.runs <= 280
        fork.runs <= 48
         -1
         +2
        -4
       type.article <= 0.73
        +0
        -5
     page.mass <= 49000
      +3
      -4
    +4
  +6
 -5

place.title_below_fork <= 2
 slot.mass_share <= 0.01
  -2
  type.documentation <= 0.017
   branch.first_wording <= -9
    branch.runs <= 110
     branch.runs <= 37
      type.collection <= 0.004
       slot.mass_share <= 0.7
        -3
        +2
       +2
      +3
     type.discussion <= 0.001
      branch.linked <= 0.38
       +3
       -3
      -4
    type.discussion <= 0.007
     +2
     series.runs <= 130
      -2
      +3
   place.title_below_fork <= 0
    branch.first_wording <= -22
     -2
     +5
    +1
 fork.size_share <= 0.96
  -1
  -6

place.below_title <= -1
 page.prices <= 31
  -4
  +2
 slot.from_title <= 6
  run.junk_from_title <= 0.007
   -2
   run.size <= 76
    +0
    page.mass <= 49000
     +5
     -4
  page.title_match <= 1
   +2
   branch.linked <= 0.38
    page.title_match <= 3
     -4
     slot.per_unit <= 1
      page.main_mean <= 0.6
       +2
       slot.per_unit <= 0.5
        parent.mean <= 0.62
         -3
         +1
        -3
      +2
    fork.mean <= 0.29
     branch.runs <= 48
      -3
      +3
     -5

slot.repeated <= 0.81
 slot.has_lead <= 0
  page.has_lead <= 0
   slot.runs <= 1
    -1
    parent.mass_share <= 0.93
     parent.runs <= 95
      page.main_mean <= 0.73
       slot.repeated <= 0.12
        type.discussion <= 0.007
         +5
         +1
        +0
       series.mass_share <= 0.95
        -2
        +2
      slot.mass_share <= 0.55
       +1
       -7
     +4
   parent.first_wording <= 1
    page.size <= 23000
     -2
     -7
    slot.runs <= 6
     -2
     +3
  +5
 parent.mass_share <= 0.12
  -1
  -6

fork.first_wording <= -17
 run.next <= 0.86
  fork.size_share <= 0.62
   +0
   type.documentation <= 0.12
    branch.first_wording <= -9
     -4
     parent.size_share <= 0.1
      +2
      -2
    +2
  +2
 type.article <= 0.048
  type.documentation <= 0.002
   group.size_share <= 0.19
    type.product <= 0.12
     +2
     group.linked <= 0
      +2
      -4
    -4
   page.mass <= 20000
    +6
    +0
  run.mass_from_title <= 0.51
   +1
   branch.size_share <= 0.51
    type.article <= 0.73
     +0
     -5
    +0

slot.on_topic <= 0.2
 fork.first_wording <= -26
  series.first_wording <= -4
   -4
   +1
  run.mass_from_title <= 0.51
   run.mass_from_title <= 0.005
    -2
    +1
   type.documentation <= 0.12
    type.collection <= 0.036
     series.linked <= 0.19
      run.tag <= 2
       -2
       +2
      page.size <= 23000
       -6
       +2
     +1
    +2
 slot.on_topic <= 0.8
  fork.runs <= 280
   +3
   -2
  page.confidence <= 0.71
   +2
   type.documentation <= 0.005
    fork.first_wording <= -13
     +0
     -5
    +1

slot.on_topic <= 0
 slot.runs <= 4
  fork.run_size <= 63
   -1
   run.previous <= 0.58
    -5
    -1
  place.title_below_fork <= 2
   parent.run_size <= 180
    group.first_wording <= -5
     type.discussion <= 0.042
      +1
      -3
     +3
    slot.runs <= 20
     fork.mean <= 0.62
      -3
      +3
     -6
   -4
 run.linked <= 0
  slot.mass_share <= 0.7
   slot.repeated <= 0.12
    page.best_guess <= 0.96
     +3
     +0
    -2
   +5
  page.best_guess <= 0.92
   +2
   -2

slot.on_topic <= 0.2
 place.below_title <= -1
  slot.density <= 0.42
   +0
   -6
  parent.mass_share <= 0.93
   series.run_size <= 120
    place.below_title <= 1
     -2
     type.article <= 0.28
      fork.runs <= 130
       template.unit_size <= 46
        +0
        +5
       +0
      template.mass_from_title <= 0.24
       page.size <= 9400
        -2
        +3
       -5
    run.tag <= 2
     -6
     +0
   run.tag <= 0
    -1
    +3
 slot.on_topic <= 0.8
  fork.runs <= 280
   +2
   -2
  -1

slot.has_lead <= 0
 type.service <= 0.29
  place.below_title <= -1
   slot.runs <= 15
    -4
    +1
   page.mass <= 850
    +2
    parent.runs <= 6
     -2
     run.mass_before <= 0.46
      run.markup_below_best <= -16
       page.main_mean <= 0.6
        +2
        -2
       run.linked <= 0.53
        +3
        -1
      place.title_below_fork <= 0
       page.mean <= 0.52
        -2
        +3
       place.below_title <= 2
        template.unit_size <= 430
         -4
         +0
        +0
  group.run_size <= 240
   +3
   -3
 +4

slot.repeated <= 0.81
 run.mass_from_title <= 0.92
  run.mass_from_title <= 0.005
   fork.size_share <= 0.99
    +0
    -5
   series.run_size <= 120
    run.linked <= 0
     branch.mean <= 0.7
      +1
      +4
     slot.mean <= 0.69
      place.below_title <= 1
       -1
       +3
      -3
    slot.on_topic <= 0
     branch.first_wording <= -13
      -5
      +0
     series.run_size <= 170
      template.likeness <= 0.87
       +1
       -4
      series.run_size <= 440
       +3
       -2
  -3
 parent.runs <= 8
  -1
  -5

run.first_copy <= -1
 run.markup_above_mean <= -8
  -2
  series.run_size <= 120
   group.linked <= 0.21
    branch.run_size <= 22
     -1
     +2
    group.mean <= 0.71
     series.size_share <= 0.93
      branch.run_size <= 34
       +3
       +0
      -2
     -4
   parent.mass_share <= 0.96
    page.mass <= 11000
     +0
     parent.linked <= 0.04
      -6
      +1
    page.mass <= 49000
     group.first_wording <= 9
      +0
      +3
     -4
 series.run_size <= 9.7
  +1
  run.markup_above_mean <= 37
   -5
   +1

slot.density <= 0.98
 series.mass_share <= 0.95
  run.guess <= 0.74
   series.run_size <= 9.7
    +4
    page.mean <= 0.2
     fork.size_share <= 0.96
      parent.runs <= 150
       +4
       -1
      -3
     parent.size_share <= 0.49
      -1
      +2
   page.mean <= 0.2
    +2
    -3
  group.runs <= 260
   +2
   -4
 run.linked <= 0
  run.guess <= 0.98
   page.confidence <= 0.79
    +0
    -2
   +3
  slot.size_share <= 0.24
   page.best_guess <= 0.86
    +2
    -3
   -7

type.documentation <= 0.12
 fork.run_size <= 52
  parent.run_size <= 32
   fork.run_size <= 29
    place.below_title <= 1
     -3
     +2
    -3
   +2
  branch.mass_share <= 0.64
   type.collection <= 0.004
    run.junk_from_title <= 0.11
     -1
     -5
    +0
   series.first_wording <= 4
    page.size <= 15000
     branch.runs <= 37
      run.size <= 200
       -3
       +1
      +2
     type.collection <= 0.004
      parent.linked <= 0.028
       -3
       +2
      -5
    +3
 group.mean <= 0.83
  +4
  -1

run.previous <= 0.12
 fork.run_size <= 52
  +0
  -3
 page.has_lead <= 0
  slot.on_topic <= 0.2
   slot.per_unit <= 0.97
    parent.mean <= 0.39
     -3
     place.series_length <= 6
      slot.runs <= 6
       +0
       slot.size_share <= 0.24
        +4
        +0
      -2
    +1
   slot.runs <= 60
    +2
    -2
  run.markup_above_mean <= 8.3
   type.service <= 0.006
    -4
    +1
   run.next <= 0.79
    fork.run_size <= 52
     +3
     slot.on_topic <= 0.4
      -3
      +1
    +3

run.first_copy <= -1
 slot.density <= 0.98
  template.mass_from_title <= 0.58
   group.runs <= 260
    run.size <= 1400
     group.runs <= 10
      type.article <= 0.048
       type.product <= 0.12
        group.mean <= 0.86
         +4
         -1
        -1
       parent.linked <= 0.054
        +1
        -2
      +3
     -2
    -4
   -2
  group.first_wording <= -17
   -3
   slot.mean <= 0.95
    type.article <= 0.93
     +1
     page.mean <= 0.2
      +2
      -3
    +3
 group.mass_share <= 0.004
  +0
  -5

slot.has_lead <= 0
 page.has_lead <= 0
  type.discussion <= 0.007
   branch.run_size <= 45
    page.title_match <= 3
     +2
     type.service <= 0.29
      -2
      +2
    page.main_mean <= 0.8
     template.mass_from_title <= 0
      +1
      +4
     run.mass_before <= 0.63
      +1
      -2
   branch.size_share <= 0.9
    page.confidence <= 0.57
     +1
     -2
    page.main_mean <= 0.38
     -2
     +3
  fork.mass_share <= 0.99
   -1
   page.title_match <= 3
    +1
    -4
 run.mass_before <= 0.71
  +4
  -1

type.documentation <= 0.017
 run.mass_from_title <= 0.33
  run.markup_above_mean <= -1.3
   -2
   run.size <= 150
    parent.mass_share <= 0.55
     +1
     -1
    parent.linked <= 0.004
     -1
     run.junk_from_title <= 0.007
      -1
      +4
  page.mean <= 0.2
   +1
   run.previous <= 0.86
    series.run_size <= 9.7
     +3
     run.previous <= 0.27
      -3
      -1
    run.guess <= 0.98
     -1
     +3
 page.confidence <= 0.81
  type.discussion <= 0.042
   +4
   -1
  parent.linked <= 0.016
   +2
   -2

slot.repeated <= 0.81
 run.linked <= 0
  slot.mass_share <= 0.7
   run.size <= 400
    +1
    slot.from_title <= 6
     +1
     -3
   group.runs <= 2
    page.mass <= 2000
     +2
     -3
    +4
  group.size_share <= 0.19
   series.runs <= 190
    slot.mass_share <= 0.12
     -1
     page.best_guess <= 0.92
      +3
      -1
    +3
   type.documentation <= 0.12
    slot.from_title <= 8
     -5
     -1
    +2
 parent.size_share <= 0.1
  +0
  slot.from_title <= 1
   +1
   -4

run.first_copy <= -1
 run.tag <= 2
  page.main_mean <= 0.6
   type.discussion <= 0.042
    type.collection <= 0.004
     slot.from_title <= 8
      +3
      -3
     +3
    place.below_title <= 1
     -3
     +1
   slot.on_topic <= 0.33
    -2
    parent.run_size <= 490
     run.size <= 200
      -1
      +2
     -4
  run.previous <= 0.47
   slot.density <= 0.42
    type.discussion <= 0.004
     +3
     -1
    series.first_wording <= -27
     +1
     -3
   +4
 place.below_title <= 2
  -4
  -1

run.first_copy <= -1
 type.service <= 0.29
  fork.linked <= 0.026
   page.mass <= 49000
    parent.size_share <= 0.76
     type.service <= 0.002
      +2
      -2
     +4
    -3
   page.best_guess <= 0.86
    parent.size_share <= 0.97
     +1
     -2
    branch.runs <= 37
     type.article <= 0.001
      +1
      page.mass <= 1300
       +0
       -3
     run.markup_above_mean <= 1.6
      -2
      branch.runs <= 140
       fork.linked <= 0.04
        -1
        +3
       -1
  series.run_size <= 130
   +4
   -2
 -2

run.tag <= 2
 fork.run_size <= 52
  slot.on_topic <= 0.2
   fork.size_share <= 0.86
    type.product <= 0.004
     +2
     +0
    -2
   +3
  run.mass_before <= 0.28
   run.guess <= 0.94
    +0
    +3
   run.tag <= 0
    +0
    slot.per_unit <= 1
     page.title_match <= 1
      +1
      group.mass_share <= 0.75
       -5
       fork.size_share <= 0.96
        +0
        -4
     page.title_match <= 3
      -4
      +1
 run.previous <= 0.47
  +0
  type.product <= 0.12
   +4
   -1

run.tag <= 2
 type.listing <= 0.001
  run.wording <= 17
   parent.size_share <= 0.32
    +0
    -4
   run.junk_from_title <= 0.11
    branch.runs <= 140
     +3
     -1
    -2
  type.discussion <= 0.007
   slot.per_unit <= 0.97
    fork.linked <= 0.34
     +1
     -3
    slot.linked <= 0
     +0
     +4
   fork.linked <= 0.012
    +2
    -1
 parent.run_size <= 32
  run.tag <= 10
   +1
   -3
  run.junk_from_title <= 0.026
   -2
   type.discussion <= 0.25
    +3
    -2

run.first_copy <= -1
 slot.runs <= 6
  page.main_mean <= 0.77
   type.service <= 0.006
    -1
    run.size <= 310
     parent.run_size <= 20
      -1
      +3
     -1
   group.linked <= 0.006
    +0
    -3
  page.mass <= 49000
   place.series_length <= 1
    +3
    series.run_size <= 120
     group.linked <= 0.11
      +2
      run.junk_from_title <= 0.9
       -1
       place.series_length <= 6
        -2
        +4
     slot.linked <= 0.002
      branch.first_wording <= 18
       -4
       +2
      +0
   -3
 -2

fork.first_wording <= -17
 branch.mass_share <= 0.94
  fork.mass_share <= 0.96
   +0
   -3
  type.collection <= 0.036
   series.first_wording <= -4
    +1
    +5
   -3
 run.guess <= 0.74
  page.main_mean <= 0.8
   type.discussion <= 0.25
    branch.linked <= 0.11
     +4
     fork.first_wording <= -2
      +2
      -1
    -1
   -1
  branch.linked <= 0.079
   page.mass <= 11000
    branch.size_share <= 0.51
     +0
     +3
    fork.first_wording <= -10
     +3
     slot.per_unit <= 1
      -5
      +1
   -2

slot.has_lead <= 0
 place.below_title <= -1
  slot.on_topic <= 0.33
   slot.per_unit <= 0.97
    -4
    +1
   +1
  slot.on_topic <= 0.8
   slot.on_topic <= 0.2
    branch.mass_share <= 0.94
     type.article <= 0.048
      group.runs <= 84
       +1
       -3
      group.mass_share <= 0.32
       parent.mean <= 0.93
        branch.run_size <= 45
         -1
         -4
        +2
       +1
     series.first_wording <= -4
      +0
      +4
    +1
   fork.mean <= 0.62
    +0
    -3
 fork.mean <= 0.81
  +3
  -1

run.first_copy <= -1
 type.listing <= 0.001
  -1
  type.discussion <= 0.007
   branch.first_wording <= -9
    branch.run_size <= 45
     parent.mean <= 0.29
      +2
      -3
     branch.size_share <= 0.94
      +2
      -3
    fork.first_wording <= -2
     +4
     +1
   place.below_title <= 0
    -2
    template.likeness <= 0.98
     fork.first_wording <= -26
      -1
      +2
     branch.size_share <= 0.9
      branch.size_share <= 0.39
       +1
       -4
      +2
 place.below_title <= 2
  branch.size_share <= 0.9
   -4
   +2
  +0

run.tag <= 15
 run.tag <= 2
  run.mass_before <= 0.28
   slot.mean <= 0.22
    -2
    slot.mass_share <= 0.21
     group.size_share <= 0.097
      +1
      -2
     +3
   parent.runs <= 14
    run.tag <= 0
     slot.density <= 0.11
      -2
      +2
     series.linked <= 0
      +2
      run.guess <= 0.84
       +0
       group.size_share <= 0.42
        -4
        +1
    -2
  parent.linked <= 0.8
   run.mass_before <= 0.1
    -1
    +2
   slot.density <= 0.42
    +2
    -3
 -3

type.product <= 0.12
 series.runs <= 190
  run.junk_from_title <= 0.007
   -2
   run.mass_from_title <= 0.92
    run.tag <= 2
     +0
     group.run_size <= 42
      branch.size_share <= 0.27
       +2
       -2
      +3
    -2
  fork.first_wording <= -4
   parent.run_size <= 180
    branch.first_wording <= -18
     fork.first_wording <= -13
      -1
      +3
     +4
    -1
   branch.runs <= 20
    +3
    -3
 series.runs <= 23
  +1
  fork.runs <= 200
   -1
   series.first_wording <= -21
    +0
    -6

type.documentation <= 0.005
 fork.mean <= 0.29
  fork.mass_share <= 0.98
   +3
   series.runs <= 510
    -2
    +3
  run.from_title <= -46
   +4
   parent.mean <= 0.39
    -2
    run.size <= 1400
     slot.runs <= 4
      -1
      template.likeness <= 0.69
       +1
       type.documentation <= 0.002
        fork.mean <= 0.68
         -1
         +2
        branch.size_share <= 0.39
         +1
         -6
     -4
 run.from_title <= 1
  -1
  page.best_guess <= 0.98
   fork.first_wording <= -13
    +0
    +3
   -1

type.documentation <= 0.12
 series.run_size <= 9.7
  +3
  slot.mean <= 0.95
   slot.from_title <= 6
    run.junk_from_title <= 0.043
     -1
     group.run_size <= 28
      -1
      run.first_copy <= -1
       group.run_size <= 300
        +3
        -1
       -2
    fork.runs <= 72
     -2
     type.documentation <= 0.017
      run.first_copy <= -1
       page.has_lead <= 0
        fork.linked <= 0.012
         -3
         place.below_title <= 4
          +2
          -2
        -2
       -2
      +3
   +2
 branch.first_wording <= -7
  +3
  +0

series.runs <= 510
 branch.linked <= 0.38
  type.documentation <= 0.017
   run.wording <= -22
    -2
    run.first_copy <= 0.74
     group.first_wording <= 9
      run.size <= 400
       series.linked <= 0.089
        branch.linked <= 0.079
         +2
         -2
        -1
       -2
      +1
     -3
   group.mean <= 0.83
    +3
    branch.first_wording <= -7
     +1
     -3
  branch.first_wording <= -15
   run.junk_from_title <= 0.11
    +0
    -3
   type.product <= 0.12
    branch.first_wording <= -3
     +2
     -1
    -3
 +3

slot.has_lead <= 0
 page.has_lead <= 0
  run.size <= 1400
   page.mean <= 0.82
    type.service <= 0.29
     +0
     series.mean <= 0.78
      +2
      -2
    +2
   template.likeness <= 0.38
    -4
    +1
  branch.mass_share <= 0.2
   -3
   page.mean <= 0.52
    parent.linked <= 0.016
     -1
     slot.from_title <= 32
      +0
      +4
    group.first_wording <= -2
     type.service <= 0.006
      -4
      +1
     +0
 page.mean <= 0.78
  run.first_copy <= -1
   +3
   -2
  -2

fork.size_share <= 0.99
 parent.linked <= 0.004
  slot.per_unit <= 3.3
   series.mass_share <= 0.74
    +0
    group.mass_share <= 0.92
     parent.mean <= 0.98
      -4
      +2
     +2
   +2
  group.mean <= 0.61
   run.size <= 35
    +0
    +2
   parent.linked <= 0.24
    run.next <= 0.79
     +0
     +2
    fork.size_share <= 0.62
     +0
     -4
 parent.mean <= 0.39
  place.series_length <= 6
   -5
   +1
  parent.linked <= 0.016
   run.size <= 1400
    +3
    -2
   -1

page.prices <= 100
 run.next <= 0.17
  fork.first_wording <= -13
   -2
   +0
  page.mass <= 49000
   branch.first_wording <= 25
    fork.mean <= 0.29
     +2
     series.linked <= 0.063
      run.size <= 1400
       slot.repeated <= 0
        +2
        +0
       -3
      fork.first_wording <= -2
       run.next <= 0.86
        slot.mean <= 0.69
         +1
         -2
        +2
       type.documentation <= 0.005
        -3
        +1
    group.linked <= 0.068
     +4
     -1
   -3
 run.markup_below_best <= -30
  +2
  -5

group.size_share <= 0.9
 parent.size_share <= 0.83
  fork.mean <= 0.77
   slot.on_topic <= 0.2
    branch.mass_share <= 0.9
     fork.size_share <= 0.86
      template.unit_size <= 430
       +1
       page.size <= 11000
        -4
        +0
      group.mass_share <= 0.027
       +0
       -4
     branch.first_wording <= -18
      fork.first_wording <= -10
       -3
       +2
      +2
    branch.first_wording <= 1
     +2
     branch.run_size <= 170
      -3
      +2
   branch.first_wording <= 25
    fork.size_share <= 0.77
     +0
     -3
    +2
  +1
 -2

page.confidence <= 0.92
 slot.size_share <= 0.72
  group.size_share <= 0.9
   run.previous <= 0.12
    page.best_guess <= 0.86
     +0
     -2
    slot.size_share <= 0.36
     type.product <= 0.026
      place.below_title <= 1
       +0
       +2
      page.confidence <= 0.81
       series.runs <= 34
        +2
        page.size <= 8000
         +1
         -2
       -3
     fork.first_wording <= -13
      slot.mean <= 0.93
       -3
       +3
      branch.run_size <= 58
       +3
       -1
   -3
  parent.first_wording <= 18
   +4
   -2
 -2

series.runs <= 510
 run.wording <= -17
  type.article <= 0.73
   type.product <= 0.004
    run.tag <= 0
     -1
     slot.runs <= 60
      parent.first_wording <= -18
       +5
       +0
      -2
    -1
   -4
  fork.linked <= 0.34
   template.likeness <= 0.98
    page.mass <= 49000
     place.below_title <= 4
      run.mass_before <= 0.87
       +1
       +0
      -1
     -3
    parent.mass_share <= 0.26
     type.product <= 0.12
      +2
      -2
     -3
   template.likeness <= 0.87
    -2
    +1
 +3

series.first_wording <= -41
 parent.run_size <= 76
  +3
  +0
 slot.size_share <= 0.72
  series.first_wording <= 4
   branch.runs <= 110
    run.from_title <= 150
     branch.runs <= 48
      slot.from_title <= 50
       +0
       fork.runs <= 160
        -4
        +1
      slot.size_share <= 0.15
       +0
       +3
     +3
    slot.size_share <= 0.36
     -1
     -3
   branch.runs <= 80
    -1
    branch.run_size <= 45
     -1
     +4
  parent.run_size <= 490
   slot.mean <= 0.93
    +4
    -1
   -2

series.runs <= 510
 parent.first_wording <= -2
  run.markup_above_mean <= 37
   slot.on_topic <= 0
    fork.linked <= 0.25
     +0
     -2
    series.runs <= 130
     type.article <= 0.98
      slot.on_topic <= 0.67
       +3
       -1
      -1
     slot.size_share <= 0.039
      +2
      type.article <= 0.048
       -5
       +0
   parent.size_share <= 0.32
    +3
    run.next <= 0.58
     -4
     +1
  series.runs <= 190
   run.next <= 0.79
    branch.first_wording <= 8
     +0
     -2
    +1
   +3
 +3

type.product <= 0.026
 type.article <= 0.98
  group.first_wording <= 16
   +1
   type.product <= 0.01
    fork.mass_share <= 0.87
     +2
     -3
    +2
  group.first_wording <= 9
   branch.linked <= 0.11
    branch.run_size <= 110
     fork.runs <= 72
      -1
      +4
     -2
    -4
   run.wording <= 8
    slot.mass_share <= 0.21
     +1
     -5
    parent.mass_share <= 0.55
     group.mean <= 0.91
      -3
      +2
     +4
 parent.first_wording <= -15
  -2
  page.prices <= 6
   +1
   -1

fork.mean <= 0.29
 template.mass_from_title <= -0.026
  -1
  parent.linked <= 0
   -1
   +3
 slot.per_unit <= 3.3
  type.documentation <= 0.12
   run.guess <= 0.98
    place.series_length <= 2
     fork.mean <= 0.62
      series.runs <= 190
       -1
       +2
      -2
     fork.mean <= 0.62
      -1
      series.linked <= 0.24
       +2
       template.mass_from_title <= 0.023
        +2
        -4
    page.prices <= 0
     +3
     -2
   place.series_length <= 9
    type.product <= 0.002
     +4
     +0
    -2
  +2

fork.run_size <= 100
 type.discussion <= 0.042
  run.next <= 0.69
   type.documentation <= 0.017
    +0
    branch.mass_share <= 0.99
     +3
     -1
   +2
  run.wording <= -5
   -2
   place.below_title <= 1
    -2
    page.mass <= 3400
     +4
     +0
 parent.size_share <= 0.49
  run.mass_from_title <= 0.33
   parent.run_size <= 95
    -2
    +1
   -2
  run.wording <= 17
   type.documentation <= 0.005
    fork.run_size <= 180
     -1
     -4
    +1
   branch.runs <= 140
    +3
    -2

run.first_copy <= -1
 page.confidence <= 0.86
  type.discussion <= 0.007
   page.mean <= 0.69
    page.main_mean <= 0.8
     series.run_size <= 150
      +0
      +3
     type.collection <= 0.01
      +1
      -3
    +3
   place.title_below_fork <= 1
    +0
    -2
  slot.from_title <= 11
   run.size <= 200
    -3
    type.article <= 0.73
     -2
     branch.runs <= 48
      +2
      -1
   fork.runs <= 280
    +1
    -2
 run.size <= 35
  page.main_mean <= 0.51
   -2
   +2
  -3

run.tag <= 15
 run.tag <= 2
  run.mass_before <= 0.28
   run.wording <= 1
    parent.size_share <= 0.32
     +1
     -2
    +2
   run.from_title <= 150
    run.tag <= 0
     run.wording <= 1
      slot.mass_share <= 0.21
       -2
       +2
      +2
     run.size <= 250
      branch.size_share <= 0.39
       -2
       branch.first_wording <= 8
        +2
        -2
      slot.mass_share <= 0.7
       -4
       series.linked <= 0.19
        -2
        +2
    branch.first_wording <= -18
     -1
     +2
  +1
 -3

run.tag <= 15
 run.tag <= 2
  type.article <= 0.98
   +0
   slot.mean <= 0.95
    fork.mean <= 0.38
     +1
     series.runs <= 85
      -3
      fork.mass_share <= 0.99
       +1
       -2
    slot.from_title <= 4
     -1
     +3
  run.previous <= 0.27
   page.title_match <= 2
    type.discussion <= 0.004
     +3
     -1
    -1
   run.mass_before <= 0.1
    -1
    run.tag <= 10
     branch.runs <= 210
      run.next <= 0.17
       +0
       +4
      -1
     +0
 -3

run.guess <= 0.74
 fork.size_share <= 0.99
  type.discussion <= 0.25
   fork.run_size <= 180
    +1
    -1
   run.size <= 76
    -2
    +1
  template.likeness <= 0.38
   -2
   branch.run_size <= 45
    -1
    +2
 series.mass_share <= 0.95
  type.discussion <= 0.25
   run.markup_below_best <= -5
    branch.run_size <= 73
     -3
     branch.runs <= 37
      -2
      +2
    fork.run_size <= 52
     +1
     -5
   +1
  run.previous <= 0.86
   -1
   page.size <= 15000
    +2
    -1

page.prices <= 100
 parent.run_size <= 490
  run.previous <= 0.12
   slot.has_lead <= 0
    -1
    +2
   group.linked <= 0.006
    series.runs <= 23
     +3
     type.listing <= 0.23
      type.listing <= 0.001
       run.markup_above_mean <= 14
        slot.per_unit <= 1.6
         -3
         +1
        +1
       fork.runs <= 37
        -1
        place.title_below_fork <= 2
         +2
         -1
      -2
    +0
  place.title_below_fork <= 0
   +1
   place.title_below_fork <= 1
    -5
    +1
 run.markup_below_best <= -30
  +1
  -4

series.first_wording <= -41
 run.size <= 400
  +2
  -1
 fork.first_wording <= -17
  parent.runs <= 95
   branch.runs <= 20
    -2
    +0
   -3
  fork.first_wording <= -4
   branch.first_wording <= -3
    branch.linked <= 0.11
     branch.mass_share <= 0.4
      +0
      +4
     type.collection <= 0.001
      -3
      branch.size_share <= 0.39
       +3
       branch.first_wording <= -18
        -3
        +1
    -1
   type.collection <= 0.001
    +1
    run.markup_above_mean <= 3.8
     +1
     fork.first_wording <= 5
      -3
      +1

series.run_size <= 9.7
 +2
 run.first_copy <= -1
  parent.run_size <= 20
   place.series_length <= 16
    page.best_guess <= 0.93
     -3
     +1
    +1
   page.best_guess <= 0.97
    run.from_title <= 150
     slot.from_title <= 6
      template.likeness <= 0.38
       slot.linked <= 0.042
        +1
        -2
       +3
      group.linked <= 0.45
       +0
       -2
     place.series_length <= 6
      +4
      +0
    page.title_match <= 1
     +2
     slot.per_unit <= 1
      -2
      branch.mean <= 0.7
       -2
       +2
  -1

parent.linked <= 0.004
 series.runs <= 23
  fork.linked <= 0.19
   page.mass <= 11000
    +3
    -2
   -2
  slot.runs <= 39
   parent.mean <= 0.98
    -3
    +1
   page.mass <= 14000
    +3
    -2
 series.runs <= 190
  slot.runs <= 60
   slot.mass_share <= 0.55
    page.confidence <= 0.84
     +0
     parent.linked <= 0.028
      +1
      -2
    type.service <= 0.06
     run.mass_before <= 0.87
      +3
      -1
     -3
   -3
  run.first_copy <= -1
   +2
   -1

parent.linked <= 0.004
 series.runs <= 23
  +1
  type.listing <= 0.005
   parent.runs <= 27
    +1
    -3
   page.mean <= 0.69
    -3
    +1
 type.listing <= 0.002
  run.mass_from_title <= 0.42
   run.wording <= 17
    +0
    run.junk_from_title <= 0.24
     +3
     -2
   page.mean <= 0.47
    -3
    page.mass <= 49000
     +0
     -4
  parent.runs <= 95
   page.mean <= 0.57
    +1
    page.mass <= 7100
     -2
     +1
   page.mass <= 14000
    -2
    +1

type.product <= 0.12
 type.listing <= 0.066
  series.linked <= 0.15
   type.listing <= 0.001
    +0
    fork.mean <= 0.56
     +0
     slot.on_topic <= 0.8
      +3
      -1
   fork.mean <= 0.81
    series.runs <= 34
     -1
     +1
    -2
  series.linked <= 0.3
   parent.first_wording <= -9
    +0
    -4
   group.size_share <= 0.19
    run.tag <= 0
     -1
     +2
    -2
 type.listing <= 0.021
  run.mass_from_title <= 0.33
   +1
   -4
  series.linked <= 0.3
   +4
   -1

series.run_size <= 9.7
 +2
 run.tag <= 15
  series.run_size <= 120
   series.mass_share <= 0.74
    fork.size_share <= 0.86
     branch.linked <= 0.031
      -2
      branch.linked <= 0.11
       +3
       +0
     series.run_size <= 39
      +0
      series.run_size <= 87
       -4
       +1
    series.linked <= 0.063
     page.best_guess <= 0.98
      fork.size_share <= 0.49
       -1
       +4
      -1
     group.size_share <= 0.9
      group.run_size <= 28
       series.run_size <= 25
        +2
        -2
       +1
      -3
   -1
  -2

page.prices <= 100
 parent.run_size <= 490
  run.next <= 0.17
   template.mass_from_title <= 0
    run.previous <= 0.79
     slot.has_lead <= 0
      -2
      +1
     +1
    template.mass_from_title <= 0.24
     page.prices <= 31
      +2
      -1
     type.documentation <= 0.002
      -2
      page.size <= 8000
       +2
       -2
   slot.repeated <= 0
    +1
    type.product <= 0.002
     parent.run_size <= 120
      +2
      -1
     branch.size_share <= 0.84
      -2
      +1
  -2
 run.markup_below_best <= -30
  +1
  -4
"""

# Whether a series of boxes are the bodies of posts; bodies.py.
POST_TREES = """
series.conversation <= 0.33
 series.mean <= 0.53
  series.dash_below <= 0.67
   -87
   -58
  series.runs <= 33
   series.median_size <= 200
    -82
    -70
   -88
 series.is_copy <= 0.17
  series.last_score <= 0.22
   -73
   -43
  -72

series.prose_share <= 0.042
 -8
 series.runs <= 12
  series.linked <= 0.12
   series.is_paragraph <= 0
    series.like_openings <= 0.33
     series.mass_share <= 0.065
      +2
      series.ends_in_repeat <= 0.33
       +25
       +9
     +8
    +1
   -1
  -6

series.last_score <= 0.44
 series.mass_share <= 0.034
  -8
  series.median_size <= 2400
   series.prose_share_within <= 0.17
    -6
    +2
   -6
 series.name_above <= 0.8
  series.median_size <= 300
   -2
   +7
  series.prose_share_within <= 0.17
   -4
   +15

series.median_size <= 65
 -8
 series.name_below <= 0.57
  series.median_size <= 2400
   series.named_comment <= 0
    -2
    +13
   -7
  series.prose_beside <= 0.5
   series.like_openings <= 0.86
    series.is_copy <= 0.38
     +14
     +2
    +3
   -3

series.linked <= 0.15
 series.date_beside <= 0.71
  series.discussion <= 0.73
   +3
   series.date_beside <= 0
    -3
    +2
  series.linked <= 0.052
   series.ends_in_repeat <= 0.33
    +12
    +3
   +2
 series.linked <= 0.21
  -4
  -7

series.conversation <= 0.33
 series.mean <= 0.27
  -7
  series.runs <= 33
   series.median_size <= 200
    series.median_size <= 65
     -6
     -1
    series.date_above <= 0.62
     +1
     +8
   -8
 series.like_openings <= 0.86
  +11
  +0

series.prose_share <= 0.016
 -8
 series.linked <= 0.081
  series.prose_just_below <= 0.6
   series.mean <= 0.12
    -5
    series.date_inside <= 0.67
     series.is_copy <= 0.17
      +8
      +1
     +3
   -2
  series.per_date <= 0.18
   -5
   +0

series.conversation <= 0.33
 series.linked <= 0.15
  series.share_of_look <= 0.29
   series.name_above <= 0.8
    -1
    +9
   series.dash_below <= 0.67
    series.linked <= 0
     -4
     +0
    +12
  -6
 series.is_copy <= 0
  +8
  +3

series.mass_share <= 0.034
 -6
 series.runs <= 33
  series.date_above <= 0.62
   series.runs <= 2
    series.date_above <= 0
     +0
     -6
    +1
   series.prose_just_below <= 0.6
    series.runs <= 4.6
     +7
     +3
    +0
  -7

series.linked <= 0.21
 series.conversation <= 0.33
  series.prose_just_below <= 0
   series.linked <= 0.052
    series.name_above <= 0.5
     +1
     series.discussion <= 0.99
      +7
      +2
    -1
   -3
  series.date_inside <= 0.67
   +7
   -1
 -6

series.mass_share <= 0.017
 -7
 series.name_below <= 0.57
  series.mean <= 0.67
   -2
   +0
  series.date_inside <= 0.67
   series.prose_just_below <= 0.6
    series.like_endings <= 0.5
     +7
     +2
    series.discussion <= 0.98
     +3
     -4
   +0

series.last_score <= 0.31
 series.date_beside <= 0.71
  series.named_comment <= 0
   -5
   +7
  +0
 series.prose_beside <= 0.28
  series.is_copy <= 0.38
   series.like_endings <= 0
    +8
    +3
   -2
  series.date_beside <= 0
   -5
   +0

series.prose_share <= 0.016
 -7
 series.linked <= 0.081
  series.prose_just_below <= 0
   series.linked <= 0.025
    +4
    series.count <= 1
     -2
     +2
   series.prose_share <= 0.65
    -2
    +4
  series.from_title <= -1
   -5
   +0

series.prose_share_within <= 0.004
 -8
 series.linked <= 0.15
  series.median_size <= 2400
   series.median_size <= 200
    series.prose_just_below <= 0
     +1
     -4
    series.like_openings <= 0.5
     +4
     +1
   series.linked <= 0.052
    +2
    -7
  -3

series.last_score <= 0.31
 series.named_comment <= 0
  series.date_beside <= 0.71
   -4
   -1
  +9
 series.date_above <= 0.62
  series.is_paragraph <= 0
   +1
   -4
  series.date_beside <= 0.29
   +1
   series.opens_with_name <= 0
    +5
    +0

series.prose_share <= 0.016
 -7
 series.name_below <= 0.4
  series.date_beside <= 0
   series.discussion <= 0.86
    -1
    -5
   +1
  series.date_beside <= 0.29
   series.prose_from_title <= -34
    -5
    +1
   series.like_endings <= 0
    +6
    +2

series.prose_share <= 0.002
 -8
 series.last_score <= 0.11
  series.linked <= 0.21
   -1
   -6
  series.date_beside <= 0.29
   series.discussion <= 0.73
    +3
    -1
   series.like_openings <= 0.33
    series.ends_in_repeat <= 0
     +7
     +1
    +1

series.prose_share_within <= 0.004
 -7
 series.prose_beside <= 0.28
  series.date_above <= 0.62
   series.name_below <= 0.2
    -5
    +1
   series.date_inside <= 0.67
    series.is_copy <= 0
     +7
     +0
    -1
  series.date_inside <= 0.67
   -3
   +1

series.prose_share <= 0.002
 -7
 series.runs <= 33
  series.runs <= 1
   series.name_below <= 0.57
    -3
    series.prose_share_within <= 0.17
     -4
     +2
   series.like_openings <= 0
    +5
    series.share_of_look <= 0.13
     +5
     +0
  -6

series.prose_share <= 0.002
 -7
 series.prose_beside <= 0.28
  series.last_score <= 0.11
   -2
   series.date_inside <= 0.67
    +4
    series.prose_share <= 0.3
     +4
     -3
  series.date_inside <= 0.67
   series.prose_beside <= 0.67
    -1
    -4
   +1

series.prose_share_within <= 0.004
 -7
 series.runs <= 33
  series.prose_beside <= 0.28
   series.named_comment <= 0
    series.mass_share <= 0.009
     -4
     +2
    +8
   series.like_openings <= 0
    series.mass_share <= 0.3
     -5
     -1
    +0
  -6

series.mean <= 0.12
 -6
 series.prose_share_within <= 0.004
  -7
  series.named_comment <= 0
   series.date_beside <= 0
    series.per_date <= 0.33
     -3
     series.mean <= 0.27
      -5
      +2
    series.linked <= 0.025
     +2
     +0
   +7

series.mean <= 0.12
 -6
 series.median_size <= 65
  -4
  series.from_title <= 1
   series.mean <= 0.84
    -2
    +3
   series.share_of_look <= 0.13
    series.prose_from_title <= 2100
     +1
     +7
    series.date_beside <= 0
     -1
     +1

series.prose_share <= 0.002
 -7
 series.runs <= 33
  series.runs <= 1
   series.date_above <= 0.62
    series.per_date <= 0.86
     -6
     -1
    series.is_copy <= 0
     +2
     -4
   series.share_of_look <= 0.13
    +4
    +1
  -6

series.mean <= 0.12
 -5
 series.name_below <= 0.4
  +0
  series.is_copy <= 0
   series.like_openings <= 0.86
    series.per_date <= 0.18
     +0
     +4
    series.mass_share <= 0.3
     +2
     -3
   series.mean <= 0.53
    -3
    +1

series.prose_share <= 0.002
 -7
 series.share_of_look <= 0.29
  +2
  series.prose_share <= 0.3
   series.share_of_look <= 0.5
    +1
    -3
   series.like_openings <= 0.33
    series.is_paragraph <= 0
     series.last_score <= 0.22
      -1
      +5
     +0
    +0

series.mean <= 0.12
 -5
 series.named_comment <= 0
  series.prose_beside <= 0.044
   series.mean <= 0.84
    series.prose_from_title <= 350
     series.mean <= 0.46
      -5
      +0
     +2
    +4
   series.per_date <= 0.43
    -2
    +0
  +6

series.mean <= 0.12
 -5
 series.named_comment <= 0
  series.discussion <= 0.73
   series.prose_from_title <= 0
    +0
    +3
   series.median_size <= 2400
    series.median_size <= 200
     -1
     series.discussion <= 0.99
      +1
      +0
    -4
  +5

series.prose_share <= 0.002
 -7
 series.mean <= 0.073
  -4
  series.opens_with_name <= 0.5
   series.date_above <= 0.62
    series.conversation <= 0
     -2
     +2
    series.mass_share <= 0.034
     series.median_size <= 200
      +0
      +6
     +1
   +2

series.median_size <= 65
 series.mass_share <= 0.3
  -5
  +1
 series.count <= 15
  series.share_of_look <= 0.91
   series.mass_share <= 0.93
    +1
    -3
   series.mean <= 0.6
    -3
    +1
  series.share_of_look <= 0.91
   +0
   +3

series.prose_share_within <= 0.004
 -6
 series.prose_beside <= 0.044
  series.date_inside <= 0.17
   series.is_copy <= 0
    series.from_title <= -1
     -2
     +4
    series.prose_share_within <= 0.94
     -3
     +1
   -1
  series.count <= 11
   -1
   +0

series.runs <= 33
 series.runs <= 1
  series.dash_below <= 0.67
   series.discussion <= 0.35
    series.share_of_look <= 0.5
     +7
     -2
    -2
   +6
  series.like_endings <= 0
   series.count <= 11
    +1
    +4
   +0
 -5

series.prose_share <= 0.002
 -6
 series.prose_beside <= 0.5
  series.date_above <= 0
   series.per_date <= 0.33
    -4
    +0
   series.is_copy <= 0
    +2
    +0
  series.prose_share <= 0.65
   series.linked <= 0
    -5
    -1
   +1

series.mean <= 0.073
 -4
 series.prose_beside <= 0.044
  series.like_endings <= 0
   series.is_copy <= 0.17
    series.date_inside <= 0.17
     +4
     -1
    -3
   +0
  series.like_endings <= 0
   series.prose_beside <= 0.5
    +0
    -2
   +0

series.named_comment <= 0
 series.median_size <= 38
  -4
  series.count <= 15
   series.share_of_look <= 0.29
    +1
    series.date_above <= 0
     series.count <= 5
      -4
      +0
     +0
   +1
 series.like_endings <= 0
  +7
  -2

series.prose_share <= 0.002
 -6
 series.from_title <= -1
  series.prose_share <= 0.65
   -4
   +0
  series.share_of_look <= 0.13
   series.from_title <= 8
    -2
    +3
   series.from_title <= 84
    series.like_openings <= 0.86
     +1
     -1
    -3

series.runs <= 33
 series.prose_share_within <= 0.004
  -6
  series.runs <= 1
   series.is_copy <= 0.17
    +0
    -4
   series.prose_from_title <= 4400
    series.like_openings <= 0
     +2
     +0
    series.name_below <= 0
     -2
     +5
 -4

series.discussion <= 0.73
 series.share_of_look <= 0.67
  series.prose_share <= 0.14
   +5
   series.prose_from_title <= 0
    -2
    +2
  series.prose_share <= 0.3
   -4
   series.share_of_look <= 0.91
    -1
    +2
 series.prose_share <= 0.002
  -5
  +0

series.prose_share <= 0.002
 -5
 series.named_comment <= 0
  series.opens_with_name <= 0.5
   series.prose_from_title <= -34
    series.count <= 11
     -5
     +2
    series.median_size <= 300
     series.share_of_look <= 0.5
      +1
      -1
     +0
   +1
  +4

series.runs <= 33
 series.median_size <= 7700
  series.runs <= 1
   series.mass_share <= 0.3
    series.share_of_look <= 0.67
     +0
     -4
    +1
   +0
  +5
 series.discussion <= 0.73
  series.discussion <= 0.35
   -3
   +7
  -6

series.prose_beside <= 0.044
 series.like_openings <= 0.33
  series.discussion <= 0.99
   series.ends_in_repeat <= 0.5
    series.date_above <= 0.62
     +1
     +7
    -1
   +0
  series.ends_in_repeat <= 0.5
   -2
   +2
 series.like_openings <= 0
  -2
  +0

series.prose_share_within <= 0.004
 -5
 series.dash_below <= 0.67
  series.prose_just_below <= 0.6
   +0
   series.prose_share_within <= 0.5
    -4
    series.share_of_look <= 0.13
     series.from_title <= 21
      -2
      +6
     series.share_of_look <= 0.5
      -3
      +1
  +5

series.mean <= 0.073
 series.name_below <= 0.57
  -5
  +1
 series.discussion <= 0.73
  series.prose_beside <= 0.044
   +3
   +0
  series.date_beside <= 0
   -1
   series.prose_beside <= 0
    series.date_inside <= 0.67
     +3
     -1
    +0

series.is_quoted <= 0
 series.prose_beside <= 0.67
  series.name_below <= 0.2
   series.last_score <= 0.31
    series.median_size <= 27000
     series.date_beside <= 0
      -4
      -1
     +6
    +0
   +1
  series.date_inside <= 0.67
   -3
   +0
 -3

series.opens_with_name <= 0.5
 series.date_above <= 0
  series.per_date <= 0.86
   series.median_size <= 27000
    -3
    +5
   +0
  series.median_size <= 38
   -4
   series.last_score <= 0.44
    series.count <= 4
     +2
     +0
    +0
 +1

series.runs <= 33
 series.prose_share_within <= 0.004
  -5
  series.prose_beside <= 0.5
   series.like_endings <= 0
    series.named_comment <= 0
     +1
     +6
    +0
   series.runs <= 2
    -3
    series.conversation <= 0
     +1
     -2
 -4

series.runs <= 33
 series.median_size <= 7700
  series.prose_share_within <= 0.004
   -4
   series.prose_just_below <= 0.6
    series.runs <= 7
     +1
     -1
    series.name_above <= 0.8
     -4
     +0
  +4
 series.median_size <= 27000
  -5
  +3

series.mean <= 0.073
 -3
 series.discussion <= 0.99
  series.last_score <= 0.44
   series.share_of_look <= 0.29
    series.count <= 1
     +6
     +1
    series.prose_share <= 0.042
     -4
     +1
   +0
  series.count <= 5
   -2
   +0

series.linked <= 0.3
 series.prose_from_title <= 350
  series.like_openings <= 0.33
   +1
   -1
  series.like_openings <= 0
   series.prose_from_title <= 710
    +3
    -1
   series.conversation <= 0.33
    +2
    -2
 series.name_below <= 0.86
  -5
  +2

series.prose_share <= 0.002
 -4
 series.dash_below <= 0.25
  series.prose_share <= 0.86
   +0
   series.like_endings <= 0
    series.median_size <= 2400
     +2
     -3
    series.median_size <= 7700
     series.is_copy <= 0.17
      -1
      +1
     +3
  +4

series.is_quoted <= 0
 series.mean <= 0.073
  -3
  series.prose_from_title <= 350
   series.mean <= 0.36
    -3
    series.mean <= 0.75
     -1
     series.prose_from_title <= 37
      +1
      -2
   series.mean <= 0.84
    +1
    -2
 -3

series.runs <= 33
 series.prose_share <= 0.86
  series.prose_from_title <= 350
   -1
   +0
  series.runs <= 2
   +3
   series.linked <= 0.025
    series.runs <= 12
     series.prose_from_title <= 0
      -1
      +3
     +6
    +0
 -3

series.count <= 15
 series.ends_in_repeat <= 0.8
  series.date_above <= 0.62
   series.linked <= 0.15
    series.linked <= 0
     -2
     +0
    -4
   series.share_of_look <= 0.67
    series.is_copy <= 0
     +2
     -3
    -1
  +1
 +1

series.discussion <= 0.73
 series.last_score <= 0.44
  +2
  +0
 series.count <= 15
  series.prose_from_title <= -34
   -4
   series.prose_from_title <= 0
    +0
    series.prose_from_title <= 350
     -2
     +0
  series.prose_share <= 0.081
   -4
   +1
"""

# Whether the units of a list are the page's records; records.py.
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

# The F1 to expect of a selection; choice.py.
QUALITY_TREES = """
result.doubt <= 0.2
 result.doubt <= 0.094
  +111
  +106
 page.mean <= 0.42
  page.size <= 1900
   +74
   +92
  +99

result.doubtful <= 0.81
 result.doubtful <= 0.18
  +5
  result.structure <= -1
   +1
   -6
 page.confidence <= 0.22
  -23
  -9

result.holes <= 0.14
 page.mass <= 160
  -20
  result.best_score <= 0.97
   -1
   +4
 result.holes <= 1.5
  -6
  -21

result.holes <= 0.083
 page.mass <= 160
  -14
  result.wording <= 17
   +0
   +4
 result.wording <= -0.4
  -10
  -3

result.doubtful <= 0.38
 result.precision <= 0.91
  +0
  +5
 result.variety <= 0.66
  page.prices <= 1
   -1
   -4
  -8

result.f1 <= 0.9
 result.f1 <= 0.72
  result.lost_headings <= 0
   -3
   -8
  -2
 result.f1 <= 0.94
  +1
  +5

result.doubt <= 0.15
 result.f1 <= 0.94
  +1
  +4
 page.prices <= 99
  result.f1 <= 0.72
   -5
   -1
  -12

result.threshold <= 0.5
 type.product <= 0.02
  result.described <= 0
   +3
   -1
  result.described <= 0.4
   -7
   -3
 +4

result.doubt <= 0.15
 result.wording <= 19
  +1
  +4
 type.collection <= 0.012
  type.article <= 0
   -4
   +0
  -4

result.doubtful <= 0.14
 +4
 type.collection <= 0.012
  type.collection <= 0
   -4
   result.lost_headings <= 0
    +2
    -1
  -3

result.f1 <= 0.94
 page.mass <= 160
  -8
  result.f1 <= 0.8
   -2
   +0
 result.threshold <= 0.37
  -2
  +4

result.f1 <= 0.94
 type.documentation <= 0.16
  result.holes <= 1.5
   -1
   -6
  +3
 result.threshold <= 0.36
  -12
  +3

result.threshold <= 0.5
 result.threshold <= 0.25
  -8
  result.described <= 0
   +1
   -1
 result.doubtful <= 0.09
  +4
  +1

result.doubtful <= 0.14
 page.size <= 1900
  -4
  +3
 result.variety <= 0.66
  page.size <= 3500
   +4
   +0
  -3

result.f1 <= 0.96
 page.mass <= 160
  -6
  result.lost_headings <= 2
   +0
   page.best_guess <= 0.98
    -1
    -8
 +3

result.f1 <= 0.96
 type.product <= 0.02
  type.listing <= 0.024
   +1
   -1
  -2
 result.doubt <= 0.014
  -7
  +3

type.collection <= 0.012
 result.precision <= 0.96
  result.precision <= 0.64
   -2
   +1
  +4
 result.paragraphs <= 0.97
  -1
  -7

result.threshold <= 0.5
 result.threshold <= 0.25
  -6
  type.documentation <= 0.16
   page.mass <= 160
    -6
    +0
   +3
 +2

result.variety <= 0.66
 result.lost_headings <= 0
  +1
  -1
 result.described <= 0.56
  type.service <= 0.015
   +0
   -6
  +1

result.precision <= 0.94
 result.described <= 0
  result.f1 <= 0.72
   -2
   +3
  -1
 result.precision <= 0.99
  +2
  -16

result.wording <= 20
 +0
 result.recall <= 0.95
  result.doubt <= 0.35
   -2
   +5
  result.threshold <= 0.34
   -7
   +3

result.paragraphs <= 0.3
 result.variety <= 0.66
  page.mass <= 9100
   +1
   -4
  -4
 result.threshold <= 0.25
  -7
  +1

type.product <= 0.02
 result.precision <= 0.97
  result.described <= 0
   +2
   +0
  +4
 result.described <= 0.79
  -2
  +1

result.variety <= 0.38
 type.documentation <= 0.004
  type.discussion <= 0.11
   -2
   -8
  +2
 result.variety <= 0.61
  +1
  -1

page.prices <= 99
 result.threshold <= 0.25
  -4
  result.f1 <= 0.97
   result.threshold <= 0.36
    +1
    -1
   +3
 -4

result.wording <= 24
 result.described <= 0
  result.f1 <= 0.72
   -2
   page.main_mean <= 0.18
    -6
    +3
  +0
 +2

result.variety <= 0.38
 -1
 result.variety <= 0.58
  page.mass <= 1400
   +5
   +1
  result.paragraphs <= 0.3
   -2
   +0

page.size <= 30000
 type.article <= 0.68
  +0
  +1
 page.best_guess <= 0.98
  -1
  page.main_mean <= 0.85
   -11
   -1

result.described <= 0
 result.f1 <= 0.72
  -2
  +3
 result.described <= 0.56
  page.size <= 1900
   -7
   -1
  +0

page.prices <= 99
 result.precision <= 0.64
  result.best_score <= 0.94
   +0
   -5
  result.wording <= -19
   -5
   +0
 -3

page.size <= 30000
 +0
 result.variety <= 0.49
  page.has_lead <= 0
   result.wording <= 12
    -7
    +0
   -6
  +3

type.product <= 0.02
 +0
 page.best_guess <= 0.97
  page.mass <= 3700
   -1
   +2
  page.size <= 15000
   -1
   -7

result.paragraphs <= 0.67
 result.threshold <= 0.38
  +0
  -1
 type.discussion <= 0.008
  +1
  page.title_match <= 0
   -7
   +0

result.variety <= 0.38
 page.has_lead <= 0
  +0
  result.f1 <= 0.92
   -2
   type.article <= 0.23
    -20
    -3
 +0

result.holes <= 0.083
 +1
 page.size <= 6300
  +1
  result.precision <= 0.91
   -1
   result.variety <= 0.47
    -15
    -1

result.wording <= 24
 page.prices <= 99
  result.paragraphs <= 0.3
   -1
   +0
  -4
 page.prices <= 0
  +3
  +0

result.variety <= 0.61
 page.size <= 3500
  result.variety <= 0.38
   -4
   +5
  page.size <= 30000
   +0
   -1
 -1

result.described <= 0
 page.main_mean <= 0.18
  -5
  result.recall <= 0.98
   result.best_score <= 0.98
    +1
    -4
   +4
 +0

result.wording <= 24
 result.threshold <= 0.36
  +0
  -1
 result.lost_headings <= 0
  page.confidence <= 0.85
   +5
   +1
  -1

result.threshold <= 0.25
 -2
 result.f1 <= 0.98
  page.best_guess <= 0.96
   result.paragraphs <= 0.041
    -1
    +1
   -1
  +3

result.described <= 0
 +1
 result.described <= 0.56
  type.discussion <= 0.008
   +0
   page.title_match <= 1
    -9
    -2
  +0

page.size <= 65000
 result.holes <= 0.083
  +0
  page.main_mean <= 0.83
   +0
   type.listing <= 0.009
    -1
    -6
 -4

result.variety <= 0.58
 page.mass <= 770
  +4
  +0
 result.wording <= -0.4
  result.doubtful <= 0.81
   +2
   -3
  +0

page.best_guess <= 0.91
 +0
 type.collection <= 0.012
  result.doubtful <= 0
   +5
   +0
  type.collection <= 0.084
   -3
   +0

result.holes <= 1.5
 result.best_score <= 0.68
  +2
  type.listing <= 0.024
   +0
   result.doubt <= 0.075
    -5
    +0
 -2
"""
