"""The trained weights of the clues in `evidence.py` and `page_types.py`."""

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
