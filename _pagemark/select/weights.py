"""The trained words and numbers. `python -m tools.train` writes this file.

A weight of 16 multiplies the odds by e. Clues and features are named in `features.py`.

Trained on WCXB (Murrough Foley, CC BY 4.0), scrapinghub's article extraction benchmark (MIT), and
the test pages of trafilatura and Mozilla Readability (both Apache 2.0).
"""

VERSION = "26685d47"

# How much each tag, and each word in the attributes around a text, speaks for content.
MARKUP_CLUES = """
-42 <footer
-34 <aside
-28 footer
-27 disclaimer
-24 related
-23 modal
-22 comments
-19 complementary
-18 bio popup
-17 author
-16 <header navigation nosnippet
-15 <nav gallery reviews sections
-14 depth dialog excerpt menu pink signature
-13 <figcaption <noscript banner legend
-12 <button <form guest model placement teaser
-11 ad ads advert advertising anzeige carousel comentarios comment commentaires commenti
-11 contentinfo cookies kommentare mini nocontent panels publicidad publicité sponsor sponsored
-11 ssr werbung
-10 <figure <li <tbody ajax alertdialog asset bar consent contrast expandcontent form hide
-10 invisible legal other picker rendered review subnav visual
 -9 alert bbcodeblock describedby dropdown embed floating loading mega popover sans sidebar
 -9 signup three trending viewport
 -8 <div actions byline collections commentlist contentinner cookie copyright disclosure eight
 -8 english filter gray grey hidden inside latest lighter member nav newsletter overlay
 -8 pagination person rail recommended social stream subscribe timeline tree
 -7 agent ast bbb benefit bfc button colour common condition cost cta expanded faqs initialized
 -7 lazy notice php pointer promo recent resources result sidebars spy tabcontent tags twitter
 -7 views
 -6 <details access alt animate aspect bag bdc below bubble caption channel checkbox clamp click
 -6 currency delay demo document elements embedded expandable figure fit fixed flo four from
 -6 groups header headline hid image ipsclearfix lab links login marketing mobile multi non
 -6 pages pairs path plan preference privacy productlist profile prompt query recirc recommend
 -6 rss scrollbar share sharing shipping source styling tooltip userextras vcard widget
 -6 withsidebar
 -5 about absolute affiliate api astro attachment bell bleed box breadcrumb breaker business buy
 -5 classic comm cont contact contentapp contentclass controller credit designer disabled
 -5 discussion div elemento event experiencefragment fade feedback grow guides hero img infobox
 -5 iphone ipsquote jobtitle justified key lede length like line loaded lst maincontainer manual
 -5 month national neue next not notices optanongroupid outline parentid pattern player policy
 -5 posts prev productdetails rating red relat rem scroller service shape similar sports square
 -5 store strong subtle tabbed tablet temp test textwidget tpl transform usa videos wedding week
 -5 wow wpb
 -4 account action after application avatar badge banners bed bef bff bor bottom buttons cache
 -4 cae clip close cmplz colo compare context cookiebanner dek der desk direct dis drupal eeb
 -4 eef email end error exclude experiment extracted fcf flair float fold footnotes fullscreen
 -4 gdpr graphic hot https hub individual insight interactive ipslist ipspadding italic itemtype
 -4 jsx label life light marg margins match meta metric moda mode none offer one onecol onetrust
 -4 ons options orientation otpccenter outer outside peek placeholder plus pop popmake popular
 -4 pos postprofile produ published pum quo reader readmore regular replies respond
 -4 roledescription sample sdk semi serif server settings sharedaddy shopify sides sky status
 -4 sticky stretch submit tagline textbox thumbn tight title transition trust tweet ultra unset
 -4 violet vue war which width wrapp youtube zone
 -3 <fieldset <td <tr abe accept across admin advertisement afb alignfull alignwide alternative
 -3 anim announcement answered archive area articl articlecontainer articletitle artikel attr
 -3 attributes autoplay baseline bdb bea before black bootstrap branding breadcrumbs breaking
 -3 btm btn captio capture card career cart ccd charset checked chrome clear cli componen
 -3 component contains conte contributors count cpt ctas current dad data detailed die dog
 -3 donation download eca facts faq fieldset florida flyout for front global globalfooter google
 -3 gov government gps hat headlines health hint horizontal htt hyphens ignore industry info
 -3 justification kit lbcontainer leftcol many metadata misc monitor more mount moz network
 -3 notes nowrap object official offset optin panel paper partner pen people pic plans play
 -3 preferences prefooter primary print prod public question recommendation reduce refinement
 -3 refinements refresh remove replynewmessagecontainer reports rhs robots route scope sectio
 -3 selection sid sig siz sku slide small soft sources sql src star styled subscription
 -3 suggested super sustainability system systems thumbnails tit tools topics total tracker
 -3 tracking trade travel und united upper usertitle utf utility utm var video visibility
 -3 visible vote whats why wpcf www yarpp
 -2 <address <center <hgroup <legend <span accent acceptedanswer accordion acd afd aligncenter
 -2 always apps around articlefooter availability balance bbcode beige big bla blocks blogpost
 -2 boost breadcrumblist bylines cent chat child classes clearfix company computer contain cover
 -2 credits customer cyber datetime deutschland disable display dnd done efb elm even exit
 -2 extended fallback fancy fig figcaption flat foot footnote gap griditem half hamburger head
 -2 hed hook hre href icons inactive inline insights instant instock ipsgap ipslayout item keep
 -2 law less linklist list listbox listitem location love masthead menuitem messages module
 -2 modules mouse much navbar news normal noticia novalidate offcanvas operations opinion
 -2 opposite order organic owl pagewrapper podcast pressed principal program project promoted
 -2 provider publication pull que quot recommendations redirect ref region register replyarea
 -2 report revisions rightrail rocket scheme secti show shrink single site slick slider
 -2 slideshow sliding smaller statement states statistics stop success swiper tabindex teasers
 -2 technology terms third thread timestamp tips tool topbar track tray truncated txt underline
 -2 unit variation welcome widg window wpd wpfooter wrapper yes your
 -1 <blockquote <h1 align article articlepage aside auto back background block class color
 -1 column construction containe dat ebf expand extra facet flex food frame gro has holder index
 -1 ipsflex large management nitro odd paywall place postlist productgrid rel resource row
 -1 second seller seo side skin submenu surface svelte university view wide world you
  1 <dl <section active anchor answers artic atf border canvas cloud cmp collection columns
  1 desktop detail discover dot elem false fluid full grid highlights http images important
  1 india journey layout live map max name org page quickedittarget responsivegrid rounded steps
  1 style tag target template ten text trigger type web xmlns
  2 <dd <ol accessibility adc addons adf admonition aem air all amount anchors ani any auth awb
  2 baf blogposting bodycopy bord break bright builder building bypostauthor callout cases
  2 categor cauthorpane cell chapters command commentapp components computing conditions
  2 contentwrapper controls cpost crawler custom darker day decoration department desc
  2 description development direction ecc electrical examples eyebrow fed ffffff fill filters
  2 flow flush forma gold graf gri headphones heigh hidephone inch ipscomment ite labels last
  2 legacy lens library main maker mar medium microsoft mono muibox multiselectable narrow nine
  2 noopener note original padd padded padding parbase pid polite product promos pros quickedit
  2 radiogroup ratio reactroot recipeinstructions references remote reset reveal rightcol roboto
  2 score sectionhead seven simple slim solo space story studio tasty texte texto this time tip
  2 training under use votes warning website wrap
  3 additional aed affordable alig alternate and are articlecontent atomic available bgcolor
  3 body boxes brand can cat cbe checkout chicken children cid code compact consulting
  3 containers contenu corner css cursor days dbc decimal def des developer dir docs double
  3 draggable edit elementor enable encoded enterprise europe family fbd feature field fullwidth
  3 gridcontainer group headings inter into intro ipscolumn items jobs labelledby learning
  3 limiter linked listicle markup men mens middle mohcnt newsarticle nutrition omega online
  3 opacity outlet oxy passthrough percent performance pillar png points populated position
  3 preparation programs push reference rich richtext scale sche scroll security segment selec
  3 showing sie size slideout snug speakers splitter start styl subsection subtitle swatch
  3 swatches taboola tech testimonial themes thirds thumbnail tra translate true user value very
  3 vie viewer wider with words wprm xxl year
  4 <a <main <summary accepted accessories articles attributions best bind bodycontent calc
  4 change circle com commentcontent commerce con content coupon cra dac daily dce deg drawer
  4 duration eaf eba editable eee efc eff ele expander ext fbe fcd fdb fea fitness gate generic
  4 gridrow hardware have headers heading hfeed highlight hour installation itemprop justify
  4 left linear lis listing listinline log mainarea maincontent material methods metrics mobil
  4 negative old only open pagecontent par para parallax parent per post pri props purchase rce
  4 redesign replace rol root running same section semibold series servings shadow shared
  4 sitecontent sitenavigationelement slides table tablist testid textarea textblock theme
  4 thumbs tiles times token topic trail trans twelve typeof url vertical weight will
  5 <article <table apple award base bce blo blockquote both boxed busy car category cdc
  5 cellpadding chapter clr commentfeed customize defaul definition disc drop economy elcomment
  5 elpostfeed events features feed general guide indent instruction labe lang letter level
  5 lightbox logged magic mainbar minmax mit mntl node option overflow phone postid preview
  5 python rows search see silver slate spacing splide sqsp stock styles suffix synopsis tabs
  5 west
  6 animated animation aos attribute basis bordered cards case cms comp contentwrap doc down
  6 dynamic fba featured homepage how ingredient inset insurance intrinsic ips jpg link
  6 maincontentofpage messagecontent moderation muted onsubmit pad palette react read responsive
  6 results return sec select striped tile two works
  7 <h5 aad basic borders centered condensed dark directory entry home include instructions ltr
  7 master null owner package property remaining rte short sitewide submission switch tax today
  7 usercontent wall wpheader wysiwyg
  8 ace art bodywrapper bold contents cooked cos episode genesis landing numbers paragraph
  8 products recipes shop summary toc toggle ugc writing
  9 articlebody awards browse details interior lists long postcontent professional prose routine
  9 snippet step translation uuid
 10 <h4 book cats cellspacing clickable
 11 <ul boundary closed contentcontainer markdown message messagelist river span truncate vert
 12 <pre discussionforumposting ordered
 13 <h3
 14 <p ingredients pdp
 16 valign
 17 <dt
 19 <h2 sect
 22 recipe
"""

# The same for a text's first words, its last sign (#.) and its shape (#size:links).
TEXT_CLUES = """
-57 #14:3
-46 #1:3
-34 #13:3
-33 #11:3
-32 #2:3 #4:2
-31 #10:3
-30 #8:3 #9:3
-28 cookies
-27 #1:0 #7:3
-25 #6:3 ©
-21 #12:3 #4:1
-20 #3:3 #4:3 #5:3 artikel
-18 bild sie
-17 #4:0 #6:2
-16 #5:2 #7:2 posts
-15 #11:2 #5:1 sign subscribe
-14 content forum latest news newsletter
-13 #3:0 #> loading shipping site sorry zum
-12 #9:2 advertisement beitrag compare copyright div founder import related share stories table
-12 teilen
-11 comment cookie follow government join kommentar products servi story thema user
-10 #12:2 ago aktuelle cart email kommentare log matt subject terms unsere writer yoga
 -9 #5:0 #… #→ #️ adobe bell bin coach costs dich dieser disclaimer disclosure guides
 -9 independent links md person sales therapy unlimited
 -8 #6:1 #8:2 add anything articles beiträge broad comments committed december english estimated
 -8 get gov joined lifetime login mehr menu personal please purchase questions react reply
 -8 rights te themen topics views
 -7 account agree auch author bei biden blog card cat com contact cybersecurity dedicated
 -7 discussion edited events everything expand featured https img james kontakt könnte lesen loo
 -7 member movies nachrichten otherwise page primary profit recommend register replacement
 -7 replies reviewed rewards sell short signing skip sponsored src tim toggle travelers website
 -7 written zu 评论
 -6 #7:1 #€ affiliate bank bit board box break cleaning community config contains corona
 -6 discover driver du ensure episode explore find folks foto hier home kit learn left let
 -6 linkedin listen llc magazine major min now ok openai order os our plans podcast politics
 -6 portal post product rep rund save schon seeking senior sort startseite stay style su
 -6 submitting tags thanks trending tried us virtual vision want weitere workout world
 -5 #+ #10:2 #2:0 #F #] #i #’ 000000 acce accessories address allows appreciate apr article
 -5 associate average b california certified checking chief choice court current dear dem den
 -5 donate editor editorial en except exp facebook feedback fi front great help ho holiday ihr
 -5 ihre image individuals interface introduced invest io israel i’m jetzt job keine los mail me
 -5 more na neue non note noted noticed offe personalized policy popular position premier
 -5 provide rates reading ready receive references replace request ru scott sean seek selected
 -5 signed society standard starter storm subscribers suite summer supp tag tell thi tr track
 -5 trans ultimate university updated vegan we wish wrote ©0000 Über ←
 -4 #号 #网 #！ 00mm 0m abo above advertising amazing anmelden appointment auf aus backed both
 -4 bottom browse button by care career categories chris clicking co col consists consumer
 -4 continued convenience covers cr crea datenschutz delivery desi diese discuss diy earn ed
 -4 edit elect elevate else enjoyed espresso established evaluate fe founded free fri gardening
 -4 generative glad graduate guidance head held hey hu impact impressum improve income
 -4 information interessiere inv investment ipsum ja knowledge leads league leave leaving
 -4 license logo london looking makers manag mark max meat members mi microsoft minutes mit
 -4 movement national navigating newsletters noch offer oil oops ordering other paul perhaps
 -4 planner points pos ratings re read recommended responses result reviews sale search seller
 -4 shelf shopping six softwa son sp stand started stock store strategies suche supported talk
 -4 technical thousands tired topic touch traffic twitter unit val version view viewed wealth
 -4 welcome wh whatever wit work worked worst wow wr zur × über 首页
 -3 #6:0 #7 #R #o #荐 00 0000 0000000 about access ad al alert alle am application apply banking
 -3 behind book books brand brian browser careers charts chat china click closed collections
 -3 compa complete consent could culture d daily developer dies dir do doing drag dress due
 -3 dynamic ear ein energy enter esc executive experienced express falls feeling financing flat
 -3 floor food fu gro guide had informati insurance intelligence introduces joe jump jun keep ko
 -3 lake last law leading lifestyle love luxury main means messages miss missing mortgage must
 -3 nam name navigation noise notifications nov off open orders out party per pet photos
 -3 plumbing pounds precise prefer premium price print privacy que rated received recent
 -3 recently registered resources richard rising route sch select sellers sessions shop skills
 -3 software something st star status storage strat submit suitable tea term thank tips top true
 -3 tv um unlock updates usb variety via videos wasn websites wedding weight winning wo word
 -3 wrong wurde you’re zurück › 财经
 -2 #* #5 #p award best buy carry connect connected cons de deals des filter financial form good
 -2 got gr guarantee ha her here is jobs just like lot marketing next oder on online over
 -2 previous quote res review s science sections see seeing send services si staff students this
 -2 where you your
 -1 #7:0 #T and app be exclusive expert from live my positive service support to week
  1 #0 #e #r a also for global i men new of two
  2 #4 #6 #y 0 00000 aber ap april at based been ca call create creates eine features has hire
  2 hours html ich in inhalt international into items jr k la learning long mich might need o
  2 offers past power professional pros r right samsung say scaling several silver sit sleep
  2 social some start system the though u un used while writing –
  3 #' #11:1 #C #E #G #M #N #f #g #m #s #u #w #™ #） #？ 000 abou accounting actually again agent
  3 agentic amazon architecture array attention automate avoid aws background balance began
  3 beyond big businesses but called came campaign can’t car cards cars certification ch cheap
  3 classes clients coding collaboration combine commit compact concept console cream curious
  3 custo dan dass database date dec decade decide demand department design detail detailed
  3 difference different draft easiest eating edge ei era es especially est ev even every evo ex
  3 example experience extension fa few fix flexible fo frequently friends frozen gam ge
  3 generally gifts given giving glass gold golden grade growing gu gym handle happy haven heads
  3 heat higher hiring homeowners hr if important impressed improved include index install
  3 instead interactive isn’t john kann land least lets link load lots machine man many mapping
  3 mar marketplace micro minimalist mir mobile move needs nintendo nvidia old one output
  3 overview part parts peo picks pizza pop port prepare pretty pricing processing proof
  3 property protect real realistic really reason recipes report reports response restaurant
  3 returns rig ring robert rocket ruby running same says sc scalable seat sec sep server should
  3 small smart solo special stat states still stop streaming studies sugar sweet syste t task
  3 team th theme there’s together too took tool total transformation unique usage use using
  3 utility viel vintage vom war way whole window women won’t words workforce worry would www
  3 während yellow yet zeit zero •
  4 #! #% #, #Q #V #X #z % 00% 000k 0k ac accessibility added against agencies ai allow anywhere
  4 applying asked ba before beginn blend block bread butter buying capacity cases cash catering
  4 changed checklist cheese cl classic clean clearance cli cloud coffee comes common
  4 configuration continues cost credits creek dabei decades default depending deploy designer
  4 despite direct documentation during elements eligible employee euro eve file filing film
  4 fitness five format function g green haben han identify inch includes increase
  4 infrastructure init intelligent it js july kee lan language launching layout leaves let’s
  4 leveraging linear listing machines making mal mean memory merchant miles minister ml nasa
  4 nat not notes only ons orange ov pack paint payroll pdf place pm portfolio possible
  4 potential practical probably protocol quiet released requests resource return rich road room
  4 runs sa safe san sauce score section sein sensor session set setup ship shoe sind skin slow
  4 so solar solution sometimes sony spend sports standing starting step takeaways talking tasks
  4 teach tha than them those thought time title toward trust type ui video visual vo wanted
  4 what who why year you’ll zoom
  5 #8:1 #k adding after apple ar arm au bluetooth body budget building camp clear compatible
  5 concerned construction corporate couple der dive each ecommerce editing eines et fabric
  5 faster favorite feel final foam focus fresh github gluten gray h habe half hardware hat he
  5 his hybrid iso know leverage methods mix mod module natural nun nutrition often once ounces
  5 overall parameters park pasta path performance pi plan po police posted public python
  5 quantum regular release requires rest rust shaped sheet sho skillet sound static sti stu
  5 technology template test that’s their they tl told tracking tutoring understanding upda van
  5 visit void waste when which wor zealand ½ — “we
  6 #K #了 $0 $00 000g according agents analytics bar black can chair correct die dinner elite
  6 enterprise following furniture goal goals hand hd hi hiking hotels however incididunt it’s
  6 labore lb lean level lights m0 material menschen mini mo month multi multiple nearly node op
  6 organization oz pan pattern plant programming record require setting single steht string
  6 studio taking tempor that trail try very white wird wireless
  7 #) #/ #8:0 #B $000 adjustable advanced beats built certificate clips collection condition
  7 custom doch equipment february functions game generation git iron jul june key large look
  7 maker march mid monitor photo problem red sei self ser series sets sich strong tax tested
  7 there ti tomato understand upon v0 vor water we’ve wide x
  8 #? #L 00k another beginner conference cover develop don’t easy ergonomic fit gaming hotel
  8 int internet iphone length lightweight meditation number package portable then workflow
  9 $ air cast define development dolor introduction item leather light local manufacturer met
  9 pest pot smartphone specified taken
 10 automatic chicken crm moving trade
 11 #11:0 #D #¶ #“ run said
 12 #. #: individual ut
 13 #" #9:0 rental seo
 14 #10:1 #9:1
 15 #10:0
 16 #12:0
 17 #13:0
 18 json
 19 #”
 23 #。
"""

# How much each clue speaks for each page type. Its first sign says where it is from.
TYPE_CLUES = """
clue article collection discussion documentation listing product service
#author0              17  -2  16   0   7  -1  -5
#code0                -3  -1   8  15  -3   0   0
#code1                 1   0   6  12  -1   0   0
#code2                 2   0   4   8   0   0   0
#code3                 3   0   0   6   0  -1  -2
#code4                 1   0   0   4   0   0  -1
#code5                 0   0   0   3   0   0   0
#date0                17  -8  14   0   1  -1  -3
#headings0           -12   0  -7   3  -9   0   0
#headings1             0   1  -4   0  -1   2   8
#headings2             5  -3 -10   1  -7   0   3
#headings3             0  -2  -7   4   0  -2   2
#headings4            -5   1  -5  -1   5   0   5
#headings5             1   1  -2   0  -3   1  -3
#images0               0  -9   1  -9   4  -2   8
#images1               6   0   4  -4   2  -3  -2
#images2              -3   2   7  -1   3   0  -3
#images3               5   3  -1  -5   0   3  -7
#images4             -11   0   5   0   0   6   7
#images5              -2   3  -2   0   4   4   0
#images6               0   3   0  -1  -3   1   4
#images7               3   3  -1   0   0  -1   0
#length0               1   0   3  -1   2  -1   0
#length1              -3  -4  -1   0   2   3   3
#length2              -2  -6   1   0   1  -6   3
#length3               5  -1   4  -1   0   0   4
#length4               0  -3  -1   6  -2   1   2
#length5              -1  -4   0   0   0   5   5
#length6              -3  -2   0  -2   1   4   1
#links0               -3  -2   1   2  -5   0   2
#links1                1  -1   2   0   1  -5  -4
#links2               -2   4   0   5   7  -4  -2
#links3               -1   9   0   5   7  -2  -4
#links4                0   7  -2   1   8  -3  -5
#links5               -6   3  -4   0   5   0   0
#links6               -5   0  -3  -1   5   1   0
#paragraphs0          10   0  -3   3  -5  -1   3
#paragraphs1          -3   0   2   0 -10   0   1
#paragraphs2           3   1  -1  -1   0   0  -6
#paragraphs3           0  -1   1   3   0  -4   4
#paragraphs4           5   0   0   6  -1  -2   4
#paragraphs5           0   0   3   0   0   0   0
#paragraphs6          -3   5   0   2   0   0  -3
#prices0             -13   5 -13 -11   0   9   0
#prices1              -3  14  -1  -1   0   6   2
#prices2              -3   7  -4   1   0   6  -2
#prices3               1   7  -1   0   3  -2  -3
#prices4               5  10   0   3  -1  -2   0
#prices5               1   7  -1  -1  -1   0   0
#prices7               2   4   0   1  -2  -1  -2
#series0               0   2   2  -1   2  -2  -1
#series1              -5   0   4  -5  -3   1   5
#series2              -4   0   5  -1   6  -3   1
#series3              -6   4   0  -1  14  -4   2
#series4              -7  12   5   0   8  -6  -4
#series5               1   0  -4   0   5  -3  -4
#size0                 2   1   1  -1  -3   0   0
#size1                 3  -2  -1   0   2   1  -2
#size2                 1   0  -2   1  -2  -1   3
#size3                 3  -3  -2   1   0  -4   2
#size4                -1   0  -1   1  -1   4   0
#size5                 8  -1   1   0   0  -1  -3
#size6                 5  -1   7   7   0  -2  -1
#size7                 5   1   0   0  -2  -1  -1
#slug0                 0   1  -6   7   0   0  -5
#slug1                13   0   0   1  -1   4   0
#slug2                13 -14  10   0  -4  11  -4
#slug3                 9  -1  10   0  -2  12  -2
#styles0               0   2   2  -1   2  -2  -1
#styles1               3   4   1  -4   0  -5  -3
#styles2              -2   0   0   2  -1   4   5
#styles3              -7   0   3  -1  -5   4   0
#styles4              -1  -8   0   0  -2  11   8
#styles5              -6  -4  -2   1   0   4   3
#sureness0             0   2   2  -1   2  -2  -1
#sureness1             1   0   1  -2   1  -7  -7
#sureness2             6   1   0   0   0  -4  -6
#sureness3             0  -1  -1   4   4  -1   3
#sureness4             4   0  -6   4  -7   0   3
#sureness5             5  -2  -2   8 -10   1   0
#untemplated0         -5   3   0   1  -3   0   0
#untemplated1          3   3  -2   1   0  -1  -1
#untemplated2          5   0   0   2  -1   0   4
#untemplated3          6  -4   0   3   0  -1   0
#untemplated4          4  -4  -1   0   2   1  -2
#untemplated5         -3  -2   2   0  -5   5   6
+$00                   0   3   0   0   0   3   0
+$000                  0   2  -1  -1   1   0   0
+0                    -2   0   1  -1   1   0  -5
+00                    0  -1   3  -3   4   2  -4
+00%                   1   0  -1   0  -1   1   0
+000                   0  -3   0  -4   1   2   0
+0000                  5   0   6  -3   0   0  -1
+a                    -3   0   0   3   3   0   0
+about                 1   0  -2  -2   1   0   2
+access               -1  -1   0   0  -1   0   1
+accessories           0   4   0   0   0   0  -1
+active               -2   0   1   0  -1   1   0
+add                   0   2   0   0   0   4  -2
+after                 2   0   1  -1  -1   0   0
+agents                0   0   0   0   1   0   3
+ago                  -2   0   4   0   1   0   0
+ai                    2   0  -2  -1   0   0   3
+air                   0   0   0   0   2   0   0
+all                   0  -1   1  -2   2   2  -2
+also                  1  -1   0   2   0   0  -3
+am                    0   0   4   0   0   0   0
+amazon                2   1   0   0   0   2  -1
+american              4  -1   0   0   0   0  -1
+an                    0   3  -2   2   2  -2  -1
+analytics             0   0   0   0  -1   0   3
+and                   0  -3  -2   2   2  -1   0
+answer               -2   0   3   0  -1   0   1
+answers              -1   0   3   0   0   0   0
+any                  -1   1   1   0  -1   0   1
+apple                 0   2   0   0  -1   0  -1
+application           3   1   0   0  -1   0   0
+apply                -2  -1   0   0  -1   0   4
+apps                 -1   0   0   1   0   1   2
+are                   3  -1   0   0   0  -2  -1
+article               1   0   0   1   1   0  -1
+as                    0  -1  -2   0   0   0  -1
+asked                -2   0   2  -1   0   0   0
+at                    1   0   0   0   1   0   0
+available            -2   0  -1   1   1   2  -1
+b                    -1   1   1  -1   0  -1   2
+based                 0   0   0   0  -1   1   2
+be                   -3  -2   2   2   0  -1   1
+best                  2   3  -1   0   2  -1  -1
+better                3   0   0   0  -1   2   0
+big                  -2   1   1  -1   0   0   0
+blog                  0   1   0   0   3   0   0
+book                  0  -1   0   2   0   1   1
+books                -1   0   0   0   2   0   0
+brand                 1   0   0   0  -1   2   0
+brands                0   5   0   0  -1   0  -1
+budget                2   0   0   0   0   0   0
+build                -3   0  -1   0   0   0   2
+building             -2   0   0   2   0   0   3
+built                 0  -1  -1   0   0   0   2
+business              0  -1   0  -1   0   0   5
+but                   1  -1   1   0   1  -1  -2
+buy                   0   1   1   0  -1   4  -1
+by                    0  -2   2   0   5  -3   0
+c                     0  -2   0  -1   2   2   0
+call                  0   0   0   1   0  -1   4
+can                   0  -1   0   1   0   0   2
+cart                  0   2   0   0   0   3   0
+cases                -2   1   1   0   0   0   1
+categories           -1   2   0   0   1   0  -1
+category             -3   2   1   0   1   0  -2
+center                4  -1   0   0   0   1   2
+check                 1   2  -1   0   0   0  -1
+choose                1   2  -1  -1  -2   0   0
+choosing              2   0   0   0   0   0   0
+clear                -2   0  -1   0   1   0   1
+co                    2   0   0   0  -3   1  -1
+collection            2   2   0   0  -1   0  -1
+color                -1   1   0   0   0   2  -1
+com                  -1   0   1   1  -1   0   0
+comes                 3   0   0   0   0   1  -2
+comment               0   0   2   0   0   0  -1
+comments              2   0   0   0   1   0   0
+connect               0   0   0  -1  -1   0   1
+contact               0   1  -1   0   0   0   6
+content               3  -1  -1   0  -2   1   1
+contents              2   0   0   1   0  -1   0
+cook                  3   1   0   0   0   0   0
+cost                  3  -1   0   0   0   0   0
+create               -2   0   1   4   0   1   0
+credit                0   0   0   0  -1   0   2
+custom               -1   1   1   0  -1  -1   2
+customer             -1   1   0   0   0   1   3
+customers            -2   1   0   0  -1   0   4
+data                  0  -2  -1   0   0  -1   2
+day                   2  -1   0   0   1   2  -1
+days                 -3  -2  -2   0   1   0   0
+de                    0   1  -1   0   1   1  -2
+dec                   3   0   0   0   1   1   0
+december              2   1  -1  -1  -1   0   0
+delivery              0   0   0   0   0   2  -1
+description          -3  -1   0   1   0   3   1
+details              -2  -2   0   0  -1   3   0
+developer            -1   0  -1   0   3   0   0
+dimensions            0   0   0   0   0   3   0
+discover              1   1   0   0   4   0  -1
+discussion           -3   0   3   1   0   0   0
+do                   -1  -2   1  -2   0   1   0
+don                  -1   1   2   0   0   0  -1
+e                    -2   0  -1   2   1   1   0
+easy                  2  -1   0   0   2   1   0
+edited               -2   0   3   0   1   0   0
+email                 5   1  -1  -1  -2   0   0
+enterprise            0   0   0   0   0   0   2
+essential             2   0   0   0   0   0   0
+every                -2   0  -1   0   0   0   1
+explore               1   1  -1  -1   0  -1   0
+extra                 1   2   0   0  -1   0  -1
+f                     0   2  -1   2   1   0  -1
+facebook              3   0   0   0   1   0  -1
+faqs                  0   0   0   0   1   0   2
+featured              0   2   0   0   1   0   0
+features              0   2   0  -1  -2   3   0
+february             -1   0   0   0   4   1   0
+filter                0   2   0   0   0  -2  -1
+filters               0   3   0   0   1  -1  -1
+find                  0   1   0  -1   1   0   3
+first                 2   0  -1   0   0   0   1
+follow                0   0   2   1   0   0  -1
+for                   0  -3  -1   0   3   0   1
+forum                -3   0   6   0  -1   0   0
+fr                   -1   0   0   0   3   1  -1
+free                 -3   0  -1  -1   5   1   3
+from                 -2  -1   0   0   1   0   2
+full                  0  -2  -1   0   0   1   1
+g                     4   0  -1   0   2   0   0
+ge                   -3   0   0   0   1  -1  -2
+general              -2  -1   1   1   0   0   1
+get                   2  -1  -1   0   0  -1   4
+getting               0   0   0   0   2   0   0
+go                   -1   1   1   0  -1   0   1
+good                  0   0   1  -1   0   0   0
+great                 0   2   0  -1   0   0   0
+green                -1   2   0   0   1   0   0
+guide                 2  -1  -1   2   0   0  -2
+h                     0   1   0   0  -2   0   1
+have                  1  -1   2   0   2  -2  -1
+he                    1   0   0   0  -1   0   1
+health                2   1  -1   0   0   0   0
+help                 -2   2   0   1   0   0   3
+here                  1   1   3  -1  -2  -1   0
+hi                    0   0   3   0  -1   0   0
+high                 -1   1  -1   0   1   0  -2
+home                 -1   1   0  -1   0  -1   2
+how                   0   0  -1   0  -1  -1   2
+https                -1   0   3   1   0   0   1
+i                    -4  -3   2   0   1   0   0
+if                    2   0   1   1   0  -2  -1
+important             2   1   0   1   0   0   0
+in                    1  -2   0   1   0   0   0
+industry              1   0   0   0   0   0   3
+information          -1   0   0   0   0   0   3
+ingredients           5   0   0   0   0   1  -1
+instructions          2   0   0   0   1   0  -1
+introduction         -1   0   0   2  -1   0   0
+is                    3  -1   0   2   2  -1  -6
+it                   -1   0   1   0  -2   0   0
+item                  1   0   0   2  -1   3  -1
+items                 0   3   0   1  -1   2   0
+it’s                  4   1   0  -1   0   0  -1
+j                    -2   0   0   0   1   1   0
+join                 -1   1   0   0   0  -1  -1
+just                  1  -1   1  -2  -2   0   0
+k                     0  -1  -1   0   2  -1   1
+keep                  2   0   0  -1   1   0   1
+key                   4  -1   0   0   2   1   0
+l                    -1   0  -1   1   0   0   0
+la                    0   0  -1   0   3   1  -1
+large                 2   0   0   1   0   0  -1
+latest                0   0  -1   0   1   1  -2
+learn                 2   0   0   1  -2   2  -1
+learning              0   1  -1   1   4   0   0
+let                   2   1   0  -1   0   0   0
+level                -2   0   0   2   2   0   1
+li                    2   0   0   0   0   0   0
+like                  0   1   3  -1  -1   0   0
+links                 2  -1   0   1   0  -1   0
+list                  0   0  -1   1   1  -1  -2
+ll                    1   3   0   0  -1   0  -1
+loading              -1  -1   2   0   3   0   1
+local                -1   0   0   0   3   0   1
+looking               0  -2   0  -1   3   0   0
+m                     0  -1   1   0   3  -1   2
+machine              -1   0  -1   0   2   0   0
+made                  2   0   0   1   0   0  -2
+main                 -2   0   0   1   0   0   0
+make                  1   0  -1   1  -2   0   1
+man                  -2   1   0   0   1   0   0
+manage                0   0   0   1   0   0   3
+management            2   0   0   0   0   0   3
+many                  0   1   0   4   0   0   0
+mar                  -1   0   0   1   2   0  -2
+march                -2   0   0   0   2  -1   0
+market                2   0   0   0   1  -1   0
+marketing             0   0   0   0  -1   0   5
+may                   1   0   2  -1   0   1   0
+me                    0   1   1  -1   0   0  -2
+meet                  2  -1   0   0   0   0   1
+member               -1   0   3   0  -1   0   0
+men                   0   3   0   0   0   0   0
+min                   4   0  -1   0   0  -1  -1
+minutes               1   0   0   0  -1  -1   0
+more                  0   1  -2   0   0   1  -4
+most                  1   2   0  -1   0  -1  -1
+my                    1   1   0  -4   0  -2  -2
+name                  3  -1   0   1  -1   0  -2
+need                  0   1  -1   0  -1   0   3
+new                   0   7   0   0  -1   3  -3
+newest               -2   0   2   0  -1   0   1
+news                  0   1   0   0   2   0   1
+newsletter            3   2   0   0   0   0  -1
+next                  0   0  -1   0  -3   0   0
+no                   -1  -1   0   0  -1   1   1
+not                   1  -1   0   0   1   0  -3
+note                  0   0   1   5  -1   1   0
+now                   0   1   0   1  -1   0   0
+nutrition             4   0   0   0  -1   0  -1
+o                    -3   0   0   1   0  -1   1
+of                    2   0  -6   1   0  -1   0
+offer                 0   3   0   1  -1  -1   0
+on                    3   0  -3   2   1   0  -4
+one                   0   0   0  -2  -1   0   2
+online                0  -2  -1   0   0   0   2
+only                  0  -1   0   1   0   2  -1
+open                 -2  -2   0   0   1  -1   1
+options              -3   2   0   2  -1   1   0
+or                    2  -2   0  -1   0  -1   4
+org                   3   0   0   0   0   0  -1
+our                   0   3  -2  -2  -2   0   3
+out                   0   1  -1  -1   0   1  -1
+overview             -1   0   0   4   0   0   3
+p                     6  -1   0   2   0   2  -2
+package              -2   0   1   0   0   0   3
+packages             -2   0   1   0   0   0   3
+page                 -4  -1   1   3   0   0  -1
+park                 -1   0   0   0   3   0   0
+people                3  -1   0  -1   0  -1   1
+per                   2   0   0   0   0   0   2
+photo                 2   0   0   0   0   0   0
+place                 2   0   0   0   0   0   0
+plan                  0  -1   0   1   1   0   4
+planning             -1   0   0   0   1   0   3
+play                  0   0   0   0  -1   2   0
+please               -1   1   3  -1   1   0   0
+pm                   -2   0   2   0   0   0   2
+portable              1   3   0   0  -1   0  -1
+post                  0   0   3  -1   0   1   0
+posts                 0   0   4   0   0   0   0
+power                -1   4   0   2  -2   2  -2
+prep                  2   0   0   0   0   0   0
+print                 2   0   0   0   0   1   0
+product              -1   1  -1   0  -3   3   0
+products              1   5   0   0  -1   1  -1
+professional          0  -1   0   0   0   1   2
+program              -3   0   0   0   3   0   1
+project               1  -1  -1   0   0   0   1
+protection           -1   0   0   0   0   0   2
+provides              0   0   0   3   0   0   0
+published             3   0   0   0   1   0  -1
+purchase              0  -1   0   0   1   2   0
+quality               0   2  -1   0   0   0  -2
+question             -2   0   2   0  -1   0   0
+questions            -1   0   2   0  -1   0   3
+r                    -2   1   0   1   2   0   0
+re                    1   0   4  -2   0   1  -1
+read                  0  -3  -1   0   2   0  -2
+ready                 2   0   0   0   1   0   0
+real                  2   0   0  -1   0  -1   3
+really               -2   1   2   0  -1   0   2
+recipe                3   0   0   0   1   0   0
+recipes               2   0   0   0   1   0   0
+recommended           0  -1   2   0   1   0  -1
+register             -3   0   1   0   0   0   3
+related               0  -2   0   0  -1   2  -2
+replies              -2   0   3   0   0   0   0
+reply                -1   0   3   0  -1   0   0
+research              2  -1   0   0   1   0  -1
+results              -1   1   0   0   2  -1   0
+returns              -1   1   0   2   0   2  -1
+review                1   0  -1  -1   1   2   0
+reviews              -1   2   0   0   1   3   0
+right                -1   2   0   0   0  -1   0
+run                  -3   0   0   3   0   0   1
+s                     0   1  -2  -1   4   2  -1
+sale                 -1   3   1   0   1   0  -1
+sales                 0  -1   0   1   0   0   3
+save                 -2   0   0  -1  -2   0   1
+schedule              0   0   0   0   0   0   2
+science               0  -1  -1   0   2   0  -1
+se                   -2   1   0   1   0   0   1
+search                1   0   0   1   0   0  -1
+security              2   1   0   0   0  -1   3
+see                   0  -1  -1   0  -1   1   1
+series               -1   3   0   2   1   0  -1
+service               0  -1   0   0   0  -2   1
+services             -2  -1   0   1   0   1   6
+set                   1   0   0   1  -1  -1   2
+share                 5   0   2   0   0   0  -1
+shipping              0   1   0   0   1   3  -2
+shop                  0  11   0   0   0   0  -2
+should                0   0   0   1  -1  -1   0
+show                 -1   3   0   1   0   0   0
+sign                  1   3  -1   1   0  -1   0
+simple               -1   0   0   1   2   0   0
+size                  1   0   0   0   3   1  -2
+skills                0   0   1   0   2   0  -1
+so                    2  -1   1  -1  -2   0   0
+social                0   0   1   1   4   0   0
+software             -1   0   0  -1   2   1   0
+solutions            -2   0   1   0  -1  -1   2
+some                  3   0   1   0   2   0  -1
+sort                 -2   4   1   0   3  -3  -1
+source               -1   0  -1   3   1   1   0
+st                    0   0  -1   0   2   0  -1
+stack                -1  -1   0   1   3   0   1
+stars                 0   0   0   0   0   2   0
+start                 0  -1   0   0  -2  -1   2
+started               0   0   1   1  -1   0   4
+step                  2   0   0   0  -1   0   1
+stock                 0   2   0   0   0   1  -1
+subscribe             2   0  -1   0   3   0  -1
+support              -3   0   0   0   0   0   2
+system               -1   0  -1   2   0   3   0
+t                     0  -1   1   0   0   0  -4
+table                 0   0  -1   2   1  -1   0
+take                  3  -1  -1   1   0  -1   1
+team                  2   0  -1   0  -2   0   3
+tech                  1   0   0  -1   2   0  -2
+th                   -1  -1   0   1   2   0   0
+thanks                0   0   2   0  -1   0   0
+that                  0   0   3   5  -1   1  -1
+the                   0  -2  -2   1   3  -2   0
+there                -2   1   2   0   0   0  -4
+these                 2   0   0   1   2   0  -1
+this                 -3  -2   4   5   0   2  -1
+thread               -2   0   3   0   0   0   0
+through               2   0   0   0   0   0   1
+time                  1   0  -1   0   0   1   1
+tips                  2   0   0   0   4   1   0
+to                   -2   0   0   2   1   0   0
+today                -1   0   1   0   2  -1   1
+top                   1   0  -1   1   1  -1  -1
+topic                -2   0   3   1   0   0   0
+tr                   -2   0   1   0   0   0   1
+trusted               0   0   0   0   0   0   3
+twitter               2   0   0   0  -1   0   0
+types                 1  -1   0   2  -1   0   0
+u                     0  -1   0  -1   1   0  -2
+united                3   0   0   0   0   0   1
+up                    1   2  -1   0  -1   0  -1
+updated               1  -1   1   1  -1   0  -1
+us                    0   0  -2  -1   2  -2   7
+use                  -3   0   0   3   0   0  -2
+used                 -2  -1   1   1   1   0  -3
+user                 -3  -1   2   2  -1   0   0
+using                -1  -1   1   0   3   0  -2
+v                    -1   2   0   1  -1   0   0
+value                -2   0   0   2  -1   0   2
+various              -2   0   0   2   0   0   2
+ve                    2   0   1  -1   0   0  -1
+video                 1   3   0   0  -1  -1   1
+view                 -2   4  -1   0   2   1   0
+views                -1   0   2   0   0   0   0
+vs                    2   0   0   0   0   0  -1
+was                   1   0   1  -1   2   0   0
+way                  -1  -1   0   1   0  -1   0
+we                    5   2  -1  -2   0  -2   3
+web                   0  -1  -1   0  -3   1   1
+week                  0   0   0   0   3   1   1
+weight                0   1   0   0   0   2  -1
+well                  2   0   1   0  -1   0  -1
+we’re                -1   0   0   0   0   1   2
+what                  3   0   0  -1   2  -1   0
+when                  0   1   0   3  -1   0   0
+where                 0  -1   0   2  -1   1   1
+while                 2   0   1   0   0   0   0
+who                   0   0   0   0  -1   0   4
+why                   1   0  -1  -1   1   0   2
+will                  3  -2   0   0   1   0   0
+with                  0   1  -2   0  -2   3   4
+women                 0   3   0   0  -1   0   0
+write                 0   0   0   1   0   2  -1
+written               3   0   0   0   0   0   0
+x                     1  -1   0   0   0   1  -1
+year                 -2   0   2   0   1   0   0
+years                -1   0   1  -1   0   0   1
+yes                  -2   0   1   0   0   0   0
+you                  -6  -1   1   1  -5   0   2
+your                  3   0  -2   0   0   1   4
+you’ll               -1   0   0   0   0   0   3
+you’re                0   1   0   0   0   0   2
+©                     1   0  -1   0   0  -1   0
+·                    -3   0   5   0   1   0   0
+×                     0   0   0   0   2   0   0
+–                    -1   0   0   0   2   2   2
+分享                   -1   0   3  -1   0   0   0
+评论                    0   0   3  -1   0   0   0
-a                     5  -1   4   0  -2   1  -2
-air                  -1   0   0   0   4   0   0
-analytics            -2   0   0   0   0   0   4
-and                  -1   0   0   1  -4  -2   3
-b                     2  -1   0   0  -3   5  -1
-best                  4   1   0  -1   0  -2  -3
-ch                   -5   0   0   9   0   0   0
-coffee                5   1  -1   0  -1   0  -2
-company              -2   0   0   0   0   0   5
-data                 -2  -1   1   0   4   0   3
-de                   -1   0   0   3   0   4  -1
-fitness              -1  -1   0   3   4   0  -3
-for                   0   0   5   0   2   0  -2
-from                 -4   0   4   1   0   0   0
-guide                 7   0  -1   4  -2   0  -3
-home                 -2   0   2  -9   1  -3   5
-how                   2   0   4   0   0   0  -1
-html                  0  -2   3  20  -5   7  -4
-in                   -3   0   6   2   1   0  -2
-index                 5   0   0   1  -2   0  -1
-insurance             3  -2   0   0  -1  -1   5
-is                    2   0   4   0  -1   0  -2
-mobile               -4   3   0  -1   2   0   2
-news                 -2   0  -1   0   6   0   1
-of                   -1   0   6   0   3   0   0
-php                  -2   0   8  -2   0   0   1
-plan                 -4   0   0   3   0   0   2
-repair               -2   0   1   0   0   0   7
-retirement           -5   0   0   0   0   0   9
-science               1   0  -2   0   9   0  -1
-services             -2   0   0   0   0   0   5
-shtml                 6   0  -2   0   0   0   0
-the                   4   0   5   0   0   0  -2
-tips                  4   0   0   0   0   0  -1
-to                    5   0   6   0  -1   0  -2
-top                   4   0   2   0   1   0  -1
-viewtopic            -2   0   6  -2  -1   0   0
-what                  4   0   2   0   0   0  -2
-wireless             -3   5   0   0  -1   0   0
-work                  3  -1   1   0  -2   0   1
-x                    -3  -1   1   0   0   5   0
-york                  4   0   0   0   0   0  -1
-your                  5   0   1  -2   0   0  -1
/a                     6   8 -12  -4  -9   1   0
/advice               10   0   1   0   0   0  -4
/and                   8  -2   9   0  -1   4  -1
/article              15   1  -5   0   0   0   0
/articles             24   0   6  -1  -3   1  -1
/b                     3  10  -1  -1  -5   3   0
/blog                 36   1  -3  -4  12   0  -7
/blogs                12   0  -1   0   0   0  -1
/browse                5  13   0  -1   2  -4 -10
/business              7   0   0  -6   7   0  -2
/c                    15  21  -6  -1   1   0  -7
/categories           -2   5  -1   0  10  -5   1
/category             -9  18   0   0  12  -2  -2
/center                7   0   0  -2  -2   0   1
/collections          -2  18   0   0   7   0  -4
/college              12   0   1  -1   0   0  -5
/community           -10   0  15   0  -2   0   1
/cooking              -9  -1   7  -1   6   0   0
/d                    -4  -3  13   0   4   8   0
/de                    1   0   6   1   0  -1   0
/detail               -3  -1   9   0   0   2   0
/discussion           -4   0   7   0  -1   0   0
/doc                 -13   1  -1  36   1   0   0
/docs                -21   1  -1  44   0   1  -3
/en                   -4   1  -7   6   7   0   0
/f                    -1   0   5   6  -6   0   0
/fitness              -3 -10   0   0  12  -1   7
/for                   8   0   0  -2   0   0  -2
/forum               -19   0  43   0  -5   1   0
/forums              -11   0  18   0  -1   0   0
/gb                    0  -4  -1   0   9   2  -2
/guide               -16  12   0  22  -1   1  -3
/health                8   0  -2  -2  -2   0   6
/home                  4   8   1   0   0   0  -2
/latest               -2   0   0   4   0   0   0
/learn                12   0   0   7   7  -1  -3
/learning             -1  -2   0  11   1   0  -2
/news                 34  10 -11  -3   2   0  -3
/newsletter            6   0  -1   0  -2   0   0
/of                   10   0   0   0   0   1   1
/online                5  -5  -1  -1   0   0   5
/p                    23  -6   2  -1   0  19  -4
/pages                18 -10   0   1  -2  -6   9
/planning             -4   0  -2   0   0   0  10
/politics              6   0  -2  -1   0   0   0
/post                 12   0   8  -8  -1   0  -5
/posts                 1   0   7  -2  -2   0  -1
/product             -11   2   0   3  -7  36  -4
/products              2  -5  -1   0   6  24  -4
/questions            -8   0  11   0   0   0   0
/recipe               12   0   0   1   0  -1  -1
/recipes              12  -2   0   0  11  -1  -2
/resources            23   1   0   0  -3   0  -3
/rezepte              13  -2   0   1  -1  -4   0
/s                   -10   9   5   0  -1   8  -5
/services            -19   0   0  -2  11  -1  25
/shop                 -3  16   0   0  -3   0  -2
/stories              12   0  -4  -4   0   0   0
/story                 5   0   0   0  -1   0   0
/t                    -8   6  18   0  -6   1  -1
/threads              -9   0  16   0  -1   0   0
/tips                  6   0   0   0   0   0  -4
/to                    5   0   0  -1  -1   0  -1
/tools                -2  12  -1  -2   0   1  12
/topic               -21  22  23   0  -5   1  -2
/topics                1  -1   7  -1   2   0  -2
/training             -2   1   0   0   8   3  -1
/travel                4   0   0   0   0   0  -2
/us                  -10  -4  -5   3   0  12  11
/www                   3  -1 -10 -21   0  10   1
><a                    0   0   0   0   2   0  -1
><article              7   0   3   0   3   0  -1
><body                 0   1   0   0   1   0   0
><div                  0   1   1  -1   1  -2  -1
><form                -2   0   1   0   2   0   1
><h1                   0  -1   2  -2   3   1   0
><h2                  -3   1   0   2   0   0   2
><h3                   1  -2   0  -1   0   0   0
><header               1   1   0  -1  -2  -2   2
><li                   0   2   1   0   2  -1   0
><main                 2   0   0  -1   2  -1   0
><p                   -1   1  -1   1   1   0  -1
><section              1   1  -3  -1   0  -1   4
><span                -2   1   1   0  -1   2   0
><table                3  -1  -1   1   0   1  -1
><tbody                4  -1   0   1   0   0  -1
><td                   4  -1   0   1   0   0  -1
><tr                   4  -1   0   1   0   0  -1
><ul                   1   1   0  -1   1   0   0
>a                     2   0  -1   0  -1   1   2
>accordion            -1   0   0   0   0   0   3
>action               -2   0   1   0   2   0   0
>align                 0   1  -1   0   1   0   2
>answer               -2   0   2   0   0   0   0
>area                  0  -1   0   0   0   0   2
>aria                  0   1  -2  -1  -1   3   0
>article               6   0  -1   1   0  -1  -2
>articlebody           1   0  -1   0   0   0   0
>auto                  0   0   2   1  -1   0  -1
>b                    -1   1  -1   0   0   2   1
>background            0   0   0  -1  -1  -2   2
>banner                0   1   0   0   0  -1   2
>bg                    1   0  -1  -2   0   0   1
>block                 0   1   0  -1   0   0   0
>blog                  1   1   0   0   3   0  -1
>body                  0   0   2   2   1  -1  -1
>border               -1  -2   1   0   0   0   0
>bottom                1  -2   0   0   0   0  -2
>box                  -1  -1   2  -1   0   1   0
>c                     3   2   0  -1   0   3   0
>card                 -1   2   0   0   2  -1   1
>category             -1   2   0   0   3  -1   0
>center               -2   1   0   0   0  -1   2
>class                -3   0   1   0   0  -2  -1
>clearfix              2   1   0  -1  -2   0   0
>col                   2   2   0  -1  -1   1   0
>color                -1  -1   0   0   1  -2   2
>columns               0   1  -1   0   1   0   2
>com                  -1   1   1  -1   2   0  -1
>comment               0   0   2   0  -1   0   0
>container            -1   0   1  -1   3   0   2
>content               0   0   0   1   0   1  -1
>custom                2  -1   0   0  -1   1   0
>d                     0   0  -2  -2   0   0   0
>data                  0  -1  -1   0   2   1   0
>default               1  -1   0   0   0   0   1
>description          -1   1   0   1   0   4  -2
>detail                2  -2   0   0   0   2  -1
>details               1  -1   0   0   1   3  -1
>e                     0   0  -1  -1  -2   0   1
>en                   -1  -2   0   1   1   1   0
>entry                 2   1   0  -1   0   0   0
>f                     2   0  -1  -2   2   0   0
>feature              -1   1   0   0  -1   3   0
>flex                 -2   1   0   1   1  -1  -1
>font                 -1   2   0   0   0   0  -1
>format                4   0  -1   0   0   0   0
>full                  0   1  -1   0  -1   1   1
>gap                   1   0   0   0  -2   0   0
>grid                  2   0   1  -1  -1   0   1
>group                 2  -1   0   0   1   1  -2
>h                     1   0  -1   0   0   0   1
>has                   0  -1  -1   0   0   0   0
>header                2   3   0  -1   0  -3   0
>heading              -3   0  -1   1   1  -2   2
>headline              3   0  -1   0   1   0   0
>height               -1  -1   3   1   0   1  -1
>hero                  3   2  -1  -1  -2   0   2
>href                  0   1   1   0   2   0   0
>http                  0   2   1   0   0   1  -1
>https                 0   0   1  -1   2  -1  -2
>id                   -5   0   3  -1   0   0  -2
>image                 1   3   0   0   0  -1   2
>important             0   0   2   0  -1   1  -1
>inline               -1   0   2   0   0   0   0
>inner                 1  -1  -1  -1   1   0   1
>item                  0   2   0   0  -1   1   0
>itemprop              0   0   2   0   1   1  -1
>itemscope             0   1   1  -1  -1   0  -2
>itemtype             -1   1   1  -1   0   0  -2
>js                    0  -1   0   0  -1   1   1
>label                 2  -2  -1  -1   0   0   0
>lang                 -2   0   0   1   1   1   0
>large                -1   0   0   0   1   2   0
>layout               -2  -1   1   0   2  -1   1
>left                 -1  -1   0  -1   1   1   1
>lg                    0   0  -1   1   0  -2   1
>list                  0   1  -1   0   2  -1   0
>ltr                  -1   0   2   2   0   1  -1
>m                     0  -1   0   0  -1   3   0
>main                  1   0   0   0  -3   2   1
>margin               -2   0   1   0   0   1  -1
>max                   0   0   0   0  -1   0  -2
>mb                    0   0   1   0   2  -1   0
>md                    4  -1   0   1   2  -2  -1
>medium                0   2   0   0   0   1   0
>message              -1   1   2   0  -1   0   0
>min                  -3   0   2   1  -2   0  -1
>module                1  -2  -2  -1   0   0   2
>mt                    0   0   0   1   2   0   0
>n                     1   1   0   0  -2   1  -1
>name                 -3  -1   0  -1   1   4   0
>nav                  -3   1   1   0  -1   1   0
>none                  1   0   0   2   0   3   0
>off                   2   0  -1  -1   0  -1   0
>org                  -1   1   1  -1   1   0  -2
>p                    -2   1   0  -1  -2   0   0
>padding               0  -1   4   0   0   1   0
>page                 -3   3  -2   0   0  -3   0
>pb                   -2  -1   1   0   0   0   1
>position              0   1   1   0  -2   0   0
>post                 -1   0   6  -1   2   0   0
>postid                1  -1   0   0   0   1  -1
>posts                -2   0   2   0   1   0   0
>product              -1   6   0   0  -1   6  -1
>products             -1   3   0   0   0   0   0
>pt                    0   0   0   0   1   0   0
>px                   -2   1   3   0   0   1   0
>question             -1   0   2   0   0   0   0
>r                    -1   1   0   0  -3   0   0
>recipe                5   0   0   0   0   0   0
>region                1   0  -1  -1   0   1   1
>right                 0   0   1   0  -1   3  -1
>role                 -2   0   1   0  -4   3   0
>row                   0  -1  -2  -1   0   1   2
>s                    -1  -1   0   0   0   1  -3
>schema               -1   1   1  -1   0   0  -1
>section               0  -1  -1   0   2   0   0
>single                2   0   0   0   0   1  -1
>singular              1   0  -2   0  -1   0   1
>size                 -1   0  -1  -1   0   3   0
>slot                 -2   1   1   0   0   0   0
>sm                   -2  -1   0   0   2   1   0
>standard              4   0  -1   0   0   0   0
>start                -1   0   2   1   0   0   0
>style                -3   1   2  -3   1   0  -2
>system                3   0   0   0   1   0   0
>t                    -1   0   2   1   0   4   0
>tabindex             -2   0  -1   2   1   0   0
>template              1   0   0   0  -4   1   0
>text                  1   0  -1   0  -3  -3   2
>theme                -4   0   0   0   2   0  -1
>thread               -1   0   2   0   0   0   0
>title                 0   0   2  -1  -2   3   1
>top                  -2  -1   0   0   1   0  -2
>topic                -1   0   3   0   0   0   0
>true                  1   2  -1  -1  -2   0   1
>type                  1  -3   0  -1   0   2   0
>v                     0   0   1   0   0   0  -2
>w                     1   0  -1   0  -2  -1   1
>white                -1   0  -1   0   1  -1   1
>widget                3   1  -1   0  -1   0   0
>width                 0  -1   0   1  -1   2  -2
>wp                    0  -1  -1  -1   1   0   2
>wrap                  2   0   1  -1   0  -1   1
>wrapper               1   0  -1   1   1   0   0
>x                     3   1   0   1   0   0   0
>y                    -1   0   0   0  -2   0  -1
@aggregaterating       5  -1  -1   1   0   4   0
@answer               -3  -6   4  -1   3   4   0
@article              20  -7 -10   2   5  -3   0
@audioobject           9  -1   0   0  -2   0  -3
@blog                  3   0   1   0   0   0   0
@blogposting          10   0  -1   0   5   0   2
@breadcrumb            0  -2   8   2   9   0  -2
@breadcrumblist      -10   1   1  -7  -8   0   4
@collectionpage       -2  16   0   0   4  -4  -4
@comment              -4   0  13   0   0   0   0
@contactpage          -2   0   4   0   0   0   0
@corporation           1  -1   0   0  -2  -5   8
@creativework          1  -2   4   0  -6   0   7
@discussionforumposting -13   0  25   0  -1   0   0
@faqpage               6   1  -4  -2  -1   0   3
@group                -1  17   0   0   1  -8  -3
@imageobject           0  -6   3  -5  -8   7   5
@interactioncounter   -4   0   8   0   0   0   0
@item                  0  -3   0   1   0  10  -1
@itemlist              8   0   3  -1  10 -11  -7
@listitem             12   0   7  -4   3  -6  -5
@localbusiness         2  -1  -1   0   3  -2   5
@news                 11   0  -5   0   0   0   0
@newsarticle          34   1  -7  -1  -2   0   0
@newsmediaorganization   3  -1  -1   0   6   0  -2
@offer                -2   1   0   1   0  16  -1
@organization         -4   0   3  -1  13   5  -1
@person               15   0  12   0  -2   0   1
@product             -11   0  -7  -3   1  46   0
@productgroup          0  -3   0   0   0   8  -1
@qapage              -10   0  15   0   0   0  -1
@question             -5  -7  11  -4   4   0   1
@recipe               47   1  -2   5   0  -1   0
@searchaction          6   6   0   0  -5   0  -3
@service              -4   0   0   0  -1   0   7
@sitenavigationelement   8  -1   5   0  -6  -1   9
@softwareapplication   0   1   1   0   0  -1   8
@someproducts         -2   7   0   0   3  -4  -1
@videoobject           4  -1  -4   0   6  -4   4
@webpage              -1   2   4  -6  -4   0   7
@website               0   0 -13  -6   5   6   7
@wpheader              0  -3   3  -2  -6   2   9
@wpsidebar             4   0  -1   0   0   0  -2
^a                     8  -1   7  -2  -3   3   0
^agency                5   0   0   0  -1   0  -1
^ai                    3   0   0  -1  -3  -1  13
^air                  -2   0   0   0   6   0   0
^an                    4   0   0   0  -1   2  -2
^analytics            -1   0   0   0   1  -1   5
^and                   2  -4   0   1  -3  -4   3
^art                   0   5  -1   0  -3   0   2
^at                    4   1  -1  -2   2   0  -2
^beginner              1   1   1   0  -1  -1  -4
^best                 10   0  -1   0   2  -3   1
^black                 1  -2   0   0   0   4  -1
^building              5  -1   0  -1  -2   0   4
^business              0   0   0   0   0   0   4
^care                 -2   0   1   0   0   0   4
^coffee                5   1  -1   0  -1   0  -2
^companies             4   0  -1   0  -1   0   0
^company              -2   0   0  -1   0   0   5
^comparison            6   0   0   0   0   0  -2
^consulting           -1   0   0   0  -1   0   4
^courses               4   0   0   0   4   0  -4
^de                    0   0   0   1   0   5  -1
^development          -3   0   2   0   0   1   5
^digital              -2   1   0   0   0   0   4
^discussion           -3   0   5   0  -1   0   0
^earbuds              -2   5   0   0  -1   0   0
^equipment             1   0   0   0   5   0  -2
^find                  1  -1  -1   0  -1   0   5
^fitness              -1  -1   0   3   6   0  -2
^for                   1   0   3  -5  -2  -8   0
^forum                -2   0   5   0   0  -1   0
^from                 -4   1   3   0   0  -1  -3
^guide                 9   0  -1   6  -1   0  -5
^headphones            0   4   0   0  -1   0  -1
^hot                   0  -1   0   0  -2   4   0
^how                  11   0   3  -1  -1   0   0
^in                    7  -2   7   3  -2  -1   0
^insurance             3  -3   0   0  -1  -1   5
^is                    2  -2   5   3  -2   0  -7
^j                     2  -1   0   0  -1   5  -2
^jobs                  1  -3  -1   0   6   0  -1
^keyboard              0   0   0   0  -2   5   0
^language              7   0  -1   0  -1   0  -1
^learn                 5   0   0  -1   2   0  -4
^learning              0  -1  -1   2   6   0  -1
^low                   4   0   0   0   0   0   0
^machine               0  -2  -1   3   8   2   0
^marketing             3   0   0   0  -2   0   3
^mechanical            0   0   0   0  -2   6   0
^men                  -1   4   0   0  -1   1  -1
^mobile               -4   0   0  -1   3   0   3
^more                  5   1  -1  -1  -2   0   0
^need                 -2   0   1   0   0   0   4
^news                 -4   0  -2   0  13   0  -1
^no                    8   0  -1   0   0   1  -1
^not                  -2   0   7  -2   0   0   0
^of                    7  -1   4   0   0  -1   1
^office                0   4   0   0   0   0  -1
^on                    2   2   0  -2  -5   0   0
^online                1  -2   0   0   6   0   4
^or                    4  -1   2   0  -1   0   1
^pro                   0   0   0   0   0   5  -1
^professional         -7   0   0   0   1   2   9
^recipes              -2  -1   0   0   5   0   0
^remote                0  -3   0   0   5   0  -1
^repair               -2   0   0   0   0   0   7
^s                    -1  -1   0   0   5   3  -2
^science               1   0  -2   0  10   0  -1
^services             -2   0   0   0   0  -1   8
^software             -4   2   0   0   3   0   7
^solutions            -2   0   5   0  -2   0   0
^t                     1   0   0   0  -1   3   0
^technology            0  -1   0   0   7   0  -2
^the                   5   0  -1  -2   1  -4   5
^therapy               0   0   0   0  -3   0   6
^tips                  3   0   0   0   0   0   1
^to                    2  -7   1   0  -4  -2   6
^top                   5  -3   1  -1   1  -1   0
^tutoring              4   0   0  -1   0   0   0
^ultimate              3   0   0   0  -1   1   0
^video                 0   4   0   0   0   0  -2
^watches               0   6   0   0   0   0  -1
^web                   7   0   0   0  -2   0   0
^what                  3   0   5   3  -2   0  -4
^wireless             -3   5   0   0  -2   5   0
^with                 -1  -1   2  -1   2   0   2
^x                    -1   0   2   0  -1   5   0
^you                  -3   0   5  -1  -1   0   5
^your                  0   0   2   0  -2  -3   3
"""

# Whether a run is content. Under each test stand its yes and then its no. The leaves that are
# reached add up, in thirds of a weight.
CONTENT_TREES = """
slot.size_share <= 0.14
 run.best_ahead <= 0.59
  slot.has_lead <= 0
   type.collection <= 0.015
    +18
    place.title_below_fork <= 0
     +31
     +24
   +36
  slot.size_share <= 0.022
   run.tag <= 9
    +24
    +31
   template.led_by_link <= 0.83
    run.tag <= 0
     +32
     +36
    +27
 series.mass_share <= 0.86
  template.mean <= 0.63
   series.mass_share <= 0.47
    +22
    +31
   +35
  page.confidence <= 0.68
   place.title_below_fork <= 1
    +36
    +27
   branch.mass_share <= 0.18
    +34
    +41

group.mean <= 0.62
 page.main_mean <= 0.66
  group.mean <= 0.46
   page.confidence <= 0.39
    template.units <= 5
     -6
     +1
    -8
   run.from_title <= 43
    +1
    -4
  type.service <= 0.68
   -14
   -1
 run.size <= 98
  run.from_title <= 0
   -7
   run.first_copy <= -1
    run.mass_before <= 0.85
     +3
     -4
    -6
  run.from_title <= 58
   group.mean <= 0.77
    page.main_mean <= 0.78
     +5
     -3
    +8
   run.first_copy <= -1
    +3
    -5

slot.mean <= 0.57
 page.main_mean <= 0.53
  slot.mass_share <= 0.14
   slot.mean <= 0.24
    -9
    -3
   fork.first_wording <= -15
    -4
    +2
  slot.mean <= 0.35
   -13
   -7
 group.mass_share <= 0.083
  slot.mean <= 0.77
   type.service <= 0.24
    -4
    +2
   branch.linked <= 0.16
    run.mass_before <= 0.89
     +5
     -2
    -3
  slot.mean <= 0.77
   run.mass_before <= 0.67
    +4
    -1
   run.linked <= 0.28
    place.below_title <= -2
     -1
     +8
    +0

group.mean <= 0.68
 type.article <= 0.72
  place.title_below_fork <= 0
   group.mass_share <= 0.015
    -3
    +2
   group.mean <= 0.39
    -6
    -2
  group.mass_share <= 0.17
   group.has_lead <= 0
    -12
    -1
   run.wording <= 9
    -5
    +2
 run.wording <= 2
  run.wording <= -12
   -5
   +0
  run.from_title <= 58
   slot.size_share <= 0.065
    run.mass_from_title <= 0.73
     +4
     -2
    parent.mass_share <= 0.44
     +4
     +8
   parent.mass_share <= 0.8
    +0
    +4

run.guess <= 0.69
 run.guess <= 0.32
  place.series_length <= 10
   -9
   -4
  type.documentation <= 0.024
   type.service <= 0.013
    slot.has_lead <= 0
     page.prices <= 17
      -7
      -1
     +1
    -1
   +1
 group.mass_share <= 0.17
  run.guess <= 0.9
   -1
   series.linked <= 0.16
    +5
    series.size_share <= 0.85
     -2
     +3
  series.runs <= 320
   run.guess <= 0.82
    +3
    branch.mean <= 0.21
     -1
     +7
   page.prices <= 7
    +3
    -4

branch.mean <= 0.62
 run.mass_from_title <= 0.69
  run.mass_from_title <= 0
   -7
   run.markup_below_best <= -6
    slot.repeated <= 0.23
     type.article <= 0.4
      +1
      slot.has_lead <= 0
       -4
       +2
     -4
    +3
  type.article <= 0.18
   -4
   -10
 run.markup_below_best <= -22
  type.article <= 0.4
   -1
   -5
  slot.linked <= 0.24
   slot.repeated <= 0.69
    run.mass_before <= 0.85
     parent.mass_share <= 0.04
      -1
      run.mass_from_title <= 0
       -1
       +6
     +0
    -4
   -4

run.wording <= 9
 type.article <= 0.4
  fork.first_wording <= -20
   -4
   slot.size_share <= 0.029
    -2
    +1
  group.mass_share <= 0.11
   -8
   parent.linked <= 0.059
    +2
    -4
 group.mass_share <= 0.29
  branch.mean <= 0.45
   -5
   run.junk_from_title <= 0.13
    +4
    type.article <= 0.72
     run.from_title <= 58
      +3
      -1
     slot.per_unit <= 1
      -5
      +1
  run.from_title <= 79
   slot.size_share <= 0.05
    +1
    run.junk_from_title <= 0.47
     +7
     +1
   +0

slot.mass_share <= 0.14
 run.next <= 0.41
  run.mass_before <= 0.72
   slot.mass_share <= 0.019
    -6
    -2
   -8
  slot.mass_share <= 0.013
   -3
   run.first_copy <= -1
    +2
    -4
 group.mean <= 0.68
  place.title_below_fork <= 1
   parent.runs <= 86
    series.mass_share <= 0.47
     -2
     +4
    -2
   fork.size_share <= 0.81
    +0
    -6
  run.from_title <= 58
   run.wording <= -8
    -2
    run.first_copy <= 0.18
     +6
     -2
   slot.mass_share <= 0.65
    +0
    +3

run.previous <= 0.48
 run.mass_before <= 0.76
  slot.size_share <= 0.05
   slot.has_lead <= 0
    -4
    +3
   run.markup_above_mean <= 6.1
    slot.size_share <= 0.3
     -3
     +1
    run.first_copy <= -1
     group.first_wording <= -5
      +1
      +5
     -3
  page.main_mean <= 0.53
   -3
   -8
 slot.repeated <= 0.056
  run.mass_before <= 0.89
   run.markup_above_mean <= -7
    -3
    run.linked <= 0.28
     place.series_length <= 10
      page.mass <= 49000
       +5
       -2
      +0
     +0
   -1
  -3

run.guess <= 0.69
 run.outside_main <= 0
  run.guess <= 0.27
   type.collection <= 0.003
    -7
    -2
   type.documentation <= 0.006
    type.service <= 0.24
     type.collection <= 0.21
      -3
      +1
     +2
    place.title_below_fork <= 1
     +3
     -2
  fork.run_size <= 31
   -1
   -8
 slot.repeated <= 0.69
  run.mass_before <= 0.62
   run.mass_from_title <= 0
    -2
    type.product <= 0.099
     +6
     +1
   slot.runs <= 4
    -2
    place.series_length <= 6
     +4
     +0
  -4

run.guess <= 0.76
 type.article <= 0.72
  run.guess <= 0.27
   template.likeness <= 0
    -6
    -2
   run.outside_main <= 0
    type.documentation <= 0.024
     group.size_share <= 0.29
      +0
      -4
     +3
    -3
  run.guess <= 0.46
   -7
   group.size_share <= 0.18
    -4
    +0
 group.size_share <= 0.065
  branch.linked <= 0.16
   +2
   type.article <= 0.18
    +1
    -4
  page.mass <= 25000
   run.guess <= 0.9
    +3
    type.article <= 0.18
     +2
     +6
   -1

slot.mean <= 0.72
 page.main_mean <= 0.7
  slot.mean <= 0.19
   series.run_size <= 18
    +0
    -4
   page.best_guess <= 0.87
    run.junk_from_title <= 0
     -2
     +2
    type.service <= 0.013
     type.documentation <= 0.083
      -4
      +2
     +1
  slot.mean <= 0.49
   -6
   run.previous <= 0.48
    -4
    +0
 group.mass_share <= 0.53
  run.junk_from_title <= 0.13
   group.linked <= 0.24
    +3
    -2
   template.mass_share <= 0.9
    -1
    +2
  branch.runs <= 280
   +5
   -2

slot.mean <= 0.72
 run.outside_main <= 0
  place.below_title <= -1
   -5
   run.first_copy <= -1
    page.confidence <= 0.6
     fork.first_wording <= -15
      +0
      +4
     slot.mean <= 0.49
      parent.has_lead <= -1
       -2
       -5
      +0
    -4
  page.mean <= 0.16
   -1
   -7
 run.first_copy <= -1
  run.mass_from_title <= 0.73
   series.mass_share <= 0.95
    +1
    place.below_title <= -2
     -1
     fork.runs <= 360
      +5
      -1
   parent.linked <= 0.083
    +1
    -2
  -5

run.markup_below_best <= -13
 slot.runs <= 2
  type.article <= 0.96
   -2
   -6
  template.mass_from_title <= 0.52
   run.first_copy <= -1
    run.markup_above_mean <= -7
     -3
     fork.first_wording <= -15
      template.units <= 11
       +1
       -2
      +3
    -4
   type.article <= 0.18
    -1
    -5
 run.mass_before <= 0.67
  run.first_copy <= -1
   branch.linked <= 0.33
    +4
    +0
   -3
  branch.size_share <= 0.47
   type.article <= 0.4
    -1
    -5
   branch.linked <= 0.13
    +2
    -1

run.mass_before <= 0.89
 run.junk_from_title <= 0
  fork.run_size <= 31
   +0
   -5
  slot.repeated <= 0.23
   run.mass_before <= 0.57
    parent.mass_share <= 0.027
     -1
     group.run_size <= 32
      +0
      template.mass_from_title <= 0.18
       page.prices <= 50
        +4
        -1
       +0
    run.best_ahead <= 0.87
     fork.run_size <= 31
      +2
      parent.mass_share <= 0.88
       -3
       +1
     template.mass_from_title <= 0.18
      +3
      -1
   fork.run_size <= 31
    +0
    -3
 series.linked <= 0.09
  -1
  -5

run.guess <= 0.9
 run.outside_main <= 0
  type.article <= 0.98
   place.title_below_fork <= 1
    slot.repeated <= 0.23
     run.mass_from_title <= 0
      -2
      +2
     -1
    type.service <= 0.24
     fork.mass_share <= 0.96
      +0
      -4
     +1
   run.best_ahead <= 0.74
    -5
    run.guess <= 0.46
     -4
     +0
  fork.mass_share <= 0.72
   +1
   -6
 page.prices <= 50
  branch.first_wording <= -2
   template.likeness <= 0.69
    place.title_below_fork <= 2
     +3
     -2
    +0
   +5
  -3

slot.mean <= 0.49
 page.best_guess <= 0.87
  series.size_share <= 0.94
   +1
   group.first_wording <= -16
    -4
    +0
  type.service <= 0.013
   slot.runs <= 76
    -5
    +2
   -1
 run.mass_from_title <= 0.59
  slot.repeated <= 0.69
   run.mass_from_title <= 0
    -2
    type.product <= 0.099
     group.size_share <= 0.065
      +2
      +4
     +0
   -2
  branch.mass_share <= 0.84
   type.service <= 0.24
    -4
    +0
   page.size <= 36000
    slot.runs <= 4
     -1
     +3
    -3

run.outside_main <= 0
 slot.mean <= 0.84
  place.below_title <= -1
   -4
   run.first_copy <= -1
    type.article <= 0.96
     type.discussion <= 0.046
      +2
      +0
     group.first_wording <= -3
      slot.runs <= 76
       -4
       +2
      slot.runs <= 6
       -1
       +3
    -3
  fork.runs <= 360
   run.first_copy <= 0.18
    run.next <= 0.68
     +1
     group.linked <= 0.36
      type.article <= 0.18
       +1
       +5
      -2
    -3
   -2
 fork.mass_share <= 0.72
  +1
  -6

slot.runs <= 1
 run.tag <= 1
  -4
  -1
 parent.mass_share <= 0.92
  run.markup_above_mean <= 20
   page.best_guess <= 0.87
    fork.run_size <= 31
     +3
     +0
    series.linked <= 0.09
     place.series_length <= 10
      +1
      -2
     parent.first_wording <= -3
      type.article <= 0.18
       -2
       parent.has_lead <= 0
        -6
        +1
      +0
   run.first_copy <= -1
    parent.runs <= 110
     +3
     -2
    -2
  run.markup_above_mean <= -7
   -2
   group.linked <= 0.11
    +4
    +0

place.title_below_fork <= 1
 slot.mean <= 0.84
  slot.size_share <= 0.011
   -2
   place.title_below_fork <= 0
    run.markup_below_best <= -32
     -1
     +2
    series.run_size <= 120
     run.mass_from_title <= 0.39
      +2
      -1
     -3
  series.size_share <= 0.77
   -1
   page.size <= 36000
    +4
    series.has_lead <= 0
     +2
     -5
 run.previous <= 0.31
  series.run_size <= 18
   +0
   -4
  run.mass_from_title <= 0.43
   +1
   type.service <= 0.24
    branch.mass_share <= 0.78
     -5
     +0
    +2

run.guess <= 0.96
 run.guess <= 0.27
  page.confidence <= 0.54
   +0
   series.linked <= 0.017
    +1
    -4
  page.has_lead <= 0
   slot.size_share <= 0.57
    run.first_copy <= -1
     type.service <= 0.68
      run.markup_below_best <= -32
       -2
       template.mass_from_title <= 0.52
        template.units <= 3
         +0
         +2
        -2
      +3
     -2
    +4
   group.has_lead <= 0
    page.mean <= 0.41
     +0
     -3
    +1
 template.mass_from_title <= 0.33
  page.size <= 36000
   +4
   -1
  -2

run.outside_main <= 0
 place.below_title <= -1
  -3
  run.wording <= -8
   type.article <= 0.4
    page.prices <= 50
     +1
     -2
    -3
   run.markup_above_mean <= -7
    -2
    page.prices <= 50
     run.previous <= 0.74
      page.best_guess <= 0.97
       +2
       branch.mean <= 0.84
        template.mass_share <= 0.9
         -4
         +1
        +1
      page.mass <= 49000
       place.series_length <= 6
        +4
        +0
       -3
     -2
 fork.size_share <= 0.52
  +0
  page.best_guess <= 0.73
   +0
   -6

run.outside_main <= 0
 type.documentation <= 0.024
  slot.mean <= 0.86
   page.best_guess <= 0.96
    run.from_title <= 0
     -2
     run.junk_from_title <= 0.25
      +1
      fork.mean <= 0.24
       +3
       fork.run_size <= 56
        group.run_size <= 32
         -1
         +1
        -2
    -3
   run.from_title <= 79
    type.product <= 0.006
     run.linked <= 0.11
      +4
      -2
     -1
    fork.run_size <= 140
     +0
     -5
  run.from_title <= 0
   -1
   +3
 page.confidence <= 0.48
  +1
  -5

run.mass_from_title <= 0.59
 run.mass_from_title <= 0
  fork.size_share <= 0.93
   template.units <= 3
    -2
    +3
   -5
  slot.repeated <= 0.69
   run.wording <= -15
    +0
    run.tag <= 14
     run.tag <= 0
      +0
      place.series_length <= 10
       run.size <= 1400
        +3
        -2
       +0
     -2
   -1
 type.documentation <= 0.024
  slot.mean <= 0.96
   place.series_length <= 3
    group.first_wording <= -3
     -5
     -1
    series.mass_share <= 0.47
     -3
     +1
   +2
  +2

slot.mass_share <= 0.65
 run.next <= 0.29
  fork.run_size <= 56
   template.mass_from_title <= -0.005
    -2
    +1
   run.mass_from_title <= 0.43
    run.from_title <= 0
     -4
     +0
    type.listing <= 0.13
     -5
     +1
  page.has_lead <= 0
   type.product <= 0.099
    +1
    branch.runs <= 39
     +1
     -3
   fork.mass_share <= 0.99
    +0
    -3
 run.wording <= 6
  group.linked <= 0.006
   +1
   -3
  template.mass_from_title <= 0.052
   branch.runs <= 130
    +5
    +0
   -2

slot.mass_share <= 0.65
 run.mass_from_title <= 0.49
  run.mass_from_title <= 0
   fork.size_share <= 0.93
    template.likeness <= 0.35
     -1
     +3
    -5
   page.prices <= 50
    slot.mass_share <= 0.008
     -1
     run.size <= 650
      +2
      -1
    -2
  fork.run_size <= 31
   +2
   run.next <= 0.29
    -4
    place.title_below_fork <= 0
     +2
     -2
 run.linked <= 0.28
  series.linked <= 0.03
   series.first_wording <= -3
    page.prices <= 0
     +1
     -5
    +3
   +4
  -3

slot.has_lead <= 0
 type.documentation <= 0.024
  run.guess <= 0.97
   type.article <= 0.72
    group.size_share <= 0.29
     page.mass <= 7800
      fork.first_wording <= -23
       -1
       series.mean <= 0.34
        +2
        +0
      -2
     -4
    branch.mass_share <= 0.78
     run.mass_before <= 0.47
      -2
      -6
     run.tag <= 2
      slot.mass_share <= 0.72
       -3
       +1
      +2
   type.article <= 0.9
    -1
    +3
  place.title_below_fork <= 0
   parent.linked <= 0.5
    +4
    -2
   +0
 +3

place.below_title <= -1
 slot.per_unit <= 0.67
  -4
  +0
 slot.repeated <= 0.23
  page.best_guess <= 0.97
   branch.linked <= 0.074
    fork.first_wording <= -17
     +0
     +3
    page.mean <= 0.56
     place.below_title <= 1
      branch.first_wording <= -23
       -3
       slot.size_share <= 0.065
        -1
        +2
      type.product <= 0.099
       +2
       -1
     -2
   parent.mean <= 0.85
    parent.linked <= 0.034
     -4
     parent.mean <= 0.67
      -3
      +1
    page.prices <= 50
     +1
     -3
  -1

run.first_copy <= -1
 run.outside_main <= 0
  slot.has_lead <= 0
   group.has_lead <= -1
    page.best_guess <= 0.97
     branch.linked <= 0.087
      +2
      run.mass_before <= 0.015
       -2
       parent.linked <= 0.014
        -2
        +1
     slot.linked <= 0.01
      series.run_size <= 120
       +0
       page.mean <= 0.79
        -4
        +1
      +1
    page.mean <= 0.53
     run.mass_before <= 0.08
      -3
      +0
     -3
   +3
  page.mean <= 0.21
   +1
   -4
 series.run_size <= 18
  +1
  -3

place.below_title <= -1
 template.mean <= 0.47
  slot.mass_share <= 0.72
   -4
   +1
  +0
 slot.mass_share <= 0.005
  -2
  run.first_copy <= -1
   fork.run_size <= 56
    +2
    parent.mass_share <= 0.88
     group.first_wording <= -17
      template.mass_share <= 0.68
       -3
       +1
      run.from_title <= 11
       +1
       fork.run_size <= 150
        +0
        fork.size_share <= 0.65
         +1
         -4
     run.linked <= 0
      page.size <= 36000
       slot.mass_share <= 0.35
        +1
        +4
       -1
      +0
   -2

place.below_title <= -2
 -4
 slot.mass_share <= 0.008
  template.mean <= 0.63
   -2
   +0
  run.first_copy <= -1
   page.mass <= 49000
    parent.size_share <= 0.55
     fork.size_share <= 0.74
      parent.runs <= 110
       +1
       -2
      branch.run_size <= 95
       slot.mass_share <= 0.56
        +0
        +3
       fork.size_share <= 0.83
        -4
        slot.mass_share <= 0.65
         page.prices <= 7
          -3
          +1
         +2
     slot.runs <= 1
      -1
      +2
    -4
   slot.runs <= 36
    -3
    +1

type.documentation <= 0.86
 run.mass_from_title <= 0.49
  run.from_title <= 0
   run.mass_before <= 0.08
    -3
    fork.first_wording <= -13
     -1
     +2
   page.prices <= 50
    +1
    -2
  type.article <= 0.72
   type.product <= 0.099
    page.confidence <= 0.54
     +2
     page.size <= 14000
      series.run_size <= 48
       -1
       +2
      -2
    -2
   parent.mean <= 0.85
    parent.runs <= 44
     -4
     -1
    run.mass_before <= 0.89
     +2
     -2
 place.series_length <= 10
  +4
  -1

slot.has_lead <= 0
 fork.has_lead <= 0
  group.first_wording <= -17
   place.series_length <= 3
    -2
    slot.repeated <= 0.006
     +2
     -1
   branch.size_share <= 0.88
    slot.repeated <= 0.056
     page.confidence <= 0.83
      type.discussion <= 0.13
       type.article <= 0.72
        +2
        +0
       -1
      group.mass_share <= 0.93
       -1
       +2
     slot.runs <= 43
      -2
      +2
    +2
  run.markup_above_mean <= 17
   -3
   slot.runs <= 5
    -1
    +2
 slot.repeated <= 0.69
  +3
  -1

run.next <= 0.29
 template.mass_from_title <= 0
  fork.mass_share <= 0.99
   -1
   -4
  fork.mean <= 0.24
   +3
   template.mass_from_title <= 0.18
    +1
    type.service <= 0.001
     -4
     +0
 parent.run_size <= 220
  run.next <= 0.8
   type.documentation <= 0.083
    fork.mean <= 0.41
     +1
     run.junk_from_title <= 0.13
      +0
      template.led_by_link <= 0.5
       template.led_by_link <= 0
        -1
        +2
       -2
    +3
   +2
  fork.runs <= 86
   +0
   group.size_share <= 0.065
    +0
    -4

slot.runs <= 1
 run.tag <= 1
  slot.has_lead <= 0
   template.likeness <= 0
    -3
    +0
   +1
  +0
 type.product <= 0.099
  run.tag <= 2
   run.mass_before <= 0.42
    run.guess <= 0.39
     -1
     +2
    group.run_size <= 120
     group.first_wording <= -5
      -1
      +2
     run.tag <= 0
      +1
      -2
   series.linked <= 0.85
    run.tag <= 14
     type.discussion <= 0.13
      +4
      -1
     -2
    -2
  slot.runs <= 3
   +1
   -2

run.guess <= 0.98
 type.article <= 0.4
  run.first_copy <= -1
   group.runs <= 18
    parent.linked <= 0.007
     run.size <= 370
      type.collection <= 0.079
       +1
       -2
      -4
     page.confidence <= 0.68
      +2
      +1
    -2
   -1
  branch.mass_share <= 0.84
   group.runs <= 18
    run.from_title <= 9
     -1
     -4
    +1
   parent.linked <= 0.12
    series.run_size <= 130
     +3
     template.unit_size <= 280
      -2
      +1
    -2
 type.article <= 0.9
  +0
  +3

place.below_title <= -2
 -3
 run.next <= 0.74
  type.article <= 0.72
   page.size <= 5900
    template.likeness <= 0.35
     group.mean <= 0.33
      -2
      +1
     +3
    parent.size_share <= 0.2
     page.main_mean <= 0.81
      place.below_title <= 3
       +2
       -1
      -2
     parent.size_share <= 0.85
      type.discussion <= 0.005
       -1
       -4
      +1
   series.linked <= 0.059
    +1
    run.mass_before <= 0.52
     -1
     -3
  type.discussion <= 0.012
   run.markup_above_mean <= 1.3
    -1
    +2
   -1

run.linked <= 0
 slot.mass_share <= 0.65
  parent.run_size <= 180
   run.next <= 0.2
    fork.size_share <= 0.9
     type.service <= 0.013
      -1
      +1
     -2
    branch.linked <= 0.087
     type.discussion <= 0.012
      parent.run_size <= 150
       +2
       -1
      -1
     +0
   fork.size_share <= 0.52
    +1
    -2
  series.mass_share <= 0.98
   branch.run_size <= 75
    +2
    -3
   +3
 template.headed <= 0.83
  -2
  group.mass_share <= 0.88
   fork.linked <= 0.62
    +0
    +4
   -2

run.first_copy <= -1
 slot.runs <= 5
  type.article <= 0.98
   fork.linked <= 0.47
    +1
    -2
   run.best_ahead <= 0.87
    -3
    +0
  branch.runs <= 130
   parent.mass_share <= 0.92
    run.markup_above_mean <= 20
     type.article <= 0.4
      template.unit_size <= 900
       +2
       -2
      template.mass_share <= 0.95
       -3
       +2
     type.service <= 0.024
      +3
      +0
    +2
   group.has_lead <= -1
    branch.size_share <= 0.76
     -1
     +2
    branch.size_share <= 0.88
     +0
     -4
 -2

type.documentation <= 0.024
 group.first_wording <= 9
  fork.run_size <= 56
   run.tag <= 11
    +0
    -2
   run.tag <= 5
    fork.first_wording <= -4
     fork.first_wording <= -13
      slot.mean <= 0.81
       -3
       +0
      slot.runs <= 5
       -1
       +2
     -3
    +1
  parent.mass_share <= 0.44
   +0
   fork.run_size <= 250
    +2
    -2
 place.title_below_fork <= 0
  run.from_title <= 0
   -1
   template.mean <= 0.81
    type.collection <= 0.21
     +5
     -1
    -1
  +0

run.wording <= -15
 series.run_size <= 35
  +0
  -2
 page.mass <= 49000
  run.first_copy <= 0.74
   type.product <= 0.099
    run.markup_above_mean <= -13
     -2
     group.first_wording <= 14
      page.has_lead <= 0
       +1
       branch.has_lead <= 0
        fork.mass_share <= 0.99
         +0
         -4
        +1
      parent.mass_share <= 0.44
       branch.size_share <= 0.79
        group.linked <= 0.066
         -2
         +1
        +2
       run.wording <= 12
        +0
        +4
    fork.size_share <= 0.2
     +2
     -1
   -2
  -3

place.below_title <= -1
 -2
 group.runs <= 120
  page.mean <= 0.21
   slot.mass_share <= 0.019
    -1
    +2
   branch.mass_share <= 0.92
    page.title_match <= 1
     type.service <= 0.001
      -1
      +2
     type.service <= 0.68
      series.runs <= 160
       group.mass_share <= 0.53
        -2
        +1
       +0
      +1
    place.below_title <= 4
     slot.size_share <= 0.51
      series.linked <= 0.059
       +2
       run.markup_above_mean <= 3.7
        -2
        +1
      +3
     -1
  type.service <= 0.001
   +0
   -4

page.confidence <= 0.83
 fork.mean <= 0.69
  template.led_by_link <= 0
   fork.linked <= 0.19
    branch.linked <= 0
     +2
     page.mean <= 0.21
      +1
      -1
    run.previous <= 0.74
     -2
     +1
   page.mean <= 0.29
    parent.runs <= 86
     page.confidence <= 0.48
      +3
      +1
     -2
    template.headed <= 0.43
     -1
     +0
  run.previous <= 0.21
   -1
   +2
 run.next <= 0.74
  slot.size_share <= 0.7
   -2
   +1
  branch.first_wording <= 20
   +0
   +2

run.tag <= 2
 run.mass_from_title <= 0.28
  run.wording <= 12
   fork.run_size <= 100
    fork.first_wording <= -23
     -2
     +1
    -3
   +2
  fork.run_size <= 31
   +1
   slot.mass_share <= 0.65
    fork.run_size <= 110
     branch.mass_share <= 0.84
      run.from_title <= 140
       -2
       +1
      +0
     -3
    type.product <= 0.001
     run.wording <= 2
      -2
      +3
     -2
 run.tag <= 14
  run.next <= 0.48
   +0
   run.junk_from_title <= 0.021
    +0
    +3
  -3

type.documentation <= 0.86
 group.runs <= 120
  slot.per_unit <= 2
   slot.mean <= 0.96
    page.mean <= 0.29
     fork.mass_share <= 0.9
      parent.runs <= 140
       +2
       -1
      template.mass_from_title <= 0
       -2
       type.collection <= 0.007
        -2
        +1
     slot.size_share <= 0.78
      branch.run_size <= 37
       -2
       type.article <= 0.72
        +0
        group.runs <= 42
         -2
         +1
      +3
    +2
   type.discussion <= 0.012
    +3
    -1
  -3
 page.mass <= 19000
  +4
  +0

place.below_title <= -2
 -2
 page.best_guess <= 0.97
  run.wording <= -15
   run.tag <= 8
    series.run_size <= 18
     +1
     -2
    slot.runs <= 43
     +2
     -2
   slot.repeated <= 0.056
    slot.runs <= 5
     type.article <= 0.99
      series.linked <= 0.23
       +2
       +0
      -1
     series.run_size <= 440
      template.images <= 0.72
       +3
       group.run_size <= 110
        +1
        -2
      -2
    +0
  run.guess <= 0.98
   group.run_size <= 13
    +2
    -2
   +2

page.title_match <= 1
 fork.size_share <= 0.52
  -1
  branch.first_wording <= -16
   +0
   +3
 run.previous <= 0.31
  template.mass_from_title <= -0.005
   fork.size_share <= 0.59
    +0
    -3
   template.mass_from_title <= 0.18
    +1
    series.run_size <= 9.7
     +2
     -2
  series.run_size <= 120
   group.linked <= 0.084
    +1
    +0
   parent.linked <= 0.027
    page.size <= 17000
     +0
     series.size_share <= 0.14
      +1
      run.junk_from_title <= 0.01
       +1
       -5
    run.wording <= 23
     +0
     +2

type.documentation <= 0.006
 run.mass_from_title <= 0.49
  run.guess <= 0.95
   page.confidence <= 0.83
    +0
    -1
   fork.runs <= 94
    +3
    +0
  parent.first_wording <= -3
   type.service <= 0.24
    group.mean <= 0.98
     parent.first_wording <= -10
      template.mass_from_title <= 0.18
       -1
       -3
      -4
     +2
    +1
   template.mass_from_title <= 0.025
    -1
    +2
 place.title_below_fork <= 1
  run.junk_from_title <= 0.21
   template.likeness <= 0.94
    +1
    -2
   group.size_share <= 0.88
    +4
    -1
  -2

type.documentation <= 0.86
 slot.per_unit <= 2
  run.linked <= 0
   slot.size_share <= 0.64
    place.series_length <= 10
     fork.run_size <= 110
      slot.runs <= 6
       +0
       type.article <= 0.024
        +0
        +3
      group.size_share <= 0.29
       -2
       parent.mass_share <= 0.99
        +2
        -2
     parent.runs <= 37
      +0
      slot.runs <= 56
       -4
       +1
    +2
   place.series_length <= 5
    -2
    +1
  type.discussion <= 0.012
   +2
   -1
 place.series_length <= 10
  +3
  -1

run.tag <= 3
 slot.has_lead <= 0
  branch.has_lead <= -1
   type.documentation <= 0.86
    slot.runs <= 25
     fork.run_size <= 100
      +0
      run.from_title <= 6
       +1
       -3
     fork.first_wording <= -25
      -1
      fork.first_wording <= -3
       +3
       -1
    +3
   fork.run_size <= 50
    +1
    run.from_title <= 50
     run.guess <= 0.92
      -2
      +1
     -4
  +2
 run.tag <= 14
  series.linked <= 0.68
   run.mass_before <= 0.08
    +0
    +2
   -1
  -2

page.prices <= 50
 place.below_title <= -1
  template.headed <= 0.67
   -2
   +1
  slot.size_share <= 0.007
   -1
   group.runs <= 120
    page.prices <= 17
     series.mean <= 0.3
      +1
      slot.repeated <= 0
       type.article <= 0.024
        +2
        +0
       branch.first_wording <= -2
        template.likeness <= 0.69
         +0
         -3
        +1
     run.junk_from_title <= 0.11
      +0
      +3
    series.first_wording <= -25
     +1
     -3
 series.first_wording <= -43
  +2
  branch.first_wording <= -23
   +1
   -3

parent.run_size <= 490
 run.wording <= -21
  -1
  parent.first_wording <= 24
   run.mass_before <= 0.47
    parent.linked <= 0
     series.runs <= 20
      +2
      slot.per_unit <= 2
       -2
       +1
     run.wording <= 15
      page.confidence <= 0.84
       +1
       -1
      +2
    place.series_length <= 3
     place.title_below_fork <= 0
      fork.size_share <= 0.88
       +0
       +2
      run.best_ahead <= 0.97
       -2
       +1
     slot.repeated <= 0
      +1
      -1
   +2
 place.title_below_fork <= 0
  +1
  -4

type.documentation <= 0.024
 run.first_copy <= -1
  group.size_share <= 0.88
   group.first_wording <= 14
    series.linked <= 0.059
     series.linked <= 0.017
      branch.run_size <= 170
       fork.runs <= 190
        +2
        -2
       -3
      +2
     fork.mean <= 0.41
      +1
      series.linked <= 0.18
       +0
       series.mass_share <= 0.95
        -3
        -1
    series.linked <= 0.017
     -1
     +1
   run.tag <= 5
    slot.size_share <= 0.51
     -5
     +0
    +1
  place.below_title <= 2
   -3
   +0
 +1

run.markup_above_mean <= 44
 fork.first_wording <= -17
  template.led_by_link <= 0
   slot.mean <= 0.65
    -3
    +0
   branch.first_wording <= -21
    -1
    fork.run_size <= 92
     slot.mean <= 0.19
      -1
      type.product <= 0.099
       +3
       -1
     -1
  fork.first_wording <= -4
   page.mass <= 4100
    +0
    fork.run_size <= 210
     parent.linked <= 0.5
      +3
      -2
     -2
   page.confidence <= 0.64
    branch.run_size <= 24
     -1
     +2
    -1
 parent.size_share <= 0.27
  +2
  -1

parent.run_size <= 490
 slot.size_share <= 0.7
  run.markup_above_mean <= 44
   page.title_match <= 1
    +1
    run.outside_main <= 0
     page.title_match <= 2
      -2
      group.runs <= 260
       type.listing <= 0.008
        run.linked <= 0
         +1
         series.linked <= 0.23
          +0
          -2
        series.linked <= 0.017
         -3
         +0
       -2
     type.listing <= 0.064
      -3
      +1
   slot.size_share <= 0.24
    +2
    -2
  parent.mean <= 0.94
   run.wording <= -15
    -1
    +3
   -2
 -2

slot.has_lead <= 0
 group.has_lead <= -1
  type.discussion <= 0.012
   run.size <= 1400
    branch.linked <= 0.087
     run.size <= 430
      +2
      -1
     template.likeness <= 0.81
      run.best_ahead <= 0.59
       -2
       +1
      series.mean <= 0.51
       +2
       slot.per_unit <= 1.2
        -2
        +2
    -3
   parent.runs <= 12
    +0
    branch.mass_share <= 0.94
     -3
     +1
  branch.mass_share <= 0.18
   -2
   group.size_share <= 0.88
    parent.runs <= 140
     +0
     +2
    -3
 +2

type.documentation <= 0.006
 fork.run_size <= 190
  type.service <= 0.24
   run.previous <= 0.74
    page.mean <= 0.21
     parent.runs <= 86
      template.mass_from_title <= 0
       +0
       series.linked <= 0
        -1
        +3
      -2
     run.junk_from_title <= 0.18
      +0
      -2
    run.linked <= 0
     type.collection <= 0.003
      +2
      -1
     -1
   fork.run_size <= 92
    +2
    -1
  run.wording <= 15
   -3
   +0
 fork.first_wording <= -13
  +0
  fork.has_lead <= -1
   +2
   -1

run.tag <= 3
 page.mass <= 1200
  template.likeness <= 0.35
   slot.mean <= 0.65
    -1
    +1
   +2
  parent.size_share <= 0.1
   page.main_mean <= 0.78
    branch.first_wording <= -11
     -1
     +2
    -1
   fork.linked <= 0.007
    +1
    group.size_share <= 0.88
     parent.size_share <= 0.85
      group.runs <= 42
       fork.linked <= 0.62
        -2
        +1
       +1
      +1
     -3
 run.previous <= 0.42
  +0
  run.tag <= 11
   parent.size_share <= 0.075
    +0
    +3
   -1

slot.has_lead <= 0
 type.documentation <= 0.01
  group.runs <= 120
   run.markup_above_mean <= 44
    group.runs <= 42
     type.service <= 0.24
      branch.mass_share <= 0.94
       run.mass_before <= 0.27
        run.markup_above_mean <= -0.16
         -2
         +1
        branch.first_wording <= -8
         -2
         parent.runs <= 15
          +1
          -2
       +0
      fork.run_size <= 150
       +2
       -4
     +1
    +1
   -2
  branch.first_wording <= -26
   -2
   branch.first_wording <= -4
    group.linked <= 0.86
     +2
     -1
    +0
 +1

type.product <= 0.099
 place.series_length <= 3
  fork.size_share <= 0.99
   run.wording <= -12
    -1
    series.mean <= 0.58
     +1
     slot.size_share <= 0.51
      -1
      +1
   branch.mass_share <= 0.92
    -3
    parent.size_share <= 0.76
     +2
     -1
  series.mean <= 0.34
   page.main_mean <= 0.62
    +2
    -1
   place.series_length <= 10
    type.listing <= 0.033
     template.led_by_link <= 0.83
      +3
      +0
     parent.first_wording <= -10
      +1
      -3
    -1
 fork.size_share <= 0.2
  +1
  -1

page.mass <= 49000
 type.product <= 0.006
  slot.runs <= 6
   type.article <= 0.99
    +0
    -1
   slot.size_share <= 0.3
    template.unit_size <= 56
     +4
     +1
    run.linked <= 0
     slot.linked <= 0
      series.first_wording <= -15
       +1
       -2
      +2
     -1
  template.units <= 9
   page.main_mean <= 0.75
    parent.mean <= 0.44
     -1
     +1
    -1
   series.first_wording <= -18
    +0
    run.markup_above_mean <= 2.5
     +0
     run.outside_main <= -3
      +1
      -4
 -2

run.tag <= 2
 series.run_size <= 120
  slot.per_unit <= 2
   run.next <= 0.92
    fork.mean <= 0.41
     type.product <= 0.01
      +1
      +0
     run.linked <= 0
      +0
      -2
    +2
   +2
  fork.runs <= 9
   +1
   group.first_wording <= 30
    group.first_wording <= -9
     +0
     group.mass_share <= 0.047
      +0
      page.mean <= 0.56
       -1
       -4
    +1
 run.previous <= 0.48
  page.title_match <= 1
   +1
   -1
  run.tag <= 14
   +2
   -1

run.mass_from_title <= 0.34
 type.collection <= 0.079
  run.mass_from_title <= 0
   -1
   +1
  branch.mass_share <= 0.4
   branch.mass_share <= 0.18
    -1
    +3
   -2
 branch.mass_share <= 0.78
  type.collection <= 0.002
   -2
   branch.runs <= 28
    slot.per_unit <= 0.67
     series.linked <= 0.059
      +2
      -1
     +2
    parent.mean <= 0.25
     +1
     -2
  parent.run_size <= 220
   series.linked <= 0.059
    branch.mass_share <= 0.89
     -1
     +3
    +0
   parent.first_wording <= -12
    +1
    -3

slot.repeated <= 0.056
 run.next <= 0.29
  fork.first_wording <= -17
   run.from_title <= 140
    -1
    +1
   template.likeness <= 0.69
    run.wording <= -8
     -2
     +0
    +1
  group.size_share <= 0.88
   parent.run_size <= 490
    +1
    -2
   group.first_wording <= -7
    +1
    -2
 parent.run_size <= 43
  slot.per_unit <= 0.93
   type.collection <= 0.035
    +1
    -3
   fork.first_wording <= -23
    fork.size_share <= 0.69
     +1
     -2
    template.mean <= 0.32
     +3
     +0
  -1

run.first_copy <= -1
 page.confidence <= 0.83
  fork.first_wording <= -13
   branch.first_wording <= -23
    -1
    page.prices <= 1
     place.below_title <= 1
      +0
      +2
     series.first_wording <= -18
      group.run_size <= 110
       +2
       -1
      slot.runs <= 4
       +1
       slot.linked <= 0.01
        -4
        +0
   fork.first_wording <= -4
    +2
    page.confidence <= 0.64
     group.run_size <= 32
      -1
      +2
     -1
  slot.runs <= 4
   -2
   series.mass_share <= 0.86
    -1
    +1
 -1

run.tag <= 2
 run.mass_before <= 0.27
  run.size <= 79
   series.size_share <= 0.23
    +1
    -1
   +1
  series.mean <= 0.3
   slot.runs <= 7
    -1
    +2
   slot.size_share <= 0.7
    run.size <= 430
     -1
     parent.run_size <= 290
      group.linked <= 0.035
       -4
       +0
      +0
    +1
 run.tag <= 14
  branch.run_size <= 24
   -1
   run.mass_before <= 0.08
    -1
    run.next <= 0.12
     -1
     page.best_guess <= 0.97
      +3
      +0
  -2

run.first_copy <= -1
 page.best_guess <= 0.97
  place.below_title <= -2
   -2
   branch.run_size <= 24
    place.below_title <= 1
     -2
     slot.runs <= 21
      -1
      +2
    fork.runs <= 160
     +0
     place.below_title <= 3
      group.linked <= 0.11
       +3
       +0
      +0
  slot.mean <= 0.96
   -1
   type.article <= 0.18
    -1
    +2
 parent.size_share <= 0.27
  template.likeness <= 0.89
   page.best_guess <= 0.94
    -2
    +1
   +1
  parent.size_share <= 0.89
   -4
   +1

fork.linked <= 0.007
 +1
 run.first_copy <= 0.74
  fork.first_wording <= -4
   fork.first_wording <= -13
    slot.mean <= 0.19
     -2
     +0
    series.runs <= 210
     branch.size_share <= 0.41
      +2
      branch.size_share <= 0.54
       -3
       series.runs <= 130
        +2
        -2
     +3
   template.images <= 0.25
    series.has_lead <= 0
     template.mass_share <= 0.009
      +0
      +2
     fork.size_share <= 0.9
      +1
      -3
    group.has_lead <= -1
     slot.per_unit <= 1.2
      -3
      +1
     +0
  -2

series.run_size <= 9.7
 +2
 run.first_copy <= -1
  slot.has_lead <= 0
   page.has_lead <= 0
    fork.runs <= 160
     type.collection <= 0.21
      series.run_size <= 120
       series.linked <= 0.23
        +1
        run.size <= 170
         -1
         +1
       fork.first_wording <= -17
        -2
        fork.first_wording <= -6
         +2
         -1
      template.unit_size <= 56
       -3
       +0
     type.product <= 0.01
      page.mass <= 49000
       +3
       -1
      branch.runs <= 200
       +0
       -2
    -1
   +2
  -1

place.title_below_fork <= 0
 fork.size_share <= 0.9
  series.linked <= 0.31
   -1
   fork.mean <= 0.66
    +1
    -1
  type.listing <= 0.33
   +3
   -1
 fork.size_share <= 0.96
  run.mass_before <= 0.32
   +1
   branch.runs <= 13
    -1
    run.markup_below_best <= -25
     place.series_length <= 21
      +1
      -1
     template.mass_from_title <= 0.18
      +0
      -2
  template.mass_from_title <= -0.005
   -3
   branch.mass_share <= 0.96
    series.mass_share <= 0.95
     type.listing <= 0.33
      -2
      +1
     +1
    +1

page.prices <= 50
 page.prices <= 28
  branch.mass_share <= 0.52
   page.main_mean <= 0.81
    +0
    -2
   type.collection <= 0.079
    run.linked <= 0
     branch.run_size <= 110
      +2
      type.listing <= 0.012
       group.first_wording <= 9
        branch.linked <= 0.025
         +2
         -1
        +2
       run.from_title <= 6
        +1
        -3
     branch.runs <= 39
      -2
      +0
    -1
  +2
 branch.runs <= 61
  +1
  run.from_title <= 11
   +1
   parent.first_wording <= -18
    +0
    -4

run.tag <= 3
 group.mean <= 0.62
  run.wording <= -5
   slot.per_unit <= 0.93
    run.tag <= 1
     -2
     +1
    +1
   template.led_by_link <= 0
    +0
    parent.runs <= 86
     +2
     -1
  slot.per_unit <= 1
   template.mass_share <= 0.044
    run.wording <= 12
     slot.size_share <= 0.3
      +0
      -3
     run.mass_before <= 0.42
      +2
      +0
    -2
   branch.first_wording <= -11
    -1
    +2
 run.tag <= 14
  run.previous <= 0.42
   +0
   +2
  -2

series.run_size <= 9.7
 +2
 page.prices <= 50
  page.prices <= 28
   template.units <= 14
    slot.runs <= 6
     slot.mass_share <= 0.65
      page.confidence <= 0.64
       +0
       -1
      +2
     branch.run_size <= 250
      fork.runs <= 60
       +0
       +2
      -1
    page.mean <= 0.66
     branch.has_lead <= 0
      template.headed <= 0.43
       run.markup_above_mean <= 36
        -4
        +1
       +0
      +1
     +1
   fork.mass_share <= 0.99
    +3
    -1
  run.markup_above_mean <= 4.8
   +1
   -2

run.tag <= 3
 fork.run_size <= 50
  slot.mass_share <= 0.35
   +0
   +2
  run.mass_before <= 0.27
   +0
   run.tag <= 0
    +0
    branch.linked <= 0.013
     +0
     branch.has_lead <= -1
      group.mass_share <= 0.11
       +1
       group.mass_share <= 0.98
        fork.run_size <= 100
         +0
         branch.linked <= 0.13
          -4
          +1
        +1
      -3
 run.tag <= 14
  group.mass_share <= 0.047
   +0
   run.mass_before <= 0.08
    +0
    slot.mass_share <= 0.85
     +2
     -1
  -2

parent.linked <= 0.007
 type.article <= 0.18
  run.size <= 370
   -1
   -4
  parent.size_share <= 0.27
   +2
   -1
 page.confidence <= 0.93
  page.size <= 9700
   type.article <= 0.18
    place.below_title <= 1
     type.collection <= 0.21
      +0
      -2
     +2
    fork.mass_share <= 0.99
     run.size <= 200
      -1
      +1
     -2
   slot.linked <= 0.01
    slot.mass_share <= 0.1
     +1
     series.has_lead <= 0
      -2
      +2
    type.article <= 0.003
     +0
     +2
  -2

place.title_below_fork <= 0
 fork.first_wording <= -20
  -1
  fork.runs <= 75
   page.best_guess <= 0.91
    +1
    template.units <= 6
     +0
     -3
   +2
 group.size_share <= 0.88
  branch.mass_share <= 0.94
   run.mass_from_title <= 0.34
    +0
    branch.mass_share <= 0.52
     type.collection <= 0.079
      -2
      branch.run_size <= 30
       -2
       +2
     slot.size_share <= 0.37
      +1
      -2
   page.best_guess <= 0.97
    +1
    branch.mass_share <= 0.98
     +1
     slot.size_share <= 0.18
      +0
      -3
  -2

type.documentation <= 0.024
 branch.runs <= 130
  slot.runs <= 6
   run.mass_from_title <= 0.34
    +0
    -1
   run.first_copy <= -1
    group.runs <= 2
     -1
     +1
    -1
  series.first_wording <= -3
   branch.runs <= 200
    -3
    series.first_wording <= -15
     branch.first_wording <= -11
      +0
      +2
     branch.runs <= 280
      +1
      series.mass_share <= 0.27
       +1
       -4
   page.prices <= 50
    +3
    -2
 template.mean <= 0.81
  run.mass_from_title <= 0.13
   -1
   +2
  -1

run.tag <= 14
 run.tag <= 5
  slot.mass_share <= 0.65
   run.size <= 430
    place.below_title <= 2
     +0
     +1
    run.from_title <= 14
     +1
     -3
   type.product <= 0.001
    run.size <= 98
     -1
     +2
    run.from_title <= 6
     +1
     branch.first_wording <= -8
      +0
      -4
  group.mass_share <= 0.047
   template.mass_share <= 0.17
    -1
    type.product <= 0.01
     +2
     -1
   run.mass_before <= 0.08
    +0
    parent.linked <= 0.95
     +2
     -1
 -2

slot.mean <= 0.96
 page.confidence <= 0.93
  place.title_below_fork <= 0
   fork.runs <= 75
    fork.runs <= 23
     group.first_wording <= -17
      -1
      +1
     branch.first_wording <= -8
      +0
      -2
    template.led_by_link <= 0.5
     +3
     type.product <= 0.01
      +1
      -1
   run.size <= 430
    series.linked <= 0.14
     place.series_length <= 14
      fork.runs <= 36
       -1
       +1
      -1
     +0
    series.linked <= 0.1
     -2
     +0
  -2
 template.led_by_link <= 0
  +2
  -1

type.documentation <= 0.006
 series.first_wording <= -3
  series.first_wording <= -11
   run.guess <= 0.97
    group.mean <= 0.68
     slot.mean <= 0.19
      -1
      slot.size_share <= 0.007
       -1
       +1
     -1
    run.from_title <= 79
     +2
     -1
   slot.size_share <= 0.05
    +0
    -3
  branch.run_size <= 66
   -1
   +2
 series.first_wording <= 2
  fork.linked <= 0.38
   branch.mean <= 0.75
    +2
    fork.linked <= 0.053
     +1
     -1
   template.mass_from_title <= 0.025
    -2
    +1
  -1

series.run_size <= 9.7
 +2
 parent.run_size <= 28
  branch.first_wording <= -10
   fork.runs <= 130
    +0
    -2
   slot.per_unit <= 0.93
    -1
    +2
  fork.run_size <= 50
   run.markup_below_best <= -28
    page.main_mean <= 0.33
     -1
     +3
    +0
   run.tag <= 5
    run.wording <= 23
     page.main_mean <= 0.83
      +0
      -2
     run.mass_from_title <= 0.28
      +2
      group.has_lead <= -1
       +1
       fork.runs <= 110
        +1
        -3
    run.previous <= 0.26
     -1
     +1

type.documentation <= 0.86
 slot.mean <= 0.96
  type.service <= 0.68
   series.run_size <= 160
    series.run_size <= 120
     slot.mass_share <= 0.56
      series.run_size <= 18
       template.units <= 6
        -2
        +2
       -1
      branch.runs <= 130
       place.title_below_fork <= 1
        +2
        -1
       -1
     parent.has_lead <= 0
      parent.first_wording <= 17
       -2
       +1
      +0
    series.first_wording <= -20
     -1
     type.service <= 0.05
      +2
      -1
   +1
  +1
 series.run_size <= 140
  +2
  -1

type.documentation <= 0.86
 group.run_size <= 640
  branch.linked <= 0.013
   run.junk_from_title <= 0.61
    +1
    series.run_size <= 48
     +1
     -3
   series.linked <= 0.017
    type.collection <= 0.001
     +1
     -3
    page.confidence <= 0.54
     branch.runs <= 70
      +1
      place.below_title <= 1
       -2
       template.mass_from_title <= 0.18
        +1
        -1
     run.mass_before <= 0.67
      +0
      place.below_title <= 2
       -2
       +1
  template.mass_from_title <= 0.009
   -3
   +1
 place.series_length <= 10
  +2
  -1

run.wording <= -21
 type.collection <= 0.015
  run.size <= 170
   -2
   +1
  +0
 run.size <= 1400
  run.next <= 0.87
   type.documentation <= 0.024
    slot.size_share <= 0.7
     page.mean <= 0.16
      +1
      type.service <= 0.24
       -1
       fork.run_size <= 170
        +1
        -2
     +2
    page.title_match <= 1
     +2
     fork.first_wording <= -13
      -1
      +1
   run.from_title <= 79
    +1
    branch.run_size <= 140
     +1
     -2
  template.led_by_link <= 0.67
   -2
   +1

parent.linked <= 0.007
 parent.run_size <= 170
  run.previous <= 0.17
   -2
   branch.mean <= 0.45
    -1
    page.mass <= 15000
     slot.repeated <= 0.23
      fork.size_share <= 0.2
       -1
       +3
      +0
     -1
  fork.linked <= 0.007
   +1
   group.size_share <= 0.065
    +0
    -4
 group.size_share <= 0.88
  slot.mass_share <= 0.26
   +0
   slot.repeated <= 0.69
    run.from_title <= 0
     -1
     page.mass <= 1500
      +2
      page.mass <= 2700
       -1
       +1
    -2
  -1

run.first_copy <= -1
 fork.first_wording <= -4
  series.runs <= 210
   fork.runs <= 220
    run.linked <= 0
     run.previous <= 0.83
      +0
      +2
     slot.mass_share <= 0.65
      run.tag <= 8
       -1
       +2
      -2
    series.runs <= 25
     +1
     -3
   fork.mass_share <= 0.93
    -1
    fork.first_wording <= -23
     +0
     +3
  page.best_guess <= 0.95
   +0
   branch.first_wording <= 15
    -2
    +1
 parent.size_share <= 0.27
  +0
  parent.size_share <= 0.89
   -3
   +0

group.mean <= 0.98
 group.mean <= 0.62
  slot.per_unit <= -1
   fork.linked <= 0.31
    slot.mass_share <= 0.019
     -1
     +1
    -2
   +0
  parent.mass_share <= 0.92
   page.mean <= 0.21
    +1
    slot.per_unit <= 1.2
     fork.mass_share <= 0.99
      branch.mass_share <= 0.27
       -2
       +0
      group.mean <= 0.83
       +0
       -3
     +0
   run.size <= 1400
    fork.runs <= 42
     run.guess <= 0.92
      type.collection <= 0.007
       -2
       +1
      +1
     +1
    -2
 +2

run.previous <= 0.033
 -1
 parent.run_size <= 490
  fork.first_wording <= -4
   fork.first_wording <= -13
    series.size_share <= 0.33
     -1
     +0
    fork.size_share <= 0.93
     series.mean <= 0.3
      +2
      template.mass_from_title <= 0.052
       fork.size_share <= 0.52
        -1
        +1
       fork.linked <= 0.16
        +0
        fork.linked <= 0.62
         -3
         +1
     +2
   fork.mean <= 0.41
    type.product <= 0.01
     +2
     -1
    -1
  place.title_below_fork <= 0
   +1
   place.title_below_fork <= 1
    -3
    +0

type.discussion <= 0.012
 run.previous <= 0.095
  -1
  type.article <= 0.98
   run.markup_above_mean <= 12
    fork.first_wording <= 4
     fork.first_wording <= -13
      +0
      +3
     -1
    fork.linked <= 0.62
     +0
     +2
   series.runs <= 83
    run.guess <= 0.95
     -2
     +1
    fork.size_share <= 0.96
     +2
     series.runs <= 140
      +1
      -2
 run.wording <= -12
  -1
  fork.mean <= 0.55
   +1
   template.headed <= 0
    +0
    page.title_match <= 1
     +1
     -2

group.mean <= 0.98
 slot.has_lead <= 0
  fork.has_lead <= 0
   page.size <= 24000
    +0
    branch.first_wording <= 15
     fork.runs <= 270
      fork.mass_share <= 0.96
       +0
       +3
      +0
     -1
   series.first_wording <= -36
    +1
    fork.mass_share <= 0.99
     fork.runs <= 130
      fork.run_size <= 69
       +1
       group.size_share <= 0.086
        -3
        +0
      +1
     fork.runs <= 150
      series.mean <= 0.76
       -2
       +2
      -3
  page.mean <= 0.77
   +1
   -1
 +2

run.tag <= 14
 run.tag <= 5
  parent.first_wording <= -3
   group.runs <= 18
    place.title_below_fork <= 1
     type.documentation <= 0.006
      +0
      parent.first_wording <= -22
       -1
       +2
     fork.size_share <= 0.96
      branch.linked <= 0.16
       +1
       -2
      -2
    -1
   group.mean <= 0.62
    +1
    group.runs <= 7
     -1
     run.size <= 170
      -1
      +2
  branch.run_size <= 58
   parent.first_wording <= -14
    +1
    -1
   run.mass_from_title <= 0
    -1
    +2
 -2

group.first_wording <= 30
 place.series_length <= 2
  +0
  page.prices <= 50
   page.prices <= 17
    template.units <= 14
     branch.size_share <= 0.41
      type.article <= 0.96
       +1
       -2
      series.linked <= 0.16
       branch.runs <= 24
        -1
        +3
       -1
     branch.runs <= 34
      +2
      branch.size_share <= 0.94
       type.documentation <= 0.002
        +0
        -3
       +2
    page.best_guess <= 0.97
     +2
     -1
   type.documentation <= 0.006
    -2
    +1
 type.article <= 0.063
  -1
  +2

parent.linked <= 0.007
 template.images <= 0.11
  branch.first_wording <= -16
   -1
   place.below_title <= 1
    group.size_share <= 0.12
     -2
     +1
    +2
  place.below_title <= 2
   +0
   -3
 type.service <= 0.68
  fork.mean <= 0.41
   place.title_below_fork <= 1
    +1
    template.mass_from_title <= 0
     -2
     +0
   series.linked <= 0.68
    run.size <= 170
     place.below_title <= 2
      -1
      +1
     template.mass_from_title <= 0.33
      +1
      -2
    place.title_below_fork <= 1
     -3
     +0
  +1

parent.linked <= 0.007
 page.prices <= 0
  template.units <= 14
   slot.mean <= 0.72
    +0
    series.linked <= 0.2
     +3
     +0
   -2
  run.markup_below_best <= -25
   fork.first_wording <= -10
    -1
    +2
   place.title_below_fork <= 2
    branch.first_wording <= -19
     +0
     parent.first_wording <= 17
      -3
      +0
    +0
 branch.first_wording <= -26
  parent.first_wording <= -8
   fork.first_wording <= -13
    -2
    +0
   +1
  series.run_size <= 170
   +0
   template.mass_share <= 0.098
    +0
    +2

run.first_copy <= -1
 slot.runs <= 5
  template.likeness <= 0.18
   -1
   +1
  template.likeness <= 0.69
   branch.first_wording <= 1
    run.size <= 1400
     +2
     -1
    run.mass_before <= 0.27
     +1
     -1
   fork.run_size <= 150
    branch.first_wording <= -2
     fork.linked <= 0.07
      +1
      type.collection <= 0.6
       -1
       +1
     +2
    branch.first_wording <= -18
     +1
     -3
 branch.size_share <= 0.88
  template.likeness <= 0.89
   -2
   fork.linked <= 0.26
    -1
    +2
  +1

series.runs <= 6
 +1
 series.first_wording <= -45
  branch.linked <= 0.063
   -1
   +2
  type.product <= 0.099
   place.series_length <= 3
    group.first_wording <= 30
     +0
     +2
    slot.linked <= 0.005
     series.first_wording <= -15
      run.guess <= 0.39
       -1
       +2
      type.article <= 0.9
       slot.size_share <= 0.11
        +0
        -4
       +2
     slot.repeated <= 0.23
      series.first_wording <= -27
       -1
       +2
      +0
   branch.linked <= 0.25
    series.first_wording <= -6
     +1
     -1
    -2

series.run_size <= 9.7
 template.units <= 4
  -1
  +2
 run.first_copy <= -1
  page.confidence <= 0.93
   run.next <= 0.8
    type.service <= 0.68
     page.confidence <= 0.6
      fork.size_share <= 0.2
       +2
       series.size_share <= 0.47
        fork.size_share <= 0.59
         +1
         -2
        +0
      branch.mass_share <= 0.96
       -1
       parent.runs <= 6
        -1
        +1
     +1
    template.mass_from_title <= 0
     +1
     +0
   -1
  group.runs <= 2
   +1
   branch.size_share <= 0.88
    -2
    +1

type.discussion <= 0.012
 type.collection <= 0.002
  run.next <= 0.74
   branch.mass_share <= 0.89
    run.mass_from_title <= 0.28
     +0
     -2
    series.first_wording <= -14
     -1
     +2
   +1
  page.prices <= 5
   run.next <= 0.024
    -1
    +2
   parent.first_wording <= -5
    branch.size_share <= 0.21
     +1
     -1
    +1
 parent.size_share <= 0.27
  type.service <= 0.096
   series.runs <= 130
    +1
    -1
   -1
  branch.mass_share <= 0.94
   -2
   type.collection <= 0.079
    +1
    -2

parent.linked <= 0.007
 series.runs <= 20
  fork.linked <= 0.19
   +1
   -1
  type.article <= 0.18
   -2
   series.run_size <= 110
    +1
    fork.linked <= 0.038
     +1
     type.product <= 0.004
      -4
      +1
 series.runs <= 210
  type.article <= 0.18
   series.runs <= 92
    +1
    +0
   parent.run_size <= 170
    parent.linked <= 0.049
     +1
     fork.mass_share <= 0.97
      +0
      -2
    +1
  fork.mass_share <= 0.93
   -1
   fork.first_wording <= -4
    +2
    +0

parent.run_size <= 490
 slot.size_share <= 0.78
  parent.first_wording <= 24
   page.mean <= 0.16
    fork.mass_share <= 0.99
     group.run_size <= 32
      branch.linked <= 0.2
       -1
       +1
      +2
     -2
    run.tag <= 5
     group.mass_share <= 0.063
      +0
      run.linked <= 0
       run.tag <= 1
        run.junk_from_title <= 0.13
         +1
         -1
        branch.run_size <= 95
         +1
         -3
       -2
     parent.first_wording <= -12
      +1
      group.run_size <= 140
       -1
       +1
   +1
  +2
 -1

page.mass <= 49000
 run.tag <= 14
  series.first_wording <= -36
   +1
   series.linked <= 0.059
    series.size_share <= 0.85
     fork.run_size <= 170
      fork.first_wording <= -3
       series.first_wording <= -11
        +1
        fork.run_size <= 83
         template.led_by_link <= 0.17
          -3
          +1
         +0
       +2
      -2
     series.run_size <= 440
      +2
      -1
    series.run_size <= 160
     series.run_size <= 120
      group.size_share <= 0.88
       +0
       -2
      -2
     slot.runs <= 2
      -1
      +2
  -1
 -2

series.run_size <= 9.7
 +1
 place.below_title <= 4
  run.markup_below_best <= -28
   group.size_share <= 0.12
    +1
    -1
   branch.first_wording <= 25
    group.size_share <= 0.02
     -1
     page.mean <= 0.62
      slot.repeated <= 0.23
       branch.mass_share <= 0.94
        run.from_title <= 43
         +0
         -1
        group.size_share <= 0.88
         branch.first_wording <= 10
          +3
          -1
         -1
       -1
      branch.first_wording <= -19
       +1
       -1
    +1
  run.from_title <= 28
   -2
   branch.runs <= 280
    +1
    -2

type.discussion <= 0.012
 run.size <= 1400
  fork.first_wording <= 2
   series.first_wording <= 2
    type.service <= 0.24
     series.mass_share <= 0.47
      -1
      +0
     +1
    +2
   branch.first_wording <= -16
    -2
    +0
  -2
 series.first_wording <= -11
  group.runs <= 4
   type.article <= 0.4
    template.mass_from_title <= 0.004
     +0
     +2
    group.size_share <= 0.086
     -1
     +1
   type.article <= 0.063
    -2
    +0
  slot.mass_share <= 0.93
   branch.mass_share <= 0.18
    +1
    -2
   +1

run.mass_from_title <= 0.91
 slot.per_unit <= 3
  group.mean <= 0.62
   +0
   template.images <= 0.11
    series.mass_share <= 0.95
     place.title_below_fork <= 0
      +1
      -1
     run.mass_from_title <= 0
      -1
      run.size <= 650
       branch.has_lead <= -1
        fork.mass_share <= 0.72
         -1
         +2
        fork.mean <= 0.84
         group.first_wording <= 0
          -1
          +2
         -1
       -1
    page.mass <= 15000
     -1
     +1
  fork.mean <= 0.59
   -1
   page.mass <= 15000
    +3
    +0
 -1

run.tag <= 14
 run.tag <= 5
  template.likeness <= 0.18
   branch.has_lead <= 0
    -1
    branch.mean <= 0.51
     +2
     +0
   page.prices <= 17
    group.run_size <= 160
     series.linked <= 0.18
      page.size <= 28000
       series.size_share <= 0.33
        +0
        +2
       -1
      -1
     place.title_below_fork <= 1
      page.prices <= 3
       -2
       +1
      +1
    page.prices <= 50
     +2
     +0
  group.mass_share <= 0.047
   type.service <= 0.008
    -1
    +1
   +1
 -1

series.run_size <= 9.7
 +1
 parent.run_size <= 28
  type.service <= 0.005
   +0
   series.run_size <= 18
    fork.linked <= 0.26
     -1
     +2
    page.title_match <= 3
     +0
     type.service <= 0.24
      -3
      +0
  fork.run_size <= 50
   +1
   fork.first_wording <= -6
    type.service <= 0.005
     run.from_title <= 6
      +1
      branch.size_share <= 0.54
       -2
       type.product <= 0.001
        +1
        -1
     run.mass_from_title <= 0.009
      -1
      branch.mean <= 0.71
       +2
       +0
    -1

run.previous <= 0.21
 template.units <= 4
  run.best_ahead <= 0.31
   -2
   page.main_mean <= 0.62
    +1
    -1
  group.linked <= 0.006
   -1
   series.runs <= 25
    -1
    +1
 series.runs <= 10
  +1
  page.confidence <= 0.93
   slot.linked <= 0.01
    run.size <= 260
     run.next <= 0.68
      +0
      +1
     series.runs <= 160
      -2
      +0
    run.size <= 200
     +0
     group.runs <= 260
      +2
      -1
   branch.first_wording <= -19
    +1
    -2

run.wording <= -21
 -1
 page.mass <= 49000
  parent.mass_share <= 0.027
   run.tag <= 0
    +0
    template.units <= 40
     -2
     +1
   parent.size_share <= 0.1
    page.prices <= 3
     +0
     +1
    series.first_wording <= -11
     page.mass <= 15000
      page.mass <= 1500
       +1
       +0
      +2
     parent.mass_share <= 0.92
      page.prices <= 0
       type.discussion <= 0.022
        +1
        -1
       group.linked <= 0.012
        -3
        +0
      +1
  run.mass_before <= 0.32
   +1
   -2

group.mean <= 0.98
 series.runs <= 480
  run.from_title <= 50
   slot.runs <= 4
    page.best_guess <= 0.95
     type.collection <= 0.21
      +0
      -1
     fork.mean <= 0.59
      +1
      -2
    group.mean <= 0.21
     -1
     run.mass_before <= 0.85
      template.likeness <= 0.51
       +2
       branch.size_share <= 0.33
        slot.per_unit <= 0.93
         -1
         +2
        branch.mass_share <= 0.94
         -1
         +1
      -1
   series.runs <= 320
    run.from_title <= 140
     -1
     +1
    -2
  +1
 +1

place.series_length <= 2
 +0
 template.led_by_link <= 0.67
  template.units <= 11
   template.led_by_link <= 0
    fork.run_size <= 62
     -1
     +2
    +3
   page.size <= 17000
    fork.runs <= 48
     -2
     +1
    series.run_size <= 35
     +1
     -2
  type.article <= 0.18
   type.article <= 0.003
    page.mass <= 890
     +1
     series.first_wording <= -17
      +0
      -2
    series.first_wording <= -11
     +2
     +0
   page.size <= 17000
    -3
    run.markup_above_mean <= 23
     +2
     -1
"""

# Whether a series of boxes are the bodies of posts, in the same form.
POST_TREES = """
series.prose_share <= 0.023
 -89
 series.name_above <= 0.83
  series.per_name <= 0.17
   -88
   series.touches_previous <= 0.25
    series.per_name <= 2
     -80
     -68
    -82
  series.repeat_inside <= 0.91
   series.mass_share <= 0.17
    -77
    -59
   series.prose_share <= 0.63
    -75
    series.per_name <= 0.17
     -89
     -74

series.prose_share_within <= 0.15
 -5
 series.name_below <= 0.5
  series.size_spread <= 1.5
   -3
   series.mass_before <= 0.79
    series.prose_beside <= 0.099
     series.date_inside <= 0.25
      +14
      +1
     +2
    -4
  series.prose_beside <= 0.29
   series.name_above <= 0.36
    -1
    series.date_inside <= 0.5
     +16
     +7
   +2

series.name_above <= 0.52
 series.per_name <= 2
  -3
  +2
 series.ends_with_line <= 0.5
  series.repeat_inside <= 0.78
   series.mass_before <= 0.94
    series.prose_just_below <= 0.73
     series.like_endings <= 0.39
      series.like_openings <= 0
       +6
       +12
      +1
     -1
    -5
   series.prose_from_title <= 890
    -1
    +4
  -3

series.mass_share <= 0.036
 series.mass_share <= 0.014
  -5
  -2
 series.linked <= 0.088
  series.runs <= 51
   series.prose_beside <= 0.29
    series.like_endings <= 0.39
     +12
     +6
    series.runs <= 1.5
     -1
     +6
   -5
  series.runs <= 20
   series.linked <= 0.14
    +4
    -2
   -5

series.mean <= 0.3
 series.mean <= 0.13
  -5
  series.prose_from_title <= 490
   -5
   series.linked <= 0.23
    +2
    -3
 series.linked <= 0.088
  series.date_below <= 0.5
   +2
   series.is_heading <= 0
    +8
    -3
  series.linked <= 0.14
   +1
   series.date_below <= 0.75
    -4
    +0

series.linked <= 0.14
 series.date_below <= 0.5
  series.named_body <= 0
   series.linked <= 0
    -3
    +0
   +3
  series.prose_beside <= 0.53
   series.linked <= 0
    series.has_lead <= 0
     +3
     +10
    series.date_inside <= 0.5
     +9
     +4
   -2
 series.linked <= 0.23
  -2
  -5

series.mass_share_within <= 0.085
 series.from_title <= 29
  -5
  +0
 series.name_above <= 0.5
  series.mass_before <= 0.79
   series.from_title <= 0
    -3
    +1
   -5
  series.mass_before <= 0.94
   series.like_endings <= 0.5
    series.named_body <= 0
     series.from_title <= 5
      +0
      +5
     +8
    +1
   -4

series.mean <= 0.3
 series.mean <= 0.13
  -5
  series.mass_before <= 0.25
   -4
   +0
 series.name_below <= 0.5
  series.per_name <= 0.17
   -3
   series.prose_just_below <= 0.05
    +4
    -1
  series.mean <= 0.58
   series.name_above <= 0.14
    -4
    +3
   series.prose_just_below <= 0.73
    +7
    +0

series.lines_beside <= 0.67
 series.name_above <= 0.5
  series.discussion <= 0.65
   +0
   -4
  series.prose_beside <= 0.69
   +0
   -4
 series.prose_beside <= 0.29
  series.name_inside <= 0.5
   series.date_above <= 0.73
    -3
    +7
   -1
  series.date_inside <= 0.5
   -4
   series.touches_previous <= 0
    -1
    +3

series.median_size <= 66
 -5
 series.linked <= 0.088
  series.median_size <= 9500
   series.median_size <= 220
    series.prose_just_above <= 0
     +4
     +0
    series.linked <= 0.043
     +6
     series.median_size <= 3900
      +3
      -4
   -2
  series.linked <= 0.23
   series.median_size <= 3900
    +1
    -5
   -4

series.prose_share <= 0.023
 series.prose_share <= 0.002
  -5
  -2
 series.like_endings <= 0.2
  series.name_above <= 0.83
   series.prose_just_below <= 0.05
    +3
    -1
   series.heading_inside <= 0.96
    +6
    -1
  series.heading_inside <= 0
   series.per_date <= 0.17
    series.prose_share <= 0.63
     +2
     -4
    +2
   -1

series.prose_share_within <= 0.013
 -5
 series.date_above <= 0.73
  series.opens_with_line <= 0.5
   series.mass_share <= 0.022
    -4
    series.median_size <= 1600
     series.name_above <= 0.83
      -1
      +4
     -4
   +3
  series.name_inside <= 0.5
   series.lines_beside <= 0.12
    series.median_size <= 290
     +1
     +4
    +6
   +0

series.runs <= 1
 series.prose_beside <= 0.69
  series.repeat_inside <= 0.33
   +0
   -3
  -5
 series.like_endings <= 0.2
  series.runs <= 20
   series.prose_beside <= 0.099
    +6
    +2
   -4
  series.runs <= 51
   series.mass_before <= 0.94
    series.prose_beside <= 0.98
     +0
     -4
    -5
   -5

series.prose_share_within <= 0.013
 -5
 series.mass_share <= 0.014
  series.name_above <= 0.52
   -4
   -1
  series.date_inside <= 0.25
   series.is_paragraph <= 0
    series.like_openings <= 0.33
     series.mass_share_within <= 0.25
      +1
      +6
     +2
    series.name_above <= 0.5
     -2
     +2
   series.mass_before <= 0
    -3
    +1

series.mass_share <= 0.022
 series.from_title <= 16
  -5
  -3
 series.runs <= 20
  series.linked <= 0.14
   series.date_below <= 0.75
    series.runs <= 1
     -1
     +3
    series.prose_just_below <= 0.5
     series.date_inside <= 0.5
      +5
      +2
     +1
   -1
  series.mean <= 0.87
   -4
   +3

series.linked <= 0.12
 series.mass_share_within <= 0.032
  -4
  series.prose_beside <= 0.53
   series.holds_title <= 0
    series.like_endings <= 0.39
     series.heading_inside <= 0.067
      +4
      -1
     +1
    -2
   series.name_inside <= 0.5
    -2
    series.linked <= 0.043
     +5
     +1
 series.linked <= 0.23
  -1
  -4

series.prose_share_within <= 0.013
 -5
 series.date_above <= 0.73
  series.per_date <= 0.17
   -3
   series.named_body <= 0
    series.lines_beside <= 0.12
     series.per_date <= 10
      -2
      +3
     +1
    +2
  series.like_endings <= 0.39
   series.lines_beside <= 0.48
    +2
    series.date_inside <= 0.25
     +6
     +2
   +0

series.prose_share <= 0.01
 -5
 series.linked <= 0.066
  series.date_below <= 0.75
   series.prose_share <= 0.35
    +0
    +2
   series.prose_share <= 0.35
    series.per_date <= 0.04
     +4
     +1
    +4
  series.date_below <= 0.33
   series.size_spread <= 1
    -4
    -1
   series.like_endings <= 0.39
    +2
    +0

series.prose_share <= 0.01
 -5
 series.date_below <= 0.5
  series.opens_with_line <= 0.17
   series.from_title <= 0
    -3
    series.mass_share <= 0.022
     -4
     +0
   series.date_inside <= 0
    +4
    +1
  series.like_endings <= 0.39
   series.per_name <= 0.46
    +2
    series.prose_share <= 0.069
     -1
     +5
   +1

series.prose_share <= 0.01
 -4
 series.mean <= 0.075
  -4
  series.holds_title <= 0
   series.date_below <= 0.91
    series.mean <= 0.64
     +0
     +2
    series.prose_just_below <= 0.5
     series.date_inside <= 0.5
      +4
      series.mean <= 0.87
       series.mass_before <= 0.43
        +0
        +3
       +5
     +1
   -2

series.mass_share <= 0.014
 -4
 series.linked <= 0.043
  series.lines_beside <= 0.67
   series.mass_share <= 0.68
    series.name_above <= 0.36
     -2
     series.date_below <= 0
      +4
      +0
    +2
   +4
  series.name_below <= 0.5
   series.size_spread <= 1.8
    -3
    series.linked <= 0.18
     +0
     -3
   +1

series.prose_share <= 0.002
 -5
 series.mean <= 0.075
  -4
  series.holds_title <= 0
   series.median_size <= 290
    series.prose_share <= 0.35
     series.prose_from_title <= 55
      -3
      +0
     +2
    series.like_openings <= 0.33
     series.is_paragraph <= 0
      +4
      +1
     series.median_size <= 9500
      +1
      -4
   -2

series.median_size <= 66
 -4
 series.runs <= 51
  series.linked <= 0.12
   series.discussion <= 0.97
    +3
    series.runs <= 1
     series.name_above <= 0.83
      -3
      +1
     series.linked <= 0.066
      +2
      +0
   series.date_above <= 0.73
    series.opens_with_line <= 0.5
     -3
     +0
    +1
  -5

series.median_size <= 66
 -4
 series.runs <= 51
  series.median_size <= 290
   series.like_openings <= 0.64
    series.date_below <= 0.91
     -1
     series.prose_just_above <= 0.5
      +3
      -4
    -2
   series.runs <= 6
    +3
    series.like_openings <= 0.33
     +3
     series.median_size <= 3900
      +0
      +3
  -5

series.prose_share <= 0.002
 -5
 series.date_above <= 0.73
  series.per_date <= 0.17
   series.discussion <= 0.79
    +2
    -3
   series.name_below <= 0.91
    series.prose_share <= 0.35
     -2
     +1
    +3
  series.like_openings <= 0.64
   series.discussion <= 0.65
    +6
    series.mass_share_within <= 0.57
     +0
     +3
   +0

series.median_size <= 50
 -4
 series.runs <= 51
  series.lines_beside <= 0.12
   series.name_above <= 0.83
    series.median_size <= 380
     -3
     series.per_name <= 0.46
      -2
      +3
    +1
   series.prose_just_above <= 0.11
    series.like_endings <= 0.2
     series.date_inside <= 0
      +4
      +2
     +1
    -1
  -4

series.prose_share <= 0.002
 -5
 series.name_below <= 0.37
  series.date_below <= 0.33
   series.count <= 10
    -2
    series.prose_share <= 0.2
     -3
     +1
   +1
  series.prose_just_above <= 0.11
   series.repeat_inside <= 0.33
    series.size_spread <= 1.5
     +1
     +4
    +1
   series.date_below <= 0
    +4
    -1

series.linked <= 0.23
 series.prose_beside <= 0.025
  series.repeat_inside <= 0.5
   series.prose_just_below <= 0.5
    series.mass_before <= 0.94
     series.touches_previous <= 0.25
      +4
      -3
     -3
    -3
   series.mass_before <= 0.43
    +0
    +3
  series.discussion <= 0.97
   +1
   series.size_spread <= 1.5
    -3
    +0
 -3

series.prose_share_within <= 0.013
 -5
 series.mass_before <= 0.94
  series.from_title <= 0
   series.size_spread <= 1.8
    -3
    +0
   series.prose_share_within <= 0.44
    series.from_title <= 16
     -3
     +1
    series.date_inside <= 0
     series.prose_from_title <= 14
      series.per_date <= 1
       +4
       +0
      +1
     +1
  -4

series.prose_share_within <= 0.013
 -4
 series.mean <= 0.075
  -4
  series.prose_beside <= 0.025
   series.like_openings <= 0.33
    series.prose_just_below <= 0.2
     +4
     +0
    series.date_above <= 0
     series.mean <= 0.78
      -4
      +2
     +1
   series.like_openings <= 0
    series.prose_beside <= 0.69
     +0
     -4
    +0

series.mean <= 0.13
 -4
 series.prose_beside <= 0.025
  series.lines_beside <= 0
   series.name_below <= 0.5
    series.per_name <= 0.46
     -3
     +1
    +1
   +3
  series.opens_with_line <= 0.17
   series.prose_beside <= 0.69
    series.per_name <= 0.2
     -1
     +1
    -2
   series.mass_share_within <= 0.25
    -3
    +1

series.runs <= 51
 series.mass_share_within <= 0.011
  -4
  series.mass_before <= 0.94
   series.discussion <= 0.97
    +1
    series.runs <= 1
     series.name_above <= 0.36
      -4
      +0
     series.runs <= 20
      series.mass_share_within <= 0.25
       -1
       series.like_endings <= 0.2
        +2
        +0
      -3
   -4
 -4

series.mean <= 0.13
 -3
 series.runs <= 51
  series.prose_beside <= 0.025
   series.mean <= 0.7
    series.date_above <= 0.73
     -1
     series.like_endings <= 0.2
      +2
      +0
    +3
   series.runs <= 1
    series.prose_beside <= 0.53
     +0
     -3
    series.linked <= 0.024
     +1
     +0
  -4

series.median_size <= 50
 -4
 series.linked <= 0.12
  series.lines_beside <= 0.12
   series.discussion <= 0.93
    series.median_size <= 380
     -1
     +3
    series.name_above <= 0.36
     -3
     +0
   series.linked <= 0.024
    +2
    +0
  series.date_above <= 0.73
   series.linked <= 0.28
    -1
    -4
   +0

series.prose_share_within <= 0.013
 -4
 series.prose_beside <= 0.025
  series.date_below <= 0.17
   series.name_above <= 0.52
    series.median_size <= 25000
     -3
     +3
    +1
   series.repeat_inside <= 0.33
    +3
    series.mass_before <= 0.43
     +0
     +3
  series.opens_with_line <= 0.17
   series.prose_beside <= 0.69
    +0
    -2
   +1

series.prose_share <= 0.002
 -4
 series.linked <= 0.043
  series.prose_beside <= 0.025
   series.prose_just_below <= 0.5
    +3
    -1
   series.prose_share <= 0.35
    series.linked <= 0
     -2
     series.size_spread <= 1.8
      +2
      -1
    +1
  series.prose_from_title <= -44
   series.per_date <= 0.5
    -4
    +0
   +0

series.linked <= 0.35
 series.from_title <= 0
  -1
  series.prose_just_above <= 0.11
   series.like_endings <= 0.2
    series.is_paragraph <= 0
     +2
     +0
    series.linked <= 0.024
     +1
     +0
   series.per_date <= 0.86
    -1
    series.one_part <= 0.5
     +4
     -1
 series.per_date <= 0.021
  +2
  -4

series.prose_share_within <= 0.013
 -4
 series.lines_beside <= 0.12
  series.name_below <= 0.37
   series.median_size <= 25000
    -2
    +3
   series.name_above <= 0.14
    -2
    +0
  series.prose_just_above <= 0.31
   series.name_inside <= 0
    series.from_title <= 0
     -1
     series.one_part <= 0.25
      +1
      +3
    +0
   -1

series.prose_share_within <= 0.013
 -4
 series.lines_beside <= 0.12
  series.ends_in_repeat <= 0
   series.name_below <= 0.75
    -2
    series.per_date <= 0.27
     -2
     +2
   series.from_title <= 16
    +0
    +1
  series.prose_beside <= 0
   series.repeat_inside <= 0.071
    +5
    series.prose_share_within <= 0.84
     -2
     +2
   +0

series.mean <= 0.075
 -4
 series.median_size <= 50
  -3
  series.discussion <= 0.97
   series.median_size <= 380
    series.prose_beside <= 0.099
     series.repeat_inside <= 0.66
      +3
      -1
     -1
    series.mass_share <= 0.91
     +3
     series.mean <= 0.87
      +0
      +3
   series.median_size <= 3900
    +0
    -3

series.mean <= 0.075
 -4
 series.heading_inside <= 0.067
  series.mass_share_within <= 0.25
   series.count <= 4
    +1
    -2
   series.is_paragraph <= 0
    series.like_openings <= 0.33
     +2
     series.opens_with_line <= 0.17
      series.mean <= 0.64
       -1
       +1
      +1
    +0
  series.mean <= 0.52
   -3
   +0

series.median_size <= 50
 -3
 series.runs <= 51
  series.prose_beside <= 0.025
   series.mass_before <= 0.94
    series.runs <= 3
     +2
     series.median_size <= 1600
      +0
      +3
    -3
   series.runs <= 1
    series.prose_beside <= 0.53
     +0
     -3
    series.per_date <= 0.86
     +0
     +1
  -4

series.prose_share_within <= 0.013
 -4
 series.runs <= 51
  series.prose_just_above <= 0.11
   series.like_openings <= 0.64
    series.from_title <= 0
     -2
     +1
    series.per_date <= 0.13
     +1
     series.touches_previous <= 0.25
      -1
      +1
   series.per_date <= 0.86
    series.per_date <= 0.04
     +2
     -1
    +1
  -4

series.runs <= 51
 series.mass_share <= 0.022
  -2
  series.heading_inside <= 0
   series.prose_just_above <= 0
    series.ends_in_repeat <= 0.5
     series.size_spread <= 2.4
      series.runs <= 1
       series.count <= 1
        +0
        -4
       +1
      +2
     series.count <= 5
      +1
      -1
    +0
   -1
 -4

series.median_size <= 40
 series.size_spread <= 17
  -4
  -1
 series.mass_before <= 0.94
  series.prose_from_title <= -44
   series.count <= 12
    -4
    +1
   series.linked <= 0.024
    series.median_size <= 380
     +0
     +2
    series.median_size <= 3900
     series.ends_with_line <= 0.5
      +0
      +1
     -3
  -3

series.discussion <= 0.97
 series.per_date <= 0.13
  +2
  series.ends_in_repeat <= 0.4
   +1
   -1
 series.lines_beside <= 0.12
  series.ends_in_repeat <= 0.83
   series.per_date <= 1.5
    -2
    +1
   series.from_title <= 5
    -2
    +1
  series.is_core <= 0
   series.ends_in_repeat <= 0.5
    +0
    -1
   +4

series.prose_share <= 0.002
 -4
 series.runs <= 51
  series.discussion <= 0.99
   series.median_size <= 480
    series.prose_beside <= 0.69
     series.runs <= 3.5
      +2
      -1
     -1
    series.runs <= 6
     +3
     +1
   series.ends_with_line <= 0.17
    series.prose_beside <= 0.025
     +0
     -1
    +1
  -4

series.mean <= 0.075
 -4
 series.mean <= 0.7
  series.like_endings <= 0.39
   series.mass_share_within <= 0.57
    series.size_spread <= 2.4
     -2
     +0
    series.name_above <= 0.36
     series.per_date <= 0.69
      -2
      +1
     +1
   series.opens_with_line <= 0.17
    -1
    +0
  series.is_paragraph <= 0
   +1
   -1

series.prose_share <= 0.002
 -4
 series.runs <= 51
  series.prose_share <= 0.35
   series.per_date <= 0.13
    series.mass_share_within <= 0.085
     +3
     series.per_date <= 0.04
      +1
      +0
    -1
   series.like_openings <= 0.33
    series.size_spread <= 28
     +2
     +1
    series.per_date <= 0.071
     +3
     +0
  -4

series.prose_share_within <= 0.013
 -4
 series.mean <= 0.075
  -3
  series.heading_inside <= 0
   series.from_title <= 0
    -1
    series.prose_just_above <= 0
     series.date_inside <= 0
      series.median_size <= 290
       +1
       +2
      +0
     series.prose_share_within <= 0.84
      -1
      +1
   series.mean <= 0.58
    -2
    +1

series.prose_share <= 0.002
 -4
 series.discussion <= 0.93
  series.prose_from_title <= 0
   +0
   series.prose_beside <= 0.025
    +3
    series.from_title <= 29
     +1
     -1
  series.prose_just_above <= 0.5
   series.prose_from_title <= -44
    -3
    series.is_paragraph <= 0
     series.from_title <= 8
      +0
      +1
     -1
   -2

series.prose_share <= 0.002
 -4
 series.discussion <= 0.99
  series.heading_inside <= 0.067
   series.holds_title <= 0
    series.mass_share_within <= 0.57
     series.discussion <= 0.65
      +1
      -1
     +1
    -1
   series.median_size <= 380
    -3
    +0
  series.size_spread <= 1
   series.per_name <= 0.021
    +1
    -2
   +0

series.prose_share <= 0.002
 -3
 series.runs <= 20
  series.lines_beside <= 0.12
   series.name_inside <= 0
    series.touches_previous <= 0.56
     +0
     -3
    series.runs <= 7.6
     +2
     -2
   series.prose_just_above <= 0.91
    +1
    -1
  series.discussion <= 0.93
   +0
   series.count <= 8
    -4
    +2

series.mean <= 0.075
 -3
 series.prose_share <= 0.002
  -3
  series.prose_from_title <= -44
   series.size_spread <= 17
    -4
    +0
   series.lines_beside <= 0.12
    series.opens_with_line <= 0
     -1
     series.prose_from_title <= 670
      +0
      +3
    series.like_endings <= 0
     +1
     series.mean <= 0.7
      +0
      +1

series.mean <= 0.075
 -3
 series.prose_share_within <= 0
  -3
  series.prose_beside <= 0.025
   series.like_openings <= 0.33
    +2
    series.per_date <= 0.13
     +1
     -1
   series.like_openings <= 0
    series.prose_beside <= 0.69
     series.date_below <= 0.91
      +1
      series.median_size <= 170
       +1
       -3
     -3
    +0

series.prose_share <= 0.002
 -3
 series.heading_inside <= 0
  series.lines_beside <= 0.12
   series.name_above <= 0.36
    series.date_above <= 0.5
     -2
     +1
    series.date_above <= 0.3
     +1
     series.from_title <= 16
      series.prose_share <= 0.35
       -4
       +0
      +0
   +1
  series.opens_with_line <= 0.5
   -2
   +0

series.prose_share <= 0.002
 -3
 series.linked <= 0.024
  series.prose_just_below <= 0
   +1
   series.prose_share <= 0.35
    series.per_date <= 0.19
     series.ends_in_repeat <= 0.25
      series.per_name <= 0.021
       +2
       -3
      +2
     -3
    +1
  series.like_endings <= 0
   +0
   series.prose_just_below <= 0
    -1
    +0

series.mass_share_within <= 0.011
 -3
 series.from_title <= 0
  series.like_openings <= 0
   series.from_title <= -19
    +1
    -4
   series.like_endings <= 0.83
    -1
    +1
  series.like_openings <= 0.64
   series.prose_just_above <= 0
    series.from_title <= 78
     +1
     -1
    series.from_title <= 2
     +2
     -1
   +0

series.mean <= 0.075
 -3
 series.prose_share <= 0.002
  -3
  series.prose_from_title <= -44
   -2
   series.prose_beside <= 0.025
    series.like_openings <= 0.048
     series.prose_just_below <= 0.2
      +3
      series.ends_in_repeat <= 0.83
       series.prose_beside <= 0
        -3
        +2
       +2
     series.one_part <= 0
      -1
      +1
    +0

series.prose_share <= 0.002
 -3
 series.discussion <= 0.99
  series.date_above <= 0.73
   series.median_size <= 480
    -1
    +1
   series.date_inside <= 0
    series.heading_inside <= 0.96
     +2
     -3
    series.count <= 1
     +1
     series.prose_share <= 0.83
      -2
      +1
  series.count <= 1
   -1
   +0

series.mass_before <= 0.94
 series.mass_before <= 0.43
  series.mass_share_within <= 0.25
   series.name_above <= 0.5
    +0
    -2
   series.per_date <= 0.17
    -1
    +0
  series.mass_share_within <= 0.085
   series.per_date <= 0.33
    +6
    -2
   series.per_date <= 0.13
    series.prose_just_above <= 0.5
     +2
     -1
    -1
 -2

series.prose_share <= 0.002
 -3
 series.lines_beside <= 0.12
  series.is_core <= 0
   +0
   -3
  series.prose_beside <= 0
   series.like_openings <= 0.048
    +3
    +0
   series.ends_with_line <= 0.5
    series.per_name <= 0.83
     series.date_inside <= 0.5
      -1
      +0
     +1
    series.median_size <= 130
     -1
     +2

series.runs <= 51
 series.prose_share_within <= 0.013
  -2
  series.discussion <= 0.65
   series.like_openings <= 0.33
    series.runs <= 1
     +1
     +3
    +0
   series.name_inside <= 0.5
    series.heading_inside <= 0
     series.prose_just_above <= 0
      +0
      -1
     -2
    series.runs <= 6
     +2
     +0
 -3

series.runs <= 51
 series.median_size <= 9500
  series.median_size <= 290
   series.runs <= 6
    series.prose_just_below <= 0.05
     series.from_title <= 14
      series.mass_share <= 0.014
       -4
       +0
      series.mass_before <= 0.94
       +1
       -2
     -1
    -3
   series.runs <= 11
    +1
    -1
  +5
 -3

series.median_size <= 40
 -2
 series.discussion <= 0.93
  series.per_date <= 0.13
   series.median_size <= 610
    +0
    +3
   series.linked <= 0.01
    series.from_title <= 0
     -2
     series.prose_just_below <= 0
      +3
      +0
    +0
  series.per_date <= 1.5
   series.touches_previous <= 0.25
    -1
    +0
   +1

series.mass_share <= 0.002
 -3
 series.prose_from_title <= -44
  series.count <= 12
   -4
   +1
  series.heading_inside <= 0
   series.per_name <= 0.021
    series.date_above <= 0.73
     -1
     +3
    series.is_paragraph <= 0
     +0
     series.name_below <= 0.25
      -1
      +0
   series.mass_share <= 0.97
    -1
    +0

series.discussion <= 0.65
 series.date_above <= 0.73
  +0
  +2
 series.opens_with_line <= 0.17
  series.date_above <= 0.17
   series.ends_in_repeat <= 0.83
    -2
    +0
   series.discussion <= 0.99
    series.count <= 5
     +1
     series.ends_in_repeat <= 0.5
      +0
      -3
    +0
  series.date_inside <= 0
   +2
   +0

series.runs <= 51
 series.median_size <= 9500
  series.runs <= 20
   series.median_size <= 480
    series.runs <= 6
     series.per_name <= 0.24
      series.runs <= 2
       +0
       +2
      series.repeat_inside <= 0
       series.date_above <= 0.73
        -1
        +3
       -1
     -1
    +1
   -2
  +5
 -3

series.runs <= 51
 series.median_size <= 9500
  series.prose_share <= 0.002
   -2
   series.runs <= 20
    series.median_size <= 480
     series.prose_beside <= 0.69
      series.one_part <= 0.25
       -1
       +1
      series.runs <= 3
       -2
       +0
     series.is_core <= 0
      +1
      -3
    -2
  +4
 -3

series.median_size <= 40
 -2
 series.prose_from_title <= -44
  series.median_size <= 110
   +2
   -3
  series.prose_beside <= 0.025
   series.like_endings <= 0.2
    +1
    +0
   series.repeat_inside <= 0.33
    series.prose_from_title <= 55
     +0
     -2
    series.prose_from_title <= 360
     series.prose_beside <= 0.29
      -2
      +0
     +1

series.runs <= 51
 series.median_size <= 9500
  series.prose_share <= 0.002
   -2
   series.runs <= 6
    series.median_size <= 610
     series.prose_just_below <= 0.5
      +0
      series.prose_share <= 0.63
       series.from_title <= 11
        -4
        -1
       +2
     +2
    series.median_size <= 290
     -2
     +0
  +4
 -3

series.runs <= 51
 series.mass_share <= 0.002
  -3
  series.per_name <= 0.021
   +2
   series.runs <= 1
    series.repeat_inside <= 0.91
     series.lines_beside <= 0.12
      -2
      series.repeat_inside <= 0.071
       +1
       -2
     +2
    series.runs <= 6
     series.ends_in_repeat <= 0.25
      +1
      +0
     +0
 -3

series.runs <= 51
 series.median_size <= 9500
  series.median_size <= 40
   -2
   series.count <= 15
    series.runs <= 20
     series.median_size <= 480
      series.runs <= 6
       series.heading_inside <= 0
        series.count <= 5
         +0
         -1
        -2
       -1
      +1
     -2
    +1
  +4
 -3

series.mean <= 0.075
 -3
 series.runs <= 51
  series.runs <= 1
   +0
   series.like_openings <= 0.048
    +1
    series.mean <= 0.7
     series.runs <= 11
      series.name_inside <= 0.2
       +0
       series.runs <= 4.4
        +2
        +0
      -2
     series.like_endings <= 0.83
      +0
      +2
  -2

series.runs <= 120
 series.discussion <= 0.93
  series.runs <= 2.5
   series.runs <= 1
    +0
    series.repeat_inside <= 0.5
     series.date_inside <= 0
      +4
      +0
     +0
   +0
  series.prose_just_above <= 0.5
   series.runs <= 20
    +0
    -2
   series.repeat_inside <= 0.91
    -3
    +0
 -3

series.runs <= 120
 series.mass_before <= 0.94
  series.per_name <= 0.021
   +1
   series.prose_from_title <= -44
    series.size_spread <= 17
     -3
     +0
    series.mass_before <= 0.004
     +1
     series.runs <= 6
      series.prose_beside <= 0.69
       series.mass_before <= 0.022
        -1
        +1
       -1
      -1
  -2
 -3

series.runs <= 120
 series.prose_share <= 0.002
  -2
  series.count <= 15
   series.ends_in_repeat <= 0.83
    series.ends_in_repeat <= 0.5
     +0
     -1
    series.count <= 5
     series.prose_just_below <= 0.2
      +1
      series.prose_share <= 0.069
       +0
       +4
     -1
   series.ends_in_repeat <= 0.5
    +1
    -1
 -3

series.runs <= 120
 series.prose_share <= 0.002
  series.from_title <= 29
   -3
   series.date_above <= 0.73
    -1
    +3
  series.prose_from_title <= -44
   series.count <= 12
    -4
    +1
   series.ends_with_line <= 0.5
    series.prose_from_title <= 0
     +0
     +0
    series.prose_share <= 0.023
     -2
     +1
 -3

series.mean <= 0.051
 -3
 series.discussion <= 0.93
  series.per_date <= 0.13
   series.prose_from_title <= 55
    series.mean <= 0.52
     -1
     +4
    series.mean <= 0.36
     +2
     -1
   series.like_openings <= 0.33
    +1
    series.name_below <= 0
     series.per_name <= 0.64
      -3
      -1
     +0
  +0

series.mass_before <= 0.94
 series.runs <= 120
  series.mass_before <= 0.34
   series.prose_share_within <= 0.44
    series.prose_share <= 0.042
     -3
     -1
    +0
   series.prose_share_within <= 0.44
    series.prose_beside <= 0.8
     +3
     -2
    series.repeat_inside <= 0.33
     -1
     +1
  -3
 series.date_below <= 0.33
  -3
  +1

series.lines_beside <= 0.12
 series.repeat_inside <= 0.071
  series.prose_just_above <= 0.91
   -2
   +1
  +0
 series.repeat_inside <= 0.071
  series.prose_just_above <= 0.31
   series.date_below <= 0.75
    +0
    +3
   series.name_below <= 0.91
    +1
    -3
  series.prose_share_within <= 0.84
   series.date_below <= 0.5
    +0
    -2
   +0

series.prose_from_title <= -44
 series.lines_beside <= 0.67
  -3
  +0
 series.prose_share_within <= 0
  -2
  series.mass_share_within <= 0.032
   series.prose_from_title <= 200
    -2
    +3
   series.prose_from_title <= 0
    +0
    series.repeat_inside <= 0.91
     +0
     series.prose_from_title <= 490
      -1
      series.one_part <= 0.71
       +0
       +2

series.median_size <= 290
 series.prose_just_below <= 0.05
  series.repeat_inside <= 0.66
   +0
   series.count <= 3
    +1
    series.touches_previous <= 0
     -2
     +0
  series.mass_share <= 0.35
   series.repeat_inside <= 0.33
    -3
    series.mass_share <= 0.022
     +1
     -1
   series.touches_previous <= 0
    +2
    -1
 +0

series.discussion <= 0.93
 series.count <= 3
  series.ends_in_repeat <= 0.4
   series.prose_just_above <= 0.91
    series.discussion <= 0.27
     +2
     -1
    +2
   +2
  series.ends_in_repeat <= 0.4
   series.one_part <= 0
    -1
    +1
   -1
 series.prose_just_above <= 0.5
  +0
  series.like_openings <= 0.64
   -3
   +0

series.mean <= 0.051
 -2
 series.prose_from_title <= -44
  series.prose_just_above <= 0
   -3
   +0
  series.prose_beside <= 0.025
   series.like_openings <= 0.048
    +1
    series.mean <= 0.87
     -1
     +2
   series.like_openings <= 0.33
    series.prose_beside <= 0.69
     +0
     -2
    series.ends_with_line <= 0.5
     +0
     +2

series.mass_before <= 0.94
 series.mass_before <= 0.34
  series.prose_share_within <= 0.44
   -1
   +0
  series.prose_share_within <= 0.44
   series.date_inside <= 0
    +2
    +0
   series.per_date <= 0.13
    +1
    series.mass_before <= 0.79
     series.linked <= 0.024
      series.per_date <= 0.86
       +0
       +4
      -1
     -3
 -2

series.mass_share <= 0.002
 -3
 series.one_part <= 0.25
  +0
  series.per_name <= 0.021
   +3
   series.prose_share <= 0.042
    series.per_name <= 0.27
     series.prose_share <= 0.01
      +2
      series.lines_beside <= 0.12
       -2
       +1
     -3
    series.mass_share <= 0.97
     series.prose_just_above <= 0
      +1
      +0
     -1

series.per_date <= 0.04
 +1
 series.per_date <= 0.062
  series.like_endings <= 0.2
   -3
   series.per_date <= 0.047
    series.repeat_inside <= 0.66
     +5
     +0
    -1
  series.like_openings <= 0.64
   series.prose_just_above <= 0
    series.date_above <= 0.73
     +0
     +1
    -1
   series.date_above <= 0.73
    +0
    -1

series.median_size <= 290
 series.per_name <= 0.17
  series.name_above <= 0.25
   -2
   series.mass_share_within <= 0.085
    +2
    series.opens_with_line <= 0.17
     series.per_name <= 0.021
      +3
      +0
     +2
  series.per_name <= 1
   -1
   series.date_above <= 0.73
    series.median_size <= 110
     +1
     -1
    +2
 +0

series.discussion <= 0.99
 series.per_date <= 0.047
  +2
  series.linked <= 0.35
   +0
   -2
 series.per_date <= 1.5
  series.from_title <= 16
   series.per_date <= 0.27
    -2
    series.mass_share_within <= 0.57
     -2
     +0
   series.linked <= 0.18
    +0
    series.date_below <= 0.91
     -1
     +4
  +1
"""

# Whether the units of a list are the records of the page, in the same form.
RECORD_TREES = """
list.parents <= 0.14
 list.size_share <= 0.1
  -51
  list.listing <= 0.017
   -47
   list.mass_before <= 0.35
    -37
    -45
 list.headings <= 0
  list.size_share <= 0.23
   -55
   -50
  list.collection <= 0.78
   list.headings <= 2.3
    list.mass_before <= 0.5
     -46
     -52
    -54
   -55

list.rank <= 1
 list.likeness <= 0.75
  -1
  list.linked <= 0.085
   +0
   +11
 list.heading_share <= 0.059
  list.linked <= 0.085
   -6
   list.markup_weight <= -16
    -5
    list.repeated <= 0.45
     -2
     +5
  list.linked <= 0.17
   -3
   list.likeness <= 0.67
    +0
    +8

list.parents <= 0.14
 list.mass_share <= 0.079
  +0
  list.inner_repeats <= 1.6
   list.with_price <= 0.043
    list.listing <= 0.12
     -1
     +8
    +11
   -1
 list.mass_share <= 0.1
  list.unit_size <= 33
   -6
   list.listing <= 0.17
    -4
    +0
  list.unit_size <= 300
   +4
   -3

list.images <= 0
 list.size_share <= 0.36
  -5
  +3
 list.likeness <= 0.36
  -4
  list.mass_share <= 0.025
   list.parents <= 0.083
    +6
    list.repeated <= 0.87
     list.listing <= 0.74
      -5
      +3
     +4
   list.images <= 4.6
    +10
    list.unit_size <= 130
     +5
     -3

list.parents <= 0.14
 list.mass_share <= 0.04
  -1
  list.from_title <= 120
   list.inner_repeats <= 1.6
    +8
    -1
   list.repeated <= 0.065
    -4
    +4
 list.mass_share <= 0.1
  -4
  list.count_share <= 0.26
   list.repeated <= 0.1
    -4
    +1
   list.markup_weight <= 1
    +0
    +5

list.image_share <= 0.041
 list.mass_share <= 0.45
  list.linked <= 0.34
   -5
   list.unit_size <= 33
    -5
    -1
  list.linked <= 0.044
   -4
   +4
 list.inner_repeats <= 1.6
  list.mass_share <= 0.016
   +0
   list.linked <= 0.014
    +0
    list.likeness <= 0.48
     +2
     +9
  -3

list.image_share <= 0.041
 list.named_other <= 0
  list.heading_share <= 0.42
   list.is_table <= 0
    -3
    +3
   +2
  -5
 list.inner_repeats <= 1.6
  list.rank <= 6
   list.heading_share <= 0.059
    list.image_share <= 0.34
     +1
     +6
    +8
   +1
  list.images <= 2
   +1
   -4

list.image_share <= 0.041
 list.collection <= 0.26
  list.unit_runs <= 1.9
   list.collection <= 0.011
    +1
    -4
   list.count <= 4
    -2
    +4
  -5
 list.images <= 4.6
  list.image_share <= 0.17
   +1
   list.headings <= 2.3
    +7
    -2
  list.unit_runs <= 8.9
   +2
   -4

list.unit_runs <= 1.9
 list.count_share <= 0.68
  -4
  list.linked <= 0.17
   -3
   +2
 list.count_share <= 0.37
  list.size_spread <= 2.3
   list.linked <= 0.23
    -2
    list.count_share <= 0.062
     -2
     +6
   -3
  list.linked <= 0.014
   -2
   list.listing <= 0.007
    +1
    +7

list.images <= 0
 list.size_share <= 0.49
  list.links <= 0.83
   -5
   -2
  +3
 list.links <= 6.2
  list.links <= 0.83
   -2
   list.images <= 4.6
    list.size_share <= 0.015
     +0
     list.mean <= 0.072
      +0
      +6
    -1
  list.parents <= 0.1
   +3
   -4

list.image_share <= 0.041
 list.size_share <= 0.36
  list.with_link <= 0.8
   -4
   list.mass_share <= 0.002
    -4
    -1
  list.with_link <= 0.8
   -2
   +4
 list.with_link <= 0.8
  -3
  list.headings <= 2.3
   list.mass_share <= 0.016
    list.parents <= 0.083
     +5
     -2
    +5
   -2

list.images <= 0
 list.collection <= 0.005
  +4
  list.collection <= 0.26
   list.linked <= 0.044
    -4
    list.size_spread <= 1.3
     -4
     +1
   list.price_share <= 0.25
    -5
    +1
 list.inner_repeats <= 1.6
  list.unit_size <= 33
   -1
   list.likeness <= 0.36
    -2
    +5
  -3

list.image_share <= 0.17
 list.markup_weight <= -16
  -4
  list.size_before <= 0.59
   list.count_share <= 0.1
    list.image_share <= 0
     -4
     +1
    +1
   list.image_share <= 0
    -4
    +0
 list.count_share <= 0.37
  list.with_price <= 0.67
   -1
   list.size_before <= 0.5
    +5
    -1
  +5

list.unit_runs <= 1
 list.links <= 0.83
  -4
  list.mass_share <= 0.025
   -3
   +1
 list.parents <= 0.14
  list.links <= 0.83
   -2
   list.unit_runs <= 8.9
    +5
    +0
  list.markup_weight <= -16
   -3
   list.links <= 4.4
    list.repeated <= 0.15
     +0
     +4
    -3

list.with_link <= 0.8
 list.price_share <= 0.25
  -4
  +0
 list.unit_runs <= 1
  list.count_share <= 0.52
   -4
   list.markup_weight <= -16
    -2
    +3
  list.inner_repeats <= 1.6
   list.markup_weight <= -19
    list.unit_runs <= 2.9
     -3
     +3
    +5
   list.count_share <= 0.37
    -4
    +2

list.links <= 0.83
 -4
 list.parents <= 0.2
  list.from_title <= -1
   -1
   list.size_before <= 0.55
    +4
    list.headings <= 0.5
     -2
     +3
  list.named_other <= 0
   list.from_title <= 50
    list.links <= 6.2
     list.headings <= 0
      +0
      +4
     -3
    -3
   -4

list.with_link <= 0.8
 -3
 list.parents <= 0.2
  list.inner_repeats <= 1.6
   list.likeness <= 0.67
    -1
    list.count_share <= 0.47
     +2
     +5
   -2
  list.collection <= 0.011
   +3
   list.images <= 0
    -4
    list.inner_repeats <= 1.3
     list.collection <= 0.26
      +4
      -1
     -3

list.with_link <= 0.8
 -3
 list.parents <= 0.2
  list.likeness <= 0.67
   -2
   list.listing <= 0.05
    list.parents <= 0.1
     list.inner_repeats <= 1.3
      +4
      -2
     -2
    +4
  list.markup_weight <= -16
   -4
   list.size_spread <= 1
    -3
    list.inner_repeats <= 1.1
     +2
     -1

list.with_link <= 0.8
 list.mass_share <= 0.61
  -4
  +0
 list.mass_share <= 0.008
  -3
  list.images <= 4.6
   list.images <= 0
    list.mass_share <= 0.45
     -1
     +2
    list.from_title <= 68
     list.links <= 12
      +5
      -1
     list.count <= 7
      -4
      +3
   -2

list.image_share <= 0.17
 list.unit_size <= 20
  -4
  list.repeated <= 0.065
   list.size_before <= 0.59
    -1
    -4
   list.mean <= 0.034
    -3
    list.links <= 0.33
     -2
     +3
 list.likeness <= 0.48
  -2
  list.size_before <= 0.55
   +4
   list.headings <= 0.5
    -3
    +4

list.image_share <= 0.17
 list.links <= 0.83
  -3
  list.mean <= 0.072
   -3
   list.repeated <= 0.15
    list.mass_before <= 0.5
     list.links <= 1.7
      list.size_share <= 0.015
       -2
       +4
      -1
     -3
    +2
 list.images <= 4.6
  list.size_spread <= 3.7
   +4
   +1
  -2

list.count_share <= 0.47
 list.unit_size <= 50
  list.collection <= 0.011
   +1
   -4
  list.inner_repeats <= 1.1
   list.images <= 0
    list.rank <= 9
     -3
     +2
    +4
   -2
 list.density <= 0.98
  list.collection <= 0.011
   +2
   -1
  list.unit_size <= 12
   -3
   +4

list.with_link <= 0.8
 list.price_share <= 0.25
  -3
  +1
 list.unit_runs <= 1
  list.size_share <= 0.012
   -4
   list.rank <= 10
    list.heading_share <= 0
     list.unit_runs <= 0.062
      +2
      -3
     +3
    +3
  list.unit_runs <= 8.9
   list.markup_weight <= -19
    +0
    +3
   -2

list.unit_runs <= 1
 list.count <= 19
  -3
  list.density <= 0.98
   -1
   +3
 list.likeness <= 0.67
  list.count <= 10
   -3
   +1
  list.size_before <= 0.55
   list.mean <= 0.17
    list.repeated <= 0.61
     -2
     +3
    list.size_spread <= 3.7
     +4
     +1
   -1

list.images <= 0
 list.mean <= 0.43
  list.unit_size <= 33
   -4
   list.rank <= 9
    -2
    list.mean <= 0.034
     -2
     list.links <= 0.33
      -1
      +6
  list.mass_before <= 0.024
   +2
   -1
 list.images <= 4.6
  list.mean <= 0.48
   +1
   +3
  -2

list.linked <= 0.044
 list.price_share <= 0
  -3
  list.mean <= 0.48
   -3
   +4
 list.inner_repeats <= 2.3
  list.mean <= 0.072
   -2
   list.size_share <= 0.008
    -3
    list.mass_before <= 0.5
     list.listing <= 0.007
      +0
      +3
     list.price_share <= 0.062
      -1
      +3
  -4

list.with_link <= 0.8
 -2
 list.from_title <= -1
  -2
  list.from_title <= 68
   list.images <= 4.6
    list.images <= 0
     +1
     list.size_share <= 0.019
      -1
      list.links <= 6.2
       +4
       +0
    -2
   list.rank <= 13
    list.size_share <= 0.086
     -3
     +1
    +2

list.count <= 8
 list.repeated <= 0.15
  list.collection <= 0.025
   +0
   -3
  list.size_spread <= 2.3
   list.unit_runs <= 1
    -3
    +4
   -3
 list.unit_size <= 20
  list.unit_runs <= 0.062
   +2
   -3
  list.size_spread <= 5.3
   list.collection <= 0.98
    +3
    -1
   +0

list.count_share <= 0.47
 list.unit_runs <= 1
  -3
  list.links <= 6.2
   list.markup_weight <= -19
    -2
    list.unit_runs <= 8.9
     +2
     -1
   -3
 list.mean <= 0.48
  list.unit_runs <= 0.2
   -3
   +1
  list.links <= 0.83
   list.mass_before <= 0.18
    -2
    +3
   +3

list.count_share <= 0.47
 list.repeated <= 0.065
  -3
  list.images <= 4.6
   list.mean <= 0.051
    -3
    list.linked <= 0.014
     -2
     list.inner_repeats <= 2.3
      +3
      -2
   -3
 list.repeated <= 0.45
  list.mean <= 0.097
   -1
   list.linked <= 0.17
    +1
    +3
  -1

list.count <= 8
 list.listing <= 0.05
  -3
  list.linked <= 0.46
   -2
   list.is_flat <= 0
    list.mass_before <= 0.94
     list.markup_weight <= -10
      +0
      +4
     -1
    -2
 list.images <= 0.67
  list.is_paragraph <= 0
   +0
   -2
  list.images <= 4.6
   +2
   -1

list.count_share <= 0.47
 list.repeated <= 0.15
  list.named_item <= 0
   -3
   +0
  list.unit_size <= 50
   -3
   list.inner_repeats <= 1.1
    +4
    list.images <= 2
     +1
     -3
 list.density <= 0.98
  +0
  list.unit_size <= 12
   -2
   list.likeness <= 0.67
    -1
    +3

list.mass_share <= 0.002
 -4
 list.collection <= 0.87
  list.size_spread <= 3.7
   list.size_spread <= 1.3
    list.mass_share <= 0.055
     -3
     +2
    list.mass_share <= 0.61
     +1
     +3
   list.collection <= 0.011
    list.mass_share <= 0.33
     +4
     +0
    -1
  list.mass_share <= 0.76
   -2
   +1

list.mass_share <= 0.002
 -3
 list.linked <= 0.044
  list.price_share <= 0
   -3
   list.mean <= 0.48
    -2
    +4
  list.parents <= 0.083
   list.count_share <= 0.37
    +0
    +3
   list.mean <= 0.48
    list.repeated <= 0.15
     -2
     list.count_share <= 0.31
      +2
      -1
    +1

list.unit_size <= 18
 -3
 list.count_share <= 0.47
  list.collection <= 0.66
   list.markup_weight <= -19
    -2
    list.unit_size <= 250
     list.unit_size <= 50
      list.collection <= 0.05
       +3
       -3
      list.collection <= 0.1
       +0
       +4
     -1
   list.with_price <= 0.67
    -4
    +1
  +1

list.mass_share <= 0.002
 -3
 list.collection <= 0.87
  list.likeness <= 0.36
   -2
   list.is_paragraph <= 0
    list.links <= 4.4
     list.collection <= 0.005
      +4
      list.markup_weight <= -19
       -1
       +2
     list.mass_share <= 0.079
      -3
      +1
    -2
  list.with_price <= 0.67
   -3
   +1

list.with_link <= 0.8
 list.count_share <= 0.68
  -3
  +1
 list.from_title <= -1
  -2
  list.from_title <= 68
   list.likeness <= 0.67
    -1
    list.images <= 0
     list.rank <= 8
      list.mean <= 0.63
       -2
       +2
      +3
     list.images <= 4.6
      +4
      -1
   -1

list.named_other <= 0
 list.size_share <= 0.006
  -3
  list.rank <= 13
   list.images <= 0.67
    -1
    list.headings <= 2.3
     list.images <= 4.6
      +2
      list.inner_repeats <= 1
       +2
       -3
     -2
   list.parents <= 0.17
    +0
    +5
 list.rank <= 5
  +0
  -4

list.collection <= 0.005
 +3
 list.listing <= 0.017
  list.image_share <= 0.091
   -4
   list.markup_weight <= -13
    -2
    +1
  list.from_title <= -1
   -3
   list.size_before <= 0.55
    list.headings <= 2.3
     list.is_paragraph <= 0
      +2
      -2
     -2
    list.listing <= 0.65
     -2
     +1

list.mass_share <= 0.002
 -3
 list.inner_repeats <= 2.3
  list.collection <= 0.87
   list.collection <= 0.005
    +3
    list.images <= 0
     list.rank <= 9
      list.mass_share <= 0.079
       -3
       list.count_share <= 0.47
        -1
        +1
      list.collection <= 0.16
       +3
       -2
     +1
   -2
  -3

list.unit_size <= 18
 list.mass_share <= 0.079
  -4
  +1
 list.size_before <= 0.55
  list.mass_before <= 0.26
   list.mass_share <= 0.008
    -2
    list.image_share <= 0
     +0
     list.headings <= 2.3
      +2
      -1
   list.unit_size <= 170
    +4
    -2
  list.collection <= 0.16
   +1
   -3

list.unit_size <= 18
 list.mean <= 0.48
  -4
  +1
 list.collection <= 0.94
  list.unit_size <= 570
   list.collection <= 0.005
    +2
    list.price_share <= 0.25
     list.linked <= 0.17
      -2
      list.collection <= 0.16
       +1
       list.mean <= 0.48
        -2
        +2
     +2
   -1
  -2

list.unit_runs <= 1
 list.size_before <= 0.11
  -3
  list.size_before <= 0.2
   +3
   -2
 list.likeness <= 0.75
  list.unit_runs <= 2
   +1
   -2
  list.size_before <= 0.55
   list.linked <= 0.95
    +3
    list.headings <= 0.5
     -3
     +1
   list.linked <= 0.95
    -2
    +2

list.collection <= 0.87
 list.from_title <= 19
  list.from_title <= -1
   list.collection <= 0.005
    +2
    -2
   list.rank <= 4
    list.with_price <= 0.67
     +0
     +4
    +4
  list.listing <= 0.032
   -3
   list.linked <= 0.044
    -2
    +1
 list.with_price <= 0.67
  -3
  +0

list.unit_size <= 18
 list.count <= 23
  -4
  +0
 list.from_title <= 96
  list.from_title <= -71
   -2
   list.unit_size <= 570
    list.count <= 55
     list.mass_before <= 0.01
      +0
      +2
     -1
    -1
  list.count <= 10
   list.from_title <= 270
    -3
    +0
   +1

list.unit_size <= 18
 list.mass_share <= 0.079
  -3
  +1
 list.size_spread <= 3.7
  list.size_before <= 0.55
   list.unit_size <= 63
    +0
    list.links <= 4.4
     +3
     +0
   -1
  list.links <= 1.7
   list.links <= 0.33
    -2
    list.size_before <= 0.38
     +0
     +3
   -2

list.unit_runs <= 1
 list.heading_share <= 0.42
  list.unit_runs <= 0.33
   +0
   -2
  +2
 list.inner_repeats <= 1.6
  list.unit_runs <= 3.9
   list.inner_repeats <= 1
    list.size_share <= 0.18
     list.repeated <= 0.87
      list.headings <= 0.5
       -2
       +1
      +3
     +2
    -1
   +2
  -2

list.collection <= 0.87
 list.from_title <= 19
  list.from_title <= -1
   list.collection <= 0.005
    +2
    -2
   list.unit_size <= 200
    +2
    list.unit_runs <= 3
     -2
     list.from_title <= 2
      -1
      +2
  list.listing <= 0.032
   list.unit_size <= 130
    -4
    +0
   +0
 -2

list.size_share <= 0.006
 -3
 list.size_before <= 0.55
  list.links <= 4.4
   list.is_paragraph <= 0
    list.named_other <= 1
     list.listing <= 0.007
      -1
      list.listing <= 0.22
       +2
       list.mean <= 0.48
        -1
        +2
     -2
    -2
   -1
  list.listing <= 0.65
   -2
   +1

list.unit_runs <= 1
 list.heading_share <= 0.42
  -1
  +2
 list.likeness <= 0.75
  list.unit_runs <= 2
   +1
   -2
  list.price_share <= 0.25
   list.unit_runs <= 2.9
    list.mean <= 0.58
     -2
     +1
    +1
   list.rank <= 4
    list.unit_runs <= 8.9
     +4
     +0
    -1

list.named_other <= 0
 list.from_title <= 96
  list.likeness <= 0.48
   -1
   list.headings <= 0.5
    list.images <= 4.6
     list.listing <= 0.17
      +2
      +0
     -2
    +2
  list.from_title <= 200
   list.with_price <= 0.043
    -3
    +1
   +1
 list.rank <= 5
  +0
  -3

list.unit_size <= 18
 list.unit_runs <= 0.062
  +2
  list.heading_share <= 0.83
   -3
   +1
 list.repeated <= 0.065
  list.named_item <= 0
   list.count <= 8
    -2
    +0
   list.images <= 0.67
    -1
    +2
  list.images <= 4.6
   list.count <= 55
    +1
    -1
   -2

list.unit_size <= 14
 -2
 list.size_spread <= 3.7
  list.size_before <= 0.59
   list.unit_size <= 63
    list.size_before <= 0.11
     -3
     list.size_before <= 0.17
      list.repeated <= 0.15
       +4
       -1
      list.mass_before <= 0.26
       -2
       +2
    list.size_before <= 0.44
     +2
     +0
   -1
  -1

list.size_share <= 0.006
 -3
 list.links <= 4.4
  list.is_paragraph <= 0
   list.size_spread <= 1.3
    -1
    list.size_spread <= 2
     list.count <= 28
      +3
      -2
     list.count <= 8
      -2
      list.unit_runs <= 0.33
       +3
       +0
   -1
  list.image_share <= 0.66
   -2
   +1

list.collection <= 0.005
 list.unit_size <= 200
  +3
  -1
 list.from_title <= -1
  -2
  list.listing <= 0.017
   list.size_share <= 0.36
    -2
    +2
   list.unit_size <= 20
    list.mean <= 0.63
     -3
     +2
    list.size_share <= 0.029
     +3
     list.from_title <= 68
      +1
      -1

list.size_share <= 0.006
 -3
 list.from_title <= -71
  -2
  list.from_title <= 96
   list.named_other <= 0
    +1
    -1
   list.listing <= 0.17
    list.size_share <= 0.23
     -3
     +1
    list.from_title <= 150
     -2
     list.unit_size <= 50
      -1
      list.unit_size <= 250
       +3
       +0

list.inner_repeats <= 2.3
 list.linked <= 0.085
  list.size_share <= 0.23
   list.inner_repeats <= 1.1
    -3
    +1
   list.linked <= 0
    +3
    -1
  list.parents <= 0.2
   list.count <= 28
    +2
    list.size_before <= 0.32
     +1
     list.size_before <= 0.67
      -4
      +1
   +0
 -2

list.count_share <= 0.47
 list.unit_size <= 33
  -3
  list.links <= 4.4
   list.with_link <= 0.8
    list.with_price <= 0.33
     -2
     +2
    list.image_share <= 0.88
     list.size_share <= 0.015
      +3
      list.unit_size <= 87
       +0
       +2
     -2
   list.image_share <= 0.66
    -2
    +1
 +1

list.inner_repeats <= 2.3
 list.unit_runs <= 2.9
  list.markup_weight <= -16
   list.density <= 0.41
    +1
    -3
   list.count_share <= 0.68
    -1
    list.density <= 0.94
     list.mass_before <= 0.26
      -2
      +2
     +2
  list.size_share <= 0.18
   +2
   list.size_share <= 0.29
    -2
    +1
 -2

list.collection <= 0.005
 list.unit_size <= 200
  +3
  -1
 list.from_title <= -1
  -2
  list.parents <= 0.2
   list.size_spread <= 5.3
    list.from_title <= 68
     list.collection <= 0.87
      +3
      -1
     list.size_spread <= 2.3
      +1
      -2
    -1
   list.size_before <= 0.13
    -2
    +0

list.unit_runs <= 1
 list.size_before <= 0.11
  list.mean <= 0.88
   -4
   +1
  list.size_before <= 0.2
   +2
   -1
 list.size_spread <= 2.3
  +1
  list.links <= 1.7
   list.links <= 0.33
    -2
    +1
   list.size_before <= 0.2
    list.size_spread <= 6.7
     +2
     -2
    -2

list.inner_repeats <= 2.3
 list.listing <= 0.007
  -1
  list.size_spread <= 1.3
   -1
   list.size_spread <= 2.3
    list.parents <= 0.4
     +2
     -2
    list.density <= 0.41
     +2
     list.links <= 0.33
      -3
      list.count_share <= 0.37
       list.price_share <= 0.062
        -2
        +2
       +1
 -2

list.unit_size <= 14
 -2
 list.rank <= 15
  list.images <= 0.67
   list.rank <= 9
    list.size_share <= 0.056
     -2
     list.size_share <= 0.07
      +2
      -1
    list.repeated <= 0.15
     -1
     +2
   list.images <= 4.6
    +1
    -1
  list.unit_runs <= 3
   +3
   -1

list.parents <= 0.062
 list.size_spread <= 6.7
  list.unit_runs <= 8.9
   +2
   -1
  -1
 list.unit_size <= 20
  list.unit_runs <= 0.062
   +2
   list.unit_runs <= 1
    -4
    +1
  list.listing <= 0.007
   list.markup_weight <= -6
    -3
    +1
   list.unit_size <= 300
    +1
    -1

list.from_title <= -71
 -2
 list.size_before <= 0.55
  list.likeness <= 0.82
   list.links <= 1.7
    list.count <= 8
     -1
     +1
    -2
   +1
  list.listing <= 0.65
   list.count_share <= 0.03
    +2
    list.links <= 2
     list.listing <= 0.12
      -4
      -1
     +0
   +1

list.collection <= 0.005
 +1
 list.parents <= 0.083
  list.with_link <= 0.67
   -2
   +1
  list.listing <= 0.017
   -2
   list.size_before <= 0.13
    -1
    list.size_before <= 0.2
     +3
     list.collection <= 0.16
      +1
      list.with_price <= 0.33
       -2
       list.count <= 12
        +4
        -2

list.image_share <= 0.66
 list.mean <= 0.034
  -2
  list.images <= 1
   list.mean <= 0.22
    +1
    list.with_price <= 0.67
     -1
     +2
   list.parents <= 0.2
    -2
    list.likeness <= 0.95
     -1
     +2
 list.likeness <= 0.36
  -1
  list.parents <= 0.04
   +0
   +2

list.collection <= 0.87
 list.collection <= 0.005
  list.links <= 3.2
   +2
   -1
  list.mean <= 0.48
   list.collection <= 0.16
    list.collection <= 0.1
     -1
     +2
    -2
   list.size_spread <= 3.7
    list.image_share <= 0
     list.mean <= 0.63
      -2
      +1
     +3
    -1
 -1

list.unit_runs <= 1
 list.linked <= 0.85
  list.heading_share <= 0.095
   -2
   +1
  +0
 list.unit_runs <= 8.9
  list.linked <= 0.085
   list.parents <= 0.33
    -2
    +1
   list.parents <= 0.2
    list.images <= 1
     +2
     list.image_share <= 0.66
      -2
      +2
    +0
  -1

list.count_share <= 0.47
 list.repeated <= 0.065
  list.parents <= 0.17
   -3
   list.count_share <= 0.23
    -1
    +1
  list.links <= 1
   -1
   list.links <= 4.4
    +2
    -1
 list.repeated <= 0.45
  list.parents <= 0.17
   +2
   list.mean <= 0.43
    -2
    +1
  -1

list.size_share <= 0.006
 -2
 list.is_paragraph <= 0
  list.size_spread <= 1.3
   -1
   list.size_spread <= 2.3
    +1
    list.density <= 0.41
     +2
     list.size_share <= 0.36
      list.size_spread <= 4.4
       -3
       +0
      list.headings <= 0
       +2
       +0
  list.size_share <= 0.18
   +1
   -2

list.collection <= 0.005
 +1
 list.repeated <= 0.065
  list.markup_weight <= -1
   list.rank <= 0
    +1
    -2
   +0
  list.unit_runs <= 1
   list.markup_weight <= -8
    list.density <= 0.77
     +3
     -1
    -3
   list.likeness <= 0.48
    list.unit_runs <= 2
     +1
     -2
    +1

list.inner_repeats <= 1.6
 list.unit_runs <= 3.9
  list.size_spread <= 1.3
   -2
   list.unit_size <= 200
    list.listing <= 0.017
     list.parents <= 0.062
      +2
      -3
     list.unit_size <= 20
      -1
      +1
    -1
  list.unit_size <= 76
   -2
   list.parents <= 0.04
    -1
    +2
 -1

list.rank <= 18
 list.image_share <= 0.66
  list.size_before <= 0.015
   -2
   list.mass_before <= 0.5
    list.unit_runs <= 0.33
     list.size_before <= 0.13
      -1
      +3
     list.unit_size <= 63
      -1
      list.unit_size <= 76
       +2
       list.unit_runs <= 2.9
        -1
        +1
    -1
  +1
 +2

list.links <= 4.4
 list.parents <= 0.062
  list.images <= 4.6
   list.images <= 0
    -1
    +2
   -1
  list.mean <= 0.48
   list.mass_share <= 0.21
    list.links <= 0.83
     -2
     +0
    -2
   +1
 list.image_share <= 0.66
  list.mean <= 0.69
   -2
   +1
  +1

list.size_share <= 0.006
 -2
 list.inner_repeats <= 2.3
  list.unit_runs <= 3.9
   list.mean <= 0.58
    list.mean <= 0.22
     list.with_price <= 0.33
      +1
      -2
     -2
    +1
   list.repeated <= 0.61
    list.with_link <= 0.4
     -2
     +2
    -1
  list.repeated <= 0.45
   -2
   +1

list.collection <= 0.87
 list.links <= 2.4
  list.size_spread <= 1.3
   -1
   list.mass_before <= 0.26
    +0
    list.collection <= 0.16
     list.heading_share <= 0.095
      +3
      +0
     +0
  list.heading_share <= 0.059
   list.mass_share <= 0.61
    -3
    +1
   list.size_spread <= 2.3
    +2
    -1
 -1

list.inner_repeats <= 1.3
 list.unit_runs <= 2.9
  +0
  list.parents <= 0.04
   list.mass_before <= 0.024
    +1
    -2
   list.mass_before <= 0.5
    list.heading_share <= 0.059
     +0
     list.mass_before <= 0.01
      +0
      +3
    list.parents <= 0.2
     +1
     list.heading_share <= 0.28
      -3
      +1
 -1

list.rank <= 15
 list.with_price <= 0.67
  +0
  list.rank <= 4
   list.images <= 4.6
    list.parents <= 0.4
     list.likeness <= 0.75
      +0
      +3
     -1
    list.rank <= 0
     -2
     +1
   -2
 list.markup_weight <= -16
  -1
  list.parents <= 0.17
   +0
   +3

list.collection <= 0.005
 list.links <= 3.2
  +2
  -1
 list.from_title <= -1
  -2
  list.from_title <= 19
   list.rank <= 4
    list.mass_before <= 0.26
     list.density <= 0.98
      list.size_share <= 0.49
       -3
       +0
      +0
     +2
    +3
   list.size_share <= 0.23
    -1
    +1

list.collection <= 0.87
 list.collection <= 0.005
  list.unit_size <= 200
   +2
   -1
  list.unit_size <= 12
   -2
   list.size_spread <= 3.7
    list.parents <= 0.4
     list.count_share <= 0.47
      list.parents <= 0.17
       -1
       +1
      +2
     -1
    list.unit_runs <= 0.33
     +2
     -1
 -1

list.collection <= 0.94
 list.collection <= 0.005
  list.rank <= 1
   -1
   +2
  list.rank <= 18
   list.count_share <= 0.47
    list.with_price <= 0.33
     list.linked <= 0.23
      list.count_share <= 0.071
       +0
       -3
      +0
     +1
    +0
   +2
 list.with_price <= 0.67
  -2
  +0

list.unit_size <= 14
 -2
 list.links <= 4.4
  list.listing <= 0.007
   list.markup_weight <= -3
    -2
    +1
   list.rank <= 4
    list.markup_weight <= -33
     +2
     +0
    list.linked <= 0.17
     -1
     list.markup_weight <= -19
      -1
      +2
  list.rank <= 3
   +0
   -3

list.collection <= 0.66
 list.links <= 2
  list.markup_weight <= -16
   list.heading_share <= 0
    -3
    +1
   +1
  list.unit_runs <= 3.9
   list.heading_share <= 0.059
    -3
    +0
   +1
 list.count <= 7
  -2
  list.repeated <= 0
   -2
   list.collection <= 0.95
    +2
    -1

list.from_title <= -71
 -2
 list.unit_runs <= 1
  list.size_before <= 0.11
   -2
   list.size_before <= 0.2
    list.count_share <= 0.68
     +0
     +4
    list.linked <= 0.85
     -2
     list.unit_size <= 20
      -2
      +1
  list.size_before <= 0.44
   +1
   list.rank <= 13
    -1
    +3

list.count <= 4
 list.images <= 1
  list.mean <= 0.58
   -2
   list.heading_share <= 0.059
    list.mean <= 0.76
     +3
     -1
    -1
  +1
 list.heading_share <= 0.059
  list.linked <= 0.23
   list.price_share <= 0.75
    -2
    +1
   +0
  list.heading_share <= 0.63
   +1
   +0

list.collection <= 0.005
 list.unit_size <= 200
  +2
  -1
 list.unit_size <= 14
  -2
  list.rank <= 18
   list.count_share <= 0.47
    list.unit_size <= 50
     -3
     list.repeated <= 0.1
      -1
      +1
    list.unit_size <= 40
     list.markup_weight <= -16
      -2
      +2
     +0
   +2

list.links <= 4.4
 list.markup_weight <= -13
  list.size_before <= 0.24
   list.repeated <= 0.065
    -1
    +2
   -1
  +0
 list.repeated <= 0.1
  list.mean <= 0.69
   list.mean <= 0.051
    +0
    -3
   +0
  list.repeated <= 0.33
   list.markup_weight <= 9
    +2
    -1
   -1

list.size_share <= 0.006
 -2
 list.size_before <= 0.015
  -1
  list.size_before <= 0.032
   +1
   list.size_before <= 0.078
    -1
    list.size_before <= 0.2
     +1
     list.size_share <= 0.36
      list.count <= 23
       +0
       list.size_share <= 0.14
        +0
        -3
      list.unit_size <= 250
       +2
       +0

list.collection <= 0.66
 list.links <= 2
  list.linked <= 0.63
   list.collection <= 0.33
    -1
    +2
   +1
  list.unit_size <= 63
   -3
   +0
 list.count <= 7
  -2
  list.is_boxed <= 0
   -2
   list.images <= 4.6
    list.unit_size <= 20
     -1
     +2
    -1
"""

# The F1 to expect of a selection, in the same form.
QUALITY_TREES = """
result.doubtful <= 0.71
 result.structure <= 0.82
  result.structure <= -1
   result.doubtful <= 0.28
    +112
    +109
   +104
  +105
 page.mean <= 0.48
  +100
  +104

page.main_mean <= 0.7
 result.precision <= 0.58
  -9
  result.best_f1 <= 0.91
   -4
   +1
 result.best_f1 <= 0.89
  page.confidence <= 0.72
   -10
   -3
  +3

result.doubtful <= 0.13
 result.in_units <= 0
  +3
  -2
 result.best_f1 <= 0.85
  result.doubtful <= 1.2
   -4
   -8
  result.best_f1 <= 0.92
   -1
   +1

result.f1 <= 0.91
 result.best_f1 <= 0.71
  result.holes <= 0.39
   -5
   -9
  result.best_f1 <= 0.78
   -5
   result.recall <= 0.97
    -3
    +0
 +3

page.main_mean <= 0.77
 result.best_f1 <= 0.82
  -5
  type.collection <= 0.095
   +0
   result.type_score <= 0.67
    -1
    -9
 result.best_f1 <= 0.92
  -2
  +3

result.best_f1 <= 0.94
 result.recall <= 0.93
  page.best_guess <= 0.87
   -6
   -2
  result.structure <= -1
   page.best_guess <= 0.97
    +2
    -2
   -3
 +3

result.doubtful <= 0.13
 result.in_units <= 0.77
  +3
  -1
 result.holes <= 0.087
  page.mass <= 240
   -10
   +0
  result.best_f1 <= 0.78
   -4
   -2

result.doubtful <= 0.16
 result.f1 <= 0.74
  -12
  +3
 page.confidence <= 0.68
  type.product <= 0.013
   -2
   result.recall <= 0.77
    -6
    -3
  -1

result.best_f1 <= 0.97
 result.best_f1 <= 0.85
  result.recall <= 0.9
   -3
   -1
  result.type_score <= 0.88
   type.documentation <= 0.06
    -2
    +2
   +1
 +3

result.f1 <= 0.85
 type.collection <= 0.095
  -2
  result.structure <= 0.82
   -5
   -2
 result.best_f1 <= 0.96
  result.structure <= -1
   +1
   -1
  +3

result.best_f1 <= 0.95
 result.best_f1 <= 0.78
  -3
  type.collection <= 0.095
   result.lost_headings <= 1
    +0
    -2
   -3
 result.doubtful <= 0.037
  +3
  +2

result.f1 <= 0.95
 result.recall <= 0.93
  result.holes <= 0.087
   -1
   result.first_guess <= 0.53
    -4
    -2
  result.lost_headings <= 5
   +0
   -2
 +3

result.doubt <= 0.2
 result.doubt <= 0.13
  result.doubtful <= 0.058
   +3
   type.listing <= 0.23
    +1
    -5
  result.doubt <= 0.17
   +0
   -2
 -1

result.precision <= 0.88
 result.precision <= 0.58
  -2
  type.product <= 0.056
   +0
   -2
 result.recall <= 0.85
  page.title_match <= 1
   -8
   -1
  +2

result.doubt <= 0.17
 result.doubt <= 0.048
  +3
  +1
 result.styles <= 1
  type.collection <= 0.014
   +1
   -14
  result.holes <= 0.16
   +0
   -2

result.doubt <= 0.06
 +2
 result.holes <= 0.12
  result.recall <= 0.9
   page.title_match <= 0
    -5
    +0
   result.precision <= 0.77
    +0
    +1
  -1

result.doubt <= 0.043
 +3
 result.doubt <= 0.24
  type.listing <= 0.087
   +1
   -1
  result.holes <= 0.24
   -1
   page.confidence <= 0.56
    -3
    -1

result.holes <= 0.24
 result.precision <= 0.89
  page.best_guess <= 0.96
   +0
   -1
  result.recall <= 0.96
   +0
   result.precision <= 0.96
    +1
    +3
 -2

result.best_f1 <= 0.98
 result.first_guess <= 0.77
  type.product <= 0.23
   result.structure <= 0
    +0
    -1
   -3
  result.holes <= 0.009
   +1
   +0
 +3

result.doubtful <= 0.46
 result.doubtful <= 0.088
  result.doubt <= 0.24
   +2
   -4
  +0
 result.styles <= 1
  result.has_lead <= -1
   -10
   +2
  -1

result.doubtful <= 0.047
 page.main_mean <= 0.39
  -8
  +2
 result.f1 <= 0.67
  type.product <= 0.056
   -1
   -3
  type.article <= 0.92
   +0
   +1

result.doubt <= 0.053
 +2
 result.structure <= -1
  result.lost_headings <= 3
   +0
   page.has_lead <= 0
    +0
    page.size <= 28000
     -2
     -11
  -1

type.collection <= 0.014
 result.recall <= 0.9
  -1
  result.size <= 16000
   +1
   result.structure <= -1
    +0
    result.lost_headings <= 0
     -12
     -3
 -1

result.f1 <= 0.82
 result.styles <= 1
  -4
  -1
 result.holes <= 0.087
  result.doubt <= 0.097
   +2
   +0
  result.size <= 23000
   +0
   -5

result.recall <= 0.9
 -1
 result.best_f1 <= 0.96
  result.lost_headings <= 3
   type.discussion <= 0.012
    +1
    -1
   result.linked <= 0.043
    +0
    -2
  +2

result.lost_headings <= 0
 +1
 page.has_lead <= 0
  result.in_units <= 0
   +0
   -1
  page.prices <= 4
   -1
   page.prices <= 20
    -2
    -7

result.doubtful <= 0.23
 result.precision <= 0.93
  result.precision <= 0.58
   -5
   type.service <= 0.56
    +1
    -8
  +2
 result.size_share <= 0.1
  -3
  +0

result.f1 <= 0.82
 result.linked <= 0.017
  page.confidence <= 0.63
   -3
   result.type_score <= 0.67
    -3
    +1
  -1
 result.f1 <= 0.96
  +0
  +2

result.doubtful <= 0.28
 result.holes <= 0.087
  +1
  type.collection <= 0.001
   +1
   type.product <= 0.003
    page.has_lead <= 0
     -4
     -13
    -3
 +0

type.article <= 0.74
 type.documentation <= 0.009
  -1
  +0
 result.lost_headings <= 1
  +1
  page.has_lead <= 0
   +1
   page.prices <= 4
    -2
    -6

result.doubtful <= 0.037
 result.in_units <= 0
  +2
  -6
 result.lost_headings <= 0
  result.recall <= 0.49
   -3
   page.size <= 650
    -6
    +0
  -1

result.f1 <= 0.97
 type.article <= 0.92
  result.f1 <= 0.47
   -3
   type.documentation <= 0.23
    +0
    page.main_mean <= 0.81
     +2
     +0
  +0
 +2

result.f1 <= 0.98
 result.f1 <= 0.82
  result.size <= 1100
   result.run_size <= 100
    -1
    -4
   page.mass <= 8200
    +0
    -1
  +0
 +2

type.article <= 0.49
 page.prices <= 0
  page.size <= 650
   result.paragraphs <= 0.52
    -6
    +4
   +0
  page.mean <= 0.85
   -1
   +3
 +1

result.doubtful <= 0.073
 result.linked <= 0.2
  result.styles <= 10
   +2
   type.article <= 0.001
    result.lost_prose <= 0.008
     +3
     -10
    -1
  -6
 +0

result.f1 <= 0.95
 result.f1 <= 0.47
  -2
  type.documentation <= 0.23
   result.linked <= 0.013
    result.size <= 9100
     +0
     -2
    +0
   +1
 +1

result.doubtful <= 0.11
 type.service <= 0.56
  result.run_size <= 180
   result.run_size <= 80
    result.size_share <= 0.69
     -13
     +0
    +0
   +2
  -10
 +0

result.first_guess <= 0.77
 result.size <= 13000
  +0
  result.has_lead <= -1
   -1
   -5
 result.size <= 30000
  +1
  result.repeated <= 0.005
   -6
   +1

result.recall <= 0.9
 result.lost_prose <= 0.075
  -2
  +0
 page.size <= 650
  -3
  page.best_guess <= 0.97
   +1
   result.paragraphs <= 0.77
    -2
    +1

result.precision <= 0.94
 result.paragraphs <= 0.77
  +0
  type.listing <= 0.087
   +0
   +2
 result.f1 <= 0.9
  page.best_guess <= 0.93
   -5
   +1
  +1

result.f1 <= 0.97
 type.collection <= 0.014
  page.has_lead <= 0
   +1
   +0
  result.type_score <= 0.95
   result.paragraphs <= 0.091
    -2
    +0
   +1
 +1

result.holes <= 0
 type.service <= 0.005
  +1
  result.size <= 3800
   result.size_share <= 0.87
    type.listing <= 0.044
     +0
     -5
    +2
   +2
 +0

type.documentation <= 0.022
 +0
 result.best_f1 <= 0.89
  +0
  page.has_lead <= 0
   +2
   type.article <= 0.051
    result.first_guess <= 0.91
     +0
     -7
    +2

result.size_share <= 0.83
 result.f1 <= 0.95
  result.size <= 13000
   +0
   result.holes <= 0.047
    type.collection <= 0.004
     -1
     -10
    +0
  +1
 +1

result.precision <= 0.38
 -2
 result.doubtful <= 0.037
  +2
  result.size <= 13000
   +0
   type.documentation <= 0.001
    result.in_units <= 0
     -1
     -4
    +0

result.size <= 13000
 page.mean <= 0.55
  +0
  +1
 type.article <= 0.11
  page.has_lead <= 0
   -1
   type.listing <= 0.044
    -5
    +1
  +0

result.precision <= 0.97
 page.best_guess <= 0.96
  +0
  +0
 result.type_score <= 0.98
  result.styles <= 4
   +1
   result.styles <= 6
    +2
    -18
  +2

type.product <= 0.002
 result.f1 <= 0.98
  +0
  +2
 result.paragraphs <= 0.52
  -1
  result.lost_prose <= 0.27
   result.repeated <= 0.008
    +1
    +0
   -1

result.size <= 290
 -2
 result.size <= 12000
  +0
  result.has_lead <= -1
   page.best_guess <= 0.96
    +1
    type.product <= 0.23
     +0
     -6
   -2

result.doubtful <= 0.058
 result.run_size <= 19
  -6
  +1
 page.best_guess <= 0.97
  +0
  page.prices <= 36
   +0
   result.in_units <= 0
    -1
    -6

result.lost_headings <= 1
 result.f1 <= 0.47
  -3
  +0
 result.has_lead <= -1
  +0
  result.in_units <= 0.77
   result.paragraphs <= 0.98
    -3
    +2
   +0

page.best_guess <= 0.97
 +0
 result.linked <= 0.017
  page.size <= 16000
   +0
   type.service <= 0.075
    type.service <= 0.002
     +0
     -4
    -9
  +0

result.holes <= 0.24
 result.type_score <= 0.92
  +0
  type.listing <= 0.002
   page.mean <= 0.88
    +0
    result.has_lead <= -1
     +1
     -14
   +1
 +0

result.doubtful <= 0
 +2
 result.recall <= 0.9
  +0
  result.lost_headings <= 3
   +0
   result.size <= 3300
    +3
    result.styles <= 4
     +3
     -1

type.collection <= 0.095
 result.lost_headings <= 1
  +0
  result.size <= 30000
   +0
   result.has_lead <= -1
    -1
    -6
 result.doubt <= 0.2
  -2
  +0

result.precision <= 0.96
 result.run_size <= 160
  +0
  result.structure <= -1
   +0
   result.structure <= 0.82
    -4
    -1
 result.run_size <= 66
  -9
  +1

result.doubtful <= 0.008
 +2
 page.mean <= 0.7
  +0
  result.paragraphs <= 0.45
   result.doubtful <= 0.71
    +0
    -6
   result.repeated <= 0.065
    +0
    +2

result.type_score <= 0.97
 page.mean <= 0.58
  +0
  +0
 page.mean <= 0.88
  page.has_lead <= 0
   +1
   +0
  page.has_lead <= 0
   +1
   -10

result.precision <= 0.38
 result.styles <= 6
  -4
  -1
 result.doubtful <= 0.017
  result.size <= 23000
   +2
   result.run_size <= 330
    +3
    -13
  +0

type.collection <= 0.032
 +0
 result.paragraphs <= 0.25
  page.mean <= 0.45
   result.recall <= 0.96
    +0
    -2
   result.lost_prose <= 0.075
    -2
    -10
  +0

result.linked <= 0.017
 +0
 result.size <= 780
  result.run_size <= 150
   result.repeated <= 0.002
    -2
    +1
   -6
  result.linked <= 0.15
   +1
   +0

result.holes <= 0.087
 +0
 page.main_mean <= 0.77
  +0
  result.run_size <= 39
   -4
   result.f1 <= 0.93
    +0
    page.has_lead <= 0
     -6
     -1

page.mass <= 2900
 page.prices <= 0
  +0
  type.article <= 0.11
   -1
   page.size <= 6300
    -1
    -4
 result.doubtful <= 0.037
  +1
  +0

result.f1 <= 0.96
 +0
 result.styles <= 6
  +1
  page.mass <= 20000
   result.styles <= 9
    +1
    -1
   page.has_lead <= 0
    +0
    -12

result.doubtful <= 0.017
 result.linked <= 0.11
  +2
  -8
 result.in_units <= 0.77
  result.paragraphs <= 0.25
   result.type_score <= 0.92
    -2
    +0
   +0
  +0

type.documentation <= 0.23
 result.type_score <= 0.97
  result.in_units <= 0.77
   result.precision <= 0.67
    result.paragraphs <= 0
     -4
     -1
    +0
   +0
  +0
 +1

type.product <= 0.23
 result.f1 <= 0.47
  result.lost_prose <= 0.008
   -4
   +0
  +0
 page.size <= 36000
  type.listing <= 0.087
   -1
   +3
  -3

result.lost_headings <= 1
 +0
 page.has_lead <= 0
  +0
  result.repeated <= 0.023
   result.styles <= 3
    +2
    result.repeated <= 0
     -2
     -5
   +0

result.precision <= 0.97
 result.size <= 780
  result.repeated <= 0
   result.type_score <= 0.82
    result.paragraphs <= 0.92
     -2
     -7
    +0
   +1
  +0
 +1

result.size <= 780
 result.structure <= 0.82
  -1
  +2
 type.documentation <= 0.004
  type.discussion <= 0.003
   result.styles <= 8
    +1
    +0
   -1
  +1

result.run_size <= 150
 type.product <= 0.23
  +0
  result.precision <= 0.67
   -2
   +0
 result.styles <= 9
  +0
  result.in_units <= 0
   -1
   -3

result.lost_headings <= 0
 +0
 page.has_lead <= 0
  +0
  page.prices <= 20
   page.size <= 28000
    +0
    result.linked <= 0.024
     +0
     -4
   -3

page.main_mean <= 0.61
 type.product <= 0.23
  +0
  -1
 result.first_guess <= 0.67
  type.product <= 0.003
   type.service <= 0.075
    -4
    +1
   +0
  +0

result.precision <= 0.98
 type.collection <= 0.014
  +0
  type.discussion <= 0.04
   type.listing <= 0.016
    -1
    +0
   page.confidence <= 0.8
    -1
    +3
 +2

type.discussion <= 0.012
 +0
 page.size <= 10000
  page.has_lead <= 0
   +0
   +1
  result.size_share <= 0.44
   +1
   page.prices <= 9
    -2
    +2

result.f1 <= 0.47
 -1
 result.doubtful <= 0
  +2
  result.in_units <= 0.77
   +0
   page.mass <= 840
    type.documentation <= 0.009
     +2
     -1
    +0

result.run_size <= 140
 type.collection <= 0.014
  +1
  result.lost_prose <= 0.058
   result.size_share <= 0.87
    -1
    +1
   result.repeated <= 0
    -2
    +1
 +0

result.lost_headings <= 0
 +0
 result.has_lead <= -1
  +0
  result.size <= 19000
   type.listing <= 0.026
    -1
    +1
   type.article <= 0.74
    -1
    -5

page.prices <= 6
 result.f1 <= 0.67
  result.doubtful <= 0.58
   -3
   -1
  +0
 type.discussion <= 0.022
  result.size <= 3300
   +1
   +0
  +2

result.precision <= 0.97
 result.type_score <= 0.92
  +0
  +0
 result.styles <= 6
  +1
  page.has_lead <= 0
   result.paragraphs <= 0.73
    -5
    +2
   -11

result.holes <= 0.24
 page.main_mean <= 0.66
  +1
  +0
 result.f1 <= 0.74
  -1
  result.recall <= 0.97
   result.lost_headings <= 9
    +0
    +2
   +3

result.lost_headings <= 0
 result.size <= 780
  result.repeated <= 0.023
   type.listing <= 0.016
    type.collection <= 0.014
     +2
     -4
    -3
   +1
  +0
 +0

page.best_guess <= 0.95
 page.size <= 24000
  +0
  page.has_lead <= 0
   +2
   type.article <= 0.11
    -3
    +2
 result.lost_headings <= 0
  +0
  -1

result.size <= 30000
 +0
 page.confidence <= 0.82
  result.repeated <= 0.065
   +3
   -1
  result.run_size <= 290
   +0
   page.confidence <= 0.91
    -10
    -3

result.doubtful <= 0.017
 +1
 result.best_f1 <= 0.92
  +0
  type.collection <= 0.001
   +0
   page.size <= 7100
    result.structure <= -1
     -1
     -6
    +0

page.mean <= 0.7
 +0
 type.listing <= 0.002
  page.size <= 14000
   +1
   result.run_size <= 410
    +0
    -5
  result.lost_prose <= 0.66
   +1
   -6

type.documentation <= 0.022
 result.first_guess <= 0.85
  page.main_mean <= 0.85
   result.f1 <= 0.9
    +0
    -1
   -3
  +0
 result.lost_prose <= 0.66
  +1
  -3

result.linked <= 0.017
 page.size <= 8600
  +1
  type.discussion <= 0.012
   -1
   -2
 result.doubtful <= 0.58
  result.linked <= 0.083
   +0
   -1
  +0

result.doubtful <= 0.017
 +1
 result.size <= 13000
  +0
  result.paragraphs <= 0.091
   result.size_share <= 0.69
    -6
    -2
   type.article <= 0.25
    -1
    +0

result.run_size <= 150
 +0
 page.prices <= 9
  result.f1 <= 0.85
   result.doubtful <= 0.71
    page.mass <= 2000
     -5
     -1
    -1
   +0
  +1

type.collection <= 0.014
 +0
 result.lost_prose <= 0.093
  -1
  result.holes <= 0.015
   result.linked <= 0.02
    -5
    +2
   result.holes <= 0.087
    +2
    +0

result.in_units <= 0.77
 result.structure <= 0
  +0
  type.product <= 0.23
   result.type_score <= 0.95
    result.type_score <= 0.88
     -1
     -4
    +2
   +1
 +0

page.best_guess <= 0.98
 result.holes <= 0.087
  result.linked <= 0.043
   result.f1 <= 0.93
    page.size <= 18000
     +0
     -3
    +1
   +1
  +0
 -1

result.size <= 13000
 result.size_share <= 0.83
  +0
  +1
 type.documentation <= 0.001
  result.structure <= -1
   +0
   result.styles <= 14
    -4
    +0
  +0

type.documentation <= 0.022
 page.best_guess <= 0.97
  +0
  result.first_guess <= 0.86
   type.documentation <= 0.009
    page.size <= 10000
     +1
     -2
    -4
   +0
 +0

result.first_guess <= 0.77
 page.best_guess <= 0.96
  +0
  -2
 page.main_mean <= 0.61
  +2
  result.size <= 2900
   -1
   page.main_mean <= 0.93
    +0
    -1

result.size <= 290
 result.size_share <= 0.58
  result.holes <= 0.39
   -3
   +0
  +2
 result.in_units <= 0.77
  result.structure <= -1
   +0
   -1
  +0

type.collection <= 0.014
 +0
 page.best_guess <= 0.97
  result.paragraphs <= 0.73
   +0
   result.styles <= 1
    -3
    +1
  result.linked <= 0.024
   -3
   -1

result.lost_headings <= 0
 +0
 result.doubtful <= 0.58
  result.run_size <= 120
   page.has_lead <= 0
    -3
    +0
   result.type_score <= 0.98
    +1
    -1
  +0

type.collection <= 0.095
 +0
 result.paragraphs <= 0
  result.repeated <= 0.015
   -3
   type.discussion <= 0.007
    -2
    +1
  page.confidence <= 0.74
   +0
   -1
"""
