"""The trained weights of the clues in `clues.py` and `page_types.py`."""

# How much each tag, and each word in its attributes, speaks for content.
MARKUP_CLUES = """
-41 <footer
-35 <aside
-28 footer
-27 disclaimer
-24 modal
-23 related
-22 comments
-19 complementary
-18 bio popup
-16 <header author navigation nosnippet pink
-15 <nav gallery reviews sections
-14 depth dialog excerpt menu
-13 <figcaption <noscript banner legend signature
-12 <button <form contentinfo guest model placement teaser
-11 ad ads advert advertising anzeige comentarios comment commentaires commenti cookies
-11 kommentare mini nocontent panels publicidad publicité review sponsor sponsored ssr werbung
-10 <figure <li <tbody ajax alertdialog asset carousel consent contrast dropdown expandcontent
-10 form hide invisible legal other picker rendered sans sidebar subnav three viewport visual
 -9 actions bar bbcodeblock byline embed floating loading mega popover signup trending
 -8 <div alert commentlist contentinner cookie copyright cta describedby disclosure english
 -8 filter gray grey inside latest lighter member nav newsletter overlay pagination person promo
 -8 rail recommended social stream subscribe timeline tree
 -7 ast bbb benefit bfc clamp click collections common condition cost eight expanded faqs fit
 -7 from headline hidden initialized notice php pointer recent resources result sidebars spy
 -7 tags twitter
 -6 <details about access agent alt animate aspect bag bdc below bubble button caption channel
 -6 checkbox cont contact currency delay demo discussion document elements embedded expandable
 -6 figure fixed flo header hid image ipsclearfix lazy links login manual marketing mobile multi
 -6 non pages pairs path plan preference productlist profile prompt recirc recommend rss
 -6 scroller sharing shipping source styling tabcontent tooltip userextras vcard views widget
 -6 withsidebar
 -5 affiliate api astro attachment banners bed bell box breadcrumb breaker business buttons buy
 -5 classic comm compare contentapp contentclass context controller credit der designer disabled
 -5 div elemento event experiencefragment fade feedback four groups grow guides hero img infobox
 -5 iphone ipsquote itemtype jobtitle justified key lab lede length like line lst month national
 -5 neue next not notices ons optanongroupid outline parentid pattern policy postprofile posts
 -5 prev privacy productdetails query relat rem replies scrollbar service shape share similar
 -5 sports square strong subtle tabbed tagline temp test textwidget transform videos wedding
 -5 week which wow wpb
 -4 account action advertisement after alignfull application attributes autoplay avatar badge
 -4 bef bff bleed bottom cache clip close cmplz colo cookiebanner dek desk direct dis drupal eef
 -4 email error exclude experiment fcf float fold footnotes fullscreen gdpr global graphic
 -4 health hot https individual insight interactive ipslist italic label life light loaded
 -4 maincontainer marg margins match meta metric moda mode none one onecol onetrust options
 -4 orientation otpccenter outer outside peek player plus pop popmake popular pos produ
 -4 published pum quo rating reader readmore red regular respond roledescription sample sdk
 -4 selection semi serif server settings sharedaddy shopify sides sky status sticky store
 -4 stretch submit subscription sustainability tablet textbox thumbn tight title tpl transition
 -4 trust tweet ultra unset usa utility violet visible vue war why width wrapp youtube zone
 -3 <fieldset <td <tr abe absolute accept across admin afb alignwide alternative announcement
 -3 answered archive area articlecontainer artikel attr baseline bdb bea before beige black
 -3 bootstrap bor branding breadcrumbs breaking btm btn bylines cae captio capture card career
 -3 ccd cent charset checked chrome clear cli component conte contributors count cpt ctas
 -3 current dad data detailed die dog donation download eca eeb end extracted facts faq fieldset
 -3 flair florida flyout front globalfooter gov government graph half hat head headlines hint
 -3 horizontal htt hub hyphens industry info inline instock ipspadding jsx kit many metadata
 -3 misc more mouse moz notes object offer official optin panel paper partner pen people pic
 -3 placeholder plans play preferences prefooter primary print question recommendation
 -3 recommendations reduce refinement refinements refresh remove replynewmessagecontainer
 -3 reports rgb rhs robots route scope sectio shrink sid sig sku slick slide small sources sql
 -3 src star styled suggested super system systems things thumbnails tit tools topics total
 -3 track tracker tracking trade travel txt und underline united upper usertitle utf utm var
 -3 watch whats wpcf www yarpp yes your
 -2 <address <center <h1 <span accent acceptedanswer accordion acd afd aligncenter always anim
 -2 apps around articl articlefooter articletitle autocomplete availability balance bbcode
 -2 bbwrapper big bla blocks blogpost boost breadcrumblist cart chat class classes company
 -2 componen computer contain contentrow cover customer cyber datetime deutschland disable
 -2 display dnd done eac efb elm even exit fallback fancy ffd fig figcaption food foot footnote
 -2 for function gap google gps guidance hamburger hed hidd hook href icons ignore impression
 -2 inactive index insights ipsgap ipslayout justification law lbcontainer leftcol less linklist
 -2 list listbox location masthead menuitem messages minor module modules monitor mount much
 -2 navbar network news normal noticia novalidate nowrap odd offcanvas offset operations opinion
 -2 opposite owl pagewrapper place playlist podcast pressed principal prod program project
 -2 promoted promotion provider public publication pull que quot redirect ref region register
 -2 replyarea report required revisions ribbon rightrail rocket scheme secti show single site
 -2 siz slider slideshow sliding smaller soft statement states statistics stop string success
 -2 swiper tabindex teasers tex third thread timestamp topbar truncated unit variation video
 -2 vote was welcome wellness widg wpd wpfooter wrapper
 -1 <blockquote align article aside auto back backgrou background block child clearfix color
 -1 column construction containe dat ebf elemen expand extra flat flex format frame griditem
 -1 height holder information ipsflex item large lines listitem management nitro organic paywall
 -1 photography postlist price productgrid publish questions rel resource role row screen second
 -1 seo side skin submenu surface svelte units view wide window world
  1 <dl <section anchor answers awb border builder cloud cmp collection desc detail discover ecc
  1 false fluid full grid highlights http images important india layout live mainentity max
  1 narrow new org page plp responsivegrid rounded style target template ten text trigger type
  1 web xmlns
  2 active addons adf admonition aem air all amount anchors ani any artic atf attribute baf
  2 benefits blogposting bodycopy bord bright building bypostauthor callout canvas cases cat
  2 categor cauthorpane cdd chapters command commentapp computing conditions contentwrapper
  2 control controls cpost crawler css custom darker day decoration delivery department
  2 description desktop development direction electrical elem fal fef ffffff fill filters flush
  2 forma gold graf green gri headphones hidephone inch ipscomment ite journey labels last
  2 legacy lens library locale loop main maker mar medium microsoft mono moon muibox
  2 multiselectable nine noopener note original oxy padd padded parbase pid png polite product
  2 promos pros quickedit quickedittarget radiogroup ratio reactroot recipeinstructions reset
  2 rightcol roboto score sectionhead security segment seven showing simple slim solo space
  2 steps story studio swatch tasty texte texto thumbnai time tip training translate under use
  2 variant votes warning website womens wrap year
  3 <dd <ol accessibility accessories additional aed affordable alig alternate and are
  3 articlecontent atomic available bgcolor bind body boxes brand break can cbe checkout chicken
  3 children cid code commerce compact components consulting contenu corner cursor daily days
  3 dbc decimal def des developer dir draggable edit editable edu eee elementor enable encoded
  3 europe family fbd fea fed flow fullwidth gridcontainer group inter into intro ipscolumn
  3 items jobs labelledby learning limiter linked listicle maincontent markup men mens middle
  3 mohcnt nutrition omega online opacity option outlet padding passthrough percent performance
  3 pillar points preparation programs push reference remote rich richtext scale sche scroll
  3 section sie size slideout snug speakers splitter styl subsection subtitle tablist taboola
  3 testimonial themes this thumbnail thumbs tra user util very vie viewer wider with wprm xxl
  4 <a <main <summary accepted articles attributions best bodycontent calc change chapter circle
  4 com commentcontent con content coupon cra dac dce docs double drawer duration eaf eba efc
  4 eff ele elpostfeed enterprise expander ext fbe fdb feature field fitness gate gridrow
  4 hardware have headers heading headings highlight hour installation itemprop justify left
  4 linear lis listing log mainarea material methods metrics mobil negative newsarticle old open
  4 pagecontent par para parallax parent per populated position post pri props purchase rce
  4 redesign replace rol root same select semibold series servings shadow shared sitecontent
  4 sitenavigationelement slides spacing start stock table tech testid textarea textblock theme
  4 thirds times token topic traditional trail trans true twelve typeof url vertical weight will
  5 <article <table apple award base bce blo blockquote both boxed busy car category cdc
  5 cellpadding clr commentfeed customize definition deg disc drop economy elcomment events fcd
  5 featured features feed generic guide hfeed indent ingredient inset instruction ips labe lang
  5 letter logged magic mainbar minmax mit mntl node only overflow phone postid preview python
  5 responsive rows running see silver slate splide sqsp styles suffix synopsis tabs tiles west
  6 animated animation aos basis bordered cards case cms comp contentwrap dark doc down dynamic
  6 general homepage how include insurance intrinsic jpg level lightbox link listinline
  6 maincontentofpage moderation muted onsubmit pad palette react read results return search sec
  6 short striped tile two works
  7 <h5 aad basic borders centered directory entry episode fba home instructions ltr master
  7 messagecontent null package paragraph property recipes remaining submission tax today
  7 usercontent wall wpheader wysiwyg
  8 ace art awards bold contents cooked cos genesis landing numbers owner postcontent products
  8 rte shop summary switch toc ugc writing
  9 <h4 articlebody bodywrapper cats interior lists long professional prose routine snippet step
  9 toggle translation uuid
 10 book browse cellspacing clickable contentcontainer details truncate
 11 boundary closed markdown message messagelist river span vert
 12 <pre <ul discussionforumposting ordered
 13 <h3 condensed
 14 <p ingredients
 15 pdp
 16 valign
 17 <dt
 19 <h2 sect
 22 recipe
"""

# The same for a text's first words, last sign (#.) and shape (#size:links).
TEXT_CLUES = """
-58 #14:3
-50 #13:3
-45 #1:3
-34 #11:3
-32 #2:3
-31 #10:3
-29 #4:2 #8:3 #9:3
-28 cookies
-27 #1:0 #7:3
-25 ©
-24 #6:3
-21 #12:3 #3:3 artikel
-20 #4:3 #5:3
-18 bild sie
-17 #6:2
-16 #11:2 #4:0 #7:2 posts
-15 #4:1 #5:1 #5:2 sign subscribe
-14 content forum import latest news newsletter sorry
-13 #> copyright div shipping site zum
-12 #3:0 #9:2 advertisement beitrag compare founder government products related share stories
-12 teilen
-11 comment cookie follow join kommentar servi table thema user
-10 ago aktuelle cart disclosure email kommentare loading log matt sales story subject terms
-10 unsere writer yoga
 -9 #… #→ #️ adobe bell bin coach comments costs dich dieser disclaimer guides independent links
 -9 md purchase therapy unlimited
 -8 #5:0 #8:2 account agree anything articles auch beiträge blog broad card committed december
 -8 english expand get gov joined lifetime login loo mehr menu person personal questions reply
 -8 rights signing te themen topics views
 -7 #6:1 #’ add author bei break cat contact cybersecurity dedicated discussion edited estimated
 -7 everything featured home https img james kontakt könnte lesen llc member min movies
 -7 nachrichten otherwise page please profit recommend register replacement replies reviewed
 -7 rewards sell short sponsored src style tags tim travelers trending website written zu 评论
 -6 #€ 000000 affiliate article average bank biden bit board cleaning com contains corona driver
 -6 du ensure episode events except folks foto hier individuals kit learn left let linkedin
 -6 listen magazine mail major now ok order os our personalized plans podcast politics portal
 -6 post primary product references rep rund save schon senior skip sort startseite stay su
 -6 submitting tell thi us want weitere workout world
 -5 #+ #10:2 #7:1 #F #] acce accessories address allows appreciate apr associate aus b both box
 -5 browse button california certified checking chief choice chris community config court
 -5 current dear dem den discover donate editor editorial en explore facebook feedback fi find
 -5 free front great head help ho holiday ihr ihre impact impressum interface introduced invest
 -5 io jetzt job keine looking me more na neue non note noted noticed offe openai policy popular
 -5 position premier provide rates reading ready receive replace request ru scott sean seek
 -5 selected signed softwa standard store subscribers suite supp tag thanks track trans tried
 -5 updated vegan virtual vision welcome wish wr wrote zur ©0000 Über ←
 -4 #2:0 #i #号 #网 #！ 00mm 0m abo above al alle alternate amazing anmelden appointment auf backed
 -4 browser by career categories clicking co col consists consumer continued convenience covers
 -4 cr crea datenschutz delivery desi diese discuss diy due earn ed edit elect elevate else
 -4 energy enjoyed espresso established evaluate exp fe fits founded gardening generative glad
 -4 graduate graphics guidance held hu image improve income information interessiere inv
 -4 investment ipsum israel i’m ja knowledge leading leads league leave leaving lifestyle logo
 -4 london los love makers manag mark max meat members mi minutes miss mit movement national
 -4 navigating newsletters noch noise offer oil oops open ordering orders other paul planner
 -4 points pos precise price rated ratings re read recommended registered responses search
 -4 seeking select seller sellers shelf shopping six society son sp stand started stock strat
 -4 strategies suche summer supported talk technical term thousands tired topic touch tr
 -4 ultimate unit usd val variety viewed we wealth wh whatever work worked worst wow × über 首页
 -3 #5 #6:0 #; #O #R #o #p #荐 00 0000 0000000 about access ad advertising am application apply
 -3 authors banking bis bonus books bottom brand brian buil bundle care careers cert charts chat
 -3 china click closed collections comfort compa complete connect consent could d daily
 -3 developer dies dir do doing double ear enter executive experienced express falls fan
 -3 financing floor food fri fu gro guide had here hey informati insurance intelligence
 -3 investing jobs joe jun keep ko lake last lot luxury main materials means message microsoft
 -3 mind missing must nam name navigation network next notifications nov off party per perhaps
 -3 pet photos pounds premium president prevent print privacy profile que quote recent recently
 -3 res result richard risks route sale sch sessions shop skills software something st star
 -3 starter storage submit suitable tea thank tips top traffic true tv twitter um university
 -3 unlock updates usb version videos view warum wasn watch websites wedding weight winning wit
 -3 wo word wrong wurde you’re zurück › 财经
 -2 #7 and award best book breaking buy carry cons de des ein exclusive expert financial form
 -2 good got guarantee ha her is just like live marketing oder on online out over platform
 -2 positive previous received resources reviews ri s see seeing send services si staff students
 -2 support this usa where you your ·
 -1 app be from how my se security service to
  1 #0 #12:1 #e #r a also data for global i la new of two while
  2 #6 #C #h #y 00000 aber amazon apps april at back based been ca call camera coding const
  2 demand eine electrical essay est example features has html ich important in inhalt into
  2 learning men might most need o offers past power recipes says should sit sleep social some
  2 start th the theme u un used visual windows women would writing – •
  3 #4 #E #N #Q #g #m #s #u #w #） #？ 0 00% 000 abou accounting actually added again agent
  3 analyze ap array attention automate avoid background balance began beyond big blue bottle
  3 brooks businesses but called came campaign car cards cars cases cash ce certification ch
  3 cheap cheese classes clients collaboration combine commit common compact concept console
  3 control cream credits critical cups custo dan dass date decade decades decide department
  3 design detailed difference different direct docs domain draft easiest eating edge ei era eve
  3 every evo ex extension fa few filing fix flexible fo frequently friends frozen ge geht
  3 generally gifts given giving glass golden gu gym handle happy headphones heads heat higher
  3 him hire hiring hr if implementation impressed include install instead international isn’t
  3 john jr kann least lets let’s linear link long lots machine making man many mapping micro
  3 minimalist mir mobile move needs nintendo nvidia overview part parts pdf physical pizza
  3 place pop port prepare pretty pricing processing property protect real really reason rel
  3 reports response returns rig right ring road robert rocket sa same samsung sc scalable seat
  3 sep server shift sind small smart so solid solo sony special stat still stop studies sugar
  3 sweet t task team tha there’s thread time together took tool unique usage use using video
  3 viel vintage vom war way whole window won’t words workforce worry www während yellow yet
  3 zeit zero
  4 #! #% #' #, #11:1 #V #X % 000k 0k ac accessibility against agencies agentic ai allow
  4 anywhere apple applying asked ba before beginn blend bread brown butter capacity catering
  4 changed checklist cl clean clearance cli coffee compatible concerned configuration
  4 construction continues cost creek dabei database dec default depending designer despite dive
  4 during each ecommerce editing eligible employee es euro ev even experience file film fitness
  4 five function g gam grade green haben homeowners identify inch includes increase index
  4 infrastructure init intelligent it js july kee lan launching layout lb leaves leveraging
  4 listing load machines mal marketplace mean memory miles minister ml nasa nat not notes
  4 obtain old one only orange ounces output ov pack packages paint payroll picks plan pm
  4 portfolio possible potential practical probably protocol quiet recognition released report
  4 requests resource restaurant return rich room running runs safe san sauce score section sein
  4 sensor session set setup ship shoe skin slow smith solar solution sometimes spanish sports
  4 standing starting step syste takeaways talking tasks teach that’s them thought title too
  4 toward trust type ui utility vo wanted what who why wor year you’ll zoom —
  5 #B #k #z adding after agents ar arm au black block bluetooth body budget building buying
  5 camp classic clear cloud comes corporate couple deploy der documentation eines elements
  5 enterprise et faster favorite final foam focus gluten habe half hardware hat he his hybrid
  5 iso leverage mar material merchant methods mini mix mod module month multiple natural nun
  5 nutrition often once overall oz pan parameters park pasta path performance pi po police
  5 posted public python quantum release require requires rest rust shaped sheet sound static
  5 sti stu technology template test than their they those tl told tracking upda void waste when
  5 which white wird zealand ½
  6 #8:1 #K #了 000g 000ml according advanced analytics bar can chair collection correct die
  6 elite fabric feel following fresh furniture game github goal goals gold h hand hd hi hiking
  6 hotels however incididunt it’s key know labore language lean level lights m0 menschen mo
  6 multi nearly node op organization pattern plant setting sho single skillet stars steht
  6 string studio taking tax tempor that trail try tutoring understanding van visit “we
  7 #) #/ #12:2 #8:0 $0 $00 00k adjustable another beats beginner certificate clips condition
  7 custom dinner doch don’t easy equipment february generation git iron jul june large maker
  7 march mid monitor number photo portable problem programming record red sei self ser series
  7 sets sich strong tested there ti tomato understand upon v0 very vor wide wireless x
  8 #? #L $000 built conference cover develop dolor ergonomic fit functions hotel int internet
  8 iphone item length lightweight look manufacturer meditation package then water we’ve
  8 workflow
  9 air cast define gaming introduction leather light local met smartphone specified taken
 10 $ automatic chicken development moving pot trade
 11 #11:0 #¶ #“ crm run ut
 12 #. #: #D individual said
 13 #" rental
 14 #9:0 seo
 15 #10:0 #10:1 #9:1
 16 #12:0
 17 #13:0
 18 json
 19 #”
 22 #。
"""

# How much each clue speaks for each page type.
TYPE_CLUES = """
clue article collection discussion documentation listing product service
#author0              14  -1  10   0   4   0  -3
#before_cards0         1  -2   1   1   0   0  -1
#before_cards1         0  -3   1   0   0   0  -2
#before_cards2         2  -2   0   0  -2   0  -3
#before_cards3         3  -4   1   0  -3   1   0
#before_cards4         0  -3   0  -1  -3   1   2
#before_cards5         3  -3   0  -1   0   2   2
#before_cards6         2  -1   0   0  -1   0   1
#before_cards7         1   0  -1   0   0   0   0
#beside_cards0         0   0   2   0   0   2  -1
#beside_cards1         0   0   1   0  -2   1  -2
#beside_cards2         1   0  -1   0   0   1   0
#beside_cards3        -2   0  -2  -1   1   1   2
#beside_cards4        -2   0  -1  -2   1   2   2
#beside_cards5         1   1  -2   0  -1  -2   2
#beside_cards6         1   0  -1   0  -1   0   1
#card_share0           1   1   1   0   0   0  -1
#card_share1           0   1   0   0   3  -4  -1
#card_share2           0   0  -1   1   4  -4  -2
#card_share3           0   0  -1   2   3  -3  -2
#card_share4           2   0   0   2   0  -1   0
#card_share5           1  -2   0   1  -1   0   1
#card_size0            0   0   1  -1   2   0   0
#card_size1            3   0   2   0   0  -1   2
#card_size2           -1  -4   1   0   2  -2   1
#card_size3            0  -1   1   0   1  -1   4
#card_size4            1  -1   0   0  -2   2   3
#card_size5            1  -1   0   2  -2   2  -1
#card_size6            1   0   0   2  -1   0   0
#cards0                1   1   1   0   0   0  -1
#cards1                1   1   1   0   0   0  -1
#cards2                2   0   0   1   0   0   3
#cards3               -1   4  -2   0   5   0   0
#cards4                0   3  -2   1   5  -2  -2
#cards5                2   0  -1   0   2   0  -2
#code0                -1   0   4   9  -1   0   0
#code1                 0   0   3   7  -1   0   0
#code2                 0   0   1   6   0   0   0
#code3                 0   0   0   4   0   0  -1
#code4                 0   0   0   3   0   0   0
#date0                13  -4   8   0   2  -1  -2
#dated0                0  -2   6  -2   1   0   0
#dated1                0  -2   6  -2   1   0   0
#dated2                0   0   7  -1   2   0   1
#dated3                0   0   4   0   4   1   0
#dated4                1  -1   2   0   1   0   0
#headings0            -6   2  -4   3  -4   0   3
#headings1            -1   1  -5   1  -4   0   4
#headings2             2   0  -7   1  -3   0   3
#headings3             1   0  -5   2   0  -2   2
#headings4             0   0  -2   0   3  -1   3
#images0               0  -5   1  -8   0  -2   3
#images1               3   0   4  -5   2   0   0
#images2              -2   0   3  -4   1   0  -2
#images3               0   1   0  -4   0   2  -2
#images4              -5   0   2  -2   0   3   4
#images5              -3   1  -2  -2   0   1   0
#images6               0   3   0   0  -1   2   2
#length0               0   0   1   0  -1  -1   0
#length1              -1  -4  -1   0   1   0   1
#length2               0  -3   0   0  -2  -3   0
#length3               3   0   1  -1  -2  -3   1
#length4               1  -1  -1   1   0  -1   1
#length5               0  -1   0   0   1   2   2
#links0               -2   0   0   3  -2  -1   1
#links1                0  -1   1   2   0  -3  -2
#links2               -1   3   0   4   5  -3  -1
#links3               -2   4   0   3   5  -1  -2
#links4               -2   4  -1   1   5   0  -2
#links5               -2   2  -1   0   4   0   0
#links6               -2   0  -1  -1   3   1   0
#named0               -1   1   5  -2   0   1  -2
#named1               -1   1   5  -2   0   1  -2
#named2               -1   0   4  -1   1   2  -1
#named3               -1   0   2  -1   1   0  -1
#named4                0   0   1   0   2   0  -1
#paragraphs0           2  -1  -2   2  -5   0   2
#paragraphs1          -2   0  -1   1  -7   0   1
#paragraphs2           1   0   0   1  -1  -1  -1
#paragraphs3           0   0   0   1  -2  -3   1
#paragraphs4           3  -1   0   3  -1  -2   0
#paragraphs5           0   0   1   1  -1  -1   0
#paragraphs6           0   2   1   1   0   0  -1
#pictured_cards0       2   2   1  -6   0   0  -4
#pictured_cards1       2   4   2  -4   0   0  -2
#pictured_cards2       0   1   0  -4   2  -1  -3
#pictured_cards3       1   5   0   0   4  -1  -2
#pictured_cards4       0   4   0   0   4  -2  -1
#pictured_cards5       1   0   0   0   2   0   0
#priced_cards0        -3   2  -1  -3   0   2   1
#priced_cards1        -3   2  -1  -3   0   2   1
#priced_cards2        -3   3   0  -2   1   2   0
#priced_cards3        -2   5   0  -1   3   0   0
#priced_cards4        -1   5   0   0   1   0   0
#priced_cards5         0   2   0   0   0   0   0
#prices0              -6   4  -7  -5   0   4   0
#prices1              -1   9  -2  -1   0   4   2
#prices2              -1   6  -3   0   0   2   0
#prices3               1   6  -1   0   1   0   0
#prices4               1   5  -1   0  -1  -2   0
#prices5               0   4  -1  -1  -1   0   0
#prices6               0   2   0   0   0   1   0
#series0               0   1   1   0   1   0   0
#series1              -1   0   2   0  -1   1   2
#series2              -4   0   1  -1   3  -2   0
#series3              -4   2   0  -1   8  -3   1
#series4              -3   6   2   0   5  -2  -1
#series5               0   1  -1   0   2  -1  -1
#size0                 0   0   0   0  -2  -1   0
#size1                 1  -1  -1   0   0   0   0
#size2                 0   0  -2   0  -2  -1   2
#size3                 1  -1  -2   1   0  -1   2
#size4                 2   0  -1   0   0  -1   0
#size5                 3  -2   0   0   0  -2  -1
#size6                 2  -1   2   4   0  -2  -1
#size7                 1   0   0   1   0  -1   0
#slug0                 1   0  -3   3  -1   0  -4
#slug1                 8  -2   0   0  -2   2  -3
#slug2                11  -5   8   0  -1   9  -1
#slug3                 5   0   5   0   0   5  -1
#styles0               0   1   1   0   1   0   0
#styles1              -1   2   1   0   0  -2  -1
#styles2              -3  -1   0   1  -1   1   1
#styles3              -4  -1   0   1  -5   3   1
#styles4              -1  -2   0   2   0   7   6
#styles5              -2  -2  -1   1   0   1   2
#sureness0             0   1   1   0   1   0   0
#sureness1             0   0   1   0   0  -2  -2
#sureness2             1  -1   0   0   0  -2  -2
#sureness3             0  -2  -1   1   0  -1   1
#sureness4             2  -1  -1   4  -2   0   2
#sureness5             5  -3  -2   4  -7   0   1
#titled_cards0         0   2  -2   0   2  -3  -2
#titled_cards1         0   2  -2   0   2  -3  -2
#titled_cards2         0   2  -1   1   3  -2   0
#titled_cards3         1   4   0   0   2  -1   0
#titled_cards4         0   2  -1   0   0  -1  -2
#untemplated0         -1   1   0   0  -1   0  -1
#untemplated1          2   2   0   0  -1   0   0
#untemplated2          2  -1  -1   1   0   0   2
#untemplated3          3  -4   0   1   0   0   0
#untemplated4          3  -2   0   1   2   0  -1
#untemplated5          0   0   0   0  -1   1   1
+$                     0   0   0   2   2   0   0
+$0                    0   1   0   0   0   2   1
+$00                  -1   3  -2  -1   0   3   0
+$000                 -1   2  -2  -2   0   1   0
+0                    -1   0   2  -2   2   2  -5
+0%                    0  -1   0   0   0   2   2
+00                    0  -2   1  -7   2   2  -8
+00%                   1   0  -1   0  -1   2   1
+000                  -1  -3   0  -6   0   4   0
+0000                  8   0   8  -4  -1   0  -1
+00000                 1  -1   0  -1   1   1   0
+0k                   -1   2   3   0   0   1  -1
+a                    -2   1  -1   3   3  -1   0
+about                 2  -1  -2  -2   0   0   2
+ac                   -1  -1   1   0   1   1   0
+access               -1   0   0   0  -1   1   1
+accessories           0   5   0   0  -1   0  -1
+according             1   0   0   0   0   0  -1
+account              -1  -1   2   0   2   0   1
+action                0   2   0   0  -1   0  -1
+active               -2   0   1   0  -2   1  -1
+activities            0   0   0   0   3   0  -1
+add                   0   2  -1   0  -1   6  -2
+additional            1   1  -1   1  -2   0  -1
+admin                 0   0   2   0   0   0   1
+advanced             -1   2  -1   0   0   3  -2
+after                 3   0   1   0  -1   0   0
+agents                0   0   0   0   1   0   4
+ago                  -1   0   3   0   1   0   1
+agree                 0   0   3   0   1   0   1
+ai                    1   0  -2  -1   1   0   5
+air                   1   0   0   0   3   0   0
+all                   0  -1   0  -3   3   1  -2
+allows               -1   0   0   2   0   0   1
+already              -1   0   0   1   1  -1   0
+also                  1  -2   0   3  -1   0  -4
+always                0   0   1   0  -1   0   2
+am                    0   0   4   0   1  -1  -1
+amazing              -1   2   0   0   0   0   0
+amazon                2   2   0   0  -1   3  -1
+american              4  -1   0   0   0   0  -1
+an                    0   4  -3   2   1  -3  -2
+analysis              0   0   0   1   0  -1   2
+analytics             0   0   0   0  -1   0   4
+and                   0  -4  -2   2   3  -2   1
+answer               -1   1   4   0  -1   0   1
+answers              -1   0   4   0   0   1   0
+any                  -2   1   1   0  -1   0   1
+api                  -1   0  -1   1   2   0   1
+apple                 0   2   1   0  -2   0  -1
+application           2   1   0   0  -1   0   1
+apply                -1   0   0   0  -1   0   4
+apps                 -1   0   0   2   0   2   3
+april                 0   1   1   0  -1  -1   0
+ar                    0   1   0   0   1   0  -1
+are                   3  -2   0   0   0  -3   0
+area                  0  -1   0   0   2   0   0
+arms                  0   0   0   0   2   0   0
+article               1   0   0   1   1   0  -1
+as                    0  -1  -2   1   1   0  -1
+ask                   0   0   1   1  -1   0   0
+asked                -1   0   3  -1   0  -1   0
+at                    2  -1   0  -1   1   0   0
+automatic             0   3   0   0  -1   0   0
+available            -3   0  -2   1   1   2  -2
+average               1   0   1   0   3  -1   0
+b                     0   2   1  -1   0  -2   2
+back                  0   0  -1  -1   1   1   0
+based                 0  -1   0   0   0   1   2
+basics                1   1   0   2   0   0  -2
+battery               0   2   0   0  -1   2  -2
+be                   -3  -2   3   2   0  -1   2
+because               0   0   1   0   0   0   1
+become                0   0   0   0   2   0  -1
+before                1  -2   0   0   2   0  -1
+benefits              1  -1   0   1   0   0  -1
+best                  3   4  -1   0   3  -1  -1
+better                2   0   0   0  -1   3   0
+between               0   1   0   0   2   0  -1
+big                  -1   1   1   0   0   0   0
+birthday             -1   0   0   0   2   0  -1
+black                 0   0   0   0   1   3   0
+blog                  0   1   0  -1   3  -1   0
+blue                  0   2   0   0   0   1   0
+bluetooth             0   2   0   0  -1   1  -1
+book                  0  -1   0   3   0   1   1
+books                -1   0   0   0   3   0  -1
+boost                 1   0   0   0   0   0   3
+both                  0   0   0   1  -2   0  -1
+brand                 1   1   0   0  -1   3   0
+brands                0   6   0   0  -1   0  -1
+brown                 0   0   0   0   2   0   0
+budget                2   1   0   0  -1   0   0
+build                -3   0  -1   0   0   0   2
+building             -2  -1   0   2   0   0   3
+built                 0  -1  -1   0   0   1   3
+business              1  -1   0  -1   1   0   5
+but                   2  -1   2   0   1   0  -2
+buy                   0   1   1   0  -2   5  -1
+by                    0  -3   3  -2   8  -4   1
+c                     0  -4   0  -1   3   2   0
+call                  0   0   0   1   0   0   5
+camera                0   2   0   0  -2   1   0
+can                   0  -2   0   2  -1   0   2
+card                  0   0   0   0   0   2   2
+career               -1  -1   0   0   2   1   0
+cart                 -1   4   0   0   0   4   0
+cases                -3   0   1  -1   0  -1   1
+casual                0   3   0   0   0   0   0
+catalog               0   0   0   0   2   0   0
+categories           -1   2   0  -1   1   0  -2
+category             -3   2   1   0   2   0  -3
+center                4  -1   0   0   0   2   2
+certificate           1   0   0   0   3   0  -1
+chapter              -1   0   0   2   0   0   0
+check                 1   1  -1   0  -1   1  -1
+choose                1   3  -1  -1  -2   0   1
+choosing              3   0   0   0   0   0   0
+city                  0   0   0   0   0   0   2
+clear                -1   0  -1   0   1   0   1
+click                -1   0   1   0  -2   0   1
+clients              -1   0   0   0   0   0   2
+cloud                 0   0   0  -1  -2   0   1
+cm                    0  -1   0   0   0   2   0
+co                    1   1   0   0  -3   1  -1
+code                  0   1   0   2  -1   1   0
+coffee                0   0  -1  -1   0   0  -2
+collection            1   3   0   0  -2   0  -1
+color                -1   2   0   0   0   2  -2
+com                   0   0   2   0   0   0   0
+comes                 3   0   0  -1   0   1  -2
+command              -1   0   0   2   0   0   0
+comment               0   0   2   0   1   0  -1
+comments              2   0   0  -1   2   0   0
+companies             2   0   0   0   0   0   2
+company               1   0  -1  -1   1   0   1
+complete              0   0   0   2   0   0   1
+computer              0   1  -1   0   3   0  -1
+con                   1  -2   0   0   1   0   0
+condition             0   0   0   0   0   2   0
+configuration        -1   0   0   2   0   0   0
+connect               0  -1   2   0  -1   0   2
+consider              1   0   1  -1  -1   0   0
+consulting            0   0   0   0   0   0   2
+contact               0   1  -1   0   0   0   8
+content               2  -1  -1   0  -2   1   0
+contents              2  -1  -1   2   0  -1   0
+context               2   0   0   0   0   0   0
+continue              0   1   2   0  -1   0   0
+control               0   0   0   1  -2   1  -1
+cook                  3   1   0   0   0   0   0
+copy                  1   0   0   2  -1  -1   0
+copyright             1   0   0   0   1   0   0
+core                  0  -1   0   1   0   2   0
+cost                  2  -1   0   0   0  -1   0
+costs                 0  -2   0   1   1  -1   0
+could                 0   2   3   0  -1   1   0
+course                0  -1  -1   2   0   0   2
+cover                 0   0   0   0  -1   0   2
+create               -2   0   3   5   0   1   0
+creating              0   0   0   2   0   0   0
+credit                1   0   0   0  -1   0   3
+custom               -1   1   1   0  -1  -1   2
+customer              0   1   0   0   0   1   4
+customers            -1   1   0   0  -2   1   5
+d                     0  -1  -1   0   1   1  -1
+data                  0  -2  -1   1   2  -1   3
+date                 -1   0   0   0   1   2  -1
+day                   2   0   0   0   2   4  -1
+days                 -2  -2  -2   0   1   1   1
+de                    0   1  -3  -1   0   1  -3
+deals                 0   1   0   0  -1   0   2
+debian               -1   0   0   3   0   0   0
+dec                   2  -1   0  -1   1   0  -1
+december              3   1  -1  -1  -1   0   0
+default              -1   0   0   2   0   1  -1
+delivery             -1   1   0   0   0   3  -1
+department            1   0   0   0  -1   0   2
+des                   1   0   0   0   0   1  -2
+description          -4  -1  -1   2   0   4   1
+design                0   0   0  -1   1   1   1
+details              -2  -1   0   1  -2   4   0
+dev                   0   0   0   0   3   0   0
+develop              -2   0   0   1   0   1   2
+developer            -1   0   0   0   3   0   0
+di                    1  -1   0   0   2   0  -1
+die                   2   0   0   0   0   0   0
+difference            1   2   0   0   0   0  -2
+digital               0   1   0   0   2   0   1
+dimensions            0   0   0   0   0   3   0
+discover              2   1   0   0   4   0  -1
+discussion           -3   0   4   1   0   0   0
+display               0   0   0   0  -1   2  -1
+do                   -1  -2   1  -2   0   2   0
+documentation         0   0   0   2   0   0   0
+does                  2  -1   0   1   0   0  -1
+don                  -1   1   3   0   0   1  -1
+double                0  -1   0   0   3   0   0
+download              0   0  -1   0   0   1   1
+dry                   0  -1   0   0   0   1  -1
+e                     0   0  -2   2   1   2   0
+east                  0   0   0   0   2   0   0
+easy                  2  -1   0   0   2   1   0
+edited               -1   0   4   0   1   0   0
+el                    0  -1   0   0   0   1   0
+email                 5  -1   0  -1  -2   0   0
+end                   0   1   1   0  -1   0   2
+ends                 -2   0   1   0   0   0   0
+engineer             -1  -1   1   0   2   0   0
+enjoy                 0   0   0   0  -1   1   1
+enterprise            0   0   0   0   0   0   3
+equipment             0   0   0   0   2   0   0
+essential             2   1   0   0  -1   0   0
+ev                    0  -1   0   0   2  -1   0
+even                  1   0   0   1   0   0  -2
+ever                  0   0   1  -1   3   0   0
+every                -1   1   0   0   0   1   2
+everything            1   0   0  -1  -2   1   0
+example               2   0   0   2   0   0   0
+executive            -1  -1   0   0   2   0   2
+explore               1   2  -1   0   0   0   1
+exploring            -1   0   0   1   3   0  -1
+extra                 1   3   0   0  -1   0  -1
+f                     0   1  -1   1   1  -1  -2
+facebook              2  -1   0   0   1  -1  -1
+faqs                  0  -1   0   0   2   0   3
+fast                  0   0  -1   0   1   0   1
+favorites             0   3   0   0   0   0  -1
+featured              0   2   0   0   1   0   0
+features              0   3   0  -1  -2   4   0
+february             -1   0   0   0   5   1   0
+few                   0   0   0  -1  -1   0   2
+fi                    2   0   0   0  -1   0   0
+field                 0  -1   0   1   2   0  -1
+file                  0  -1   0   1   0   0  -1
+filter               -1   4   1   0   0  -2  -1
+filters               0   3   0   0   2  -1   0
+find                  0   0  -1  -2   0   0   4
+first                 2  -1  -2   0   0  -1   1
+fitness               0   2   0   1   1   0  -1
+flexible              0   0   0   0  -1   0   2
+follow                0   0   3   2  -1   0  -1
+following             0   0   0   2  -1   0  -1
+for                   1  -4  -1   0   3   0   2
+form                  0  -1   0   2   0   0   2
+forum                -2   0   7   0  -1   0   0
+fr                    0   0   0   0   3   1  -1
+free                 -2   0  -2  -2   5   0   3
+from                 -1   0   0  -1   2   0   2
+full                  0  -2  -1   0   0   1   1
+function              0   0   0   3   0   0   0
+future                0   0   0   0   3   1   0
+g                     4  -1  -1   0   2   0   1
+gain                  0   0   0   0   0   0   2
+game                  0   1   0   0   2   3  -1
+ge                   -3   1   0   0   2  -1  -2
+general              -2  -1   1   1   0  -1   0
+get                   2  -2  -2   0   0  -2   5
+getting               0   0   1   0   3   0   0
+global                1  -1   0   0   1   0   2
+go                   -2   1   1   0  -1  -1   2
+good                  1   0   1  -2   0   0   0
+google                1   0  -1   0   3   1   0
+great                 0   3   0  -1   1   0   0
+green                -1   3   0   0   2   0   0
+guarantee             0  -1   0   0   2   1  -1
+guide                 2  -1  -1   2   0   0  -3
+h                     0   1   0   0  -3   0   1
+happy                -1   2   0   0   0  -1   0
+has                  -1   1   0   1   0  -1   0
+have                  1  -1   2   0   4  -2  -1
+he                    0   0   0  -1  -2   0   1
+headphones            0   3   0   0   0   0   0
+health                2   1  -1   0   1  -1   0
+help                 -2   2   0   0   0   0   2
+helpful               0   0   0   2   1   0  -1
+here                  0   0   1  -1  -4  -2   0
+hey                  -1   0   2   0   0   0   0
+hi                    0   1   3   0   0   0   0
+high                  0   1  -1   0   2   0  -2
+highest               0   3   0   0  -1  -1   0
+home                 -1   2   0  -1   1   0   4
+hope                  0   0   2  -1   0   0   0
+hour                 -1   0   0   0   0  -1   2
+hours                 1  -2  -1  -1   1   0   0
+house                 0   0   0   0   2   0   0
+houston               0   0   0   0   2   0   0
+how                   0   1  -1   0  -1  -1   5
+https                -1  -1   4   1   0   0   1
+human                 0   0   0   0   2   0   0
+i                    -2  -3   3   0   2   0   1
+id                    0  -1   1   0  -1   1   0
+ideas                 0   0   0   0   3   0   0
+if                    3   0   0   2  -1  -3  -2
+image                 0   0   0   0  -2   1   0
+images                1   0   0   0   0   1  -1
+impl                 -1   0   0   2   0   0   0
+important             2   1   0   1   0  -1   0
+in                    1  -1  -1   0   1   0   0
+inc                   1   0   0   0   3   0   0
+include               0   0   0   1   0   0   1
+included              1  -1   0   0   0   3   0
+increase              0   0   0   0   0   0   2
+info                 -1  -1   0   0   0   2   1
+information           0   0  -1   0   0   1   4
+ingredients           4   0   0   1   0   2   0
+insights              1   0   0   0   0   0   2
+install               0   0   0   1   2   0   0
+institute             2   0   0   0   0   0   0
+instructions          2   0   0   0   1   0  -1
+insurance             2  -1   0   0  -1   0   2
+intermediate         -1   0   0   0   3   0   0
+introduction         -1   0   0   2  -1   0   0
+is                    5  -1   0   3   3  -2  -6
+it                   -2   0   1   0  -2   0   0
+item                  0   0   0   2  -2   4  -1
+items                -1   5   0   1   0   2   0
+it’s                  4   1   0  -1   0   0  -2
+j                    -2   0   0   0   1   1   0
+jobs                  0  -1   0   0   2   0   0
+join                 -1   2   0   0   0  -1  -1
+joined                0   0   2   0   0   0   0
+js                   -2   0   0   2   1   0   0
+json                  0   0   0   2   0   0   0
+just                  1  -1   1  -2  -2   0   1
+k                     1   0  -1   0   2  -1   2
+keep                  2   0   0  -1   1   0   1
+key                   4  -1   0   0   4   1   0
+kind                  0   2   2   0   0   0  -1
+know                  1   0   0  -1   2   0   0
+l                    -1   0  -1   1   0   1   0
+la                    0   0  -1   0   4   2  -1
+lake                  0  -1   0   0   3   0   0
+large                 2  -1   0   0   0   0  -1
+last                  0   0   1   1  -1  -1  -2
+latest                0   0   0   0   1   1  -3
+learn                 2   0  -1   1  -2   3  -1
+learning              0   1   0   2   5   0   0
+legacy                0   3   0   0  -1   0   0
+let                   2   2   0   0   0   0   0
+level                -2   0   0   2   3   0   0
+li                    2   0   0   0   0   0   0
+license               2   0   0   0  -1   0   0
+light                 1   0   0   0   1   1  -1
+like                  1   2   4  -1  -1   0   0
+limited              -2   2   0   1   0   0   0
+link                  1   0   0   1  -2   0  -1
+links                 2  -1   0   1   0  -1   0
+list                  1   0  -2   1   0  -1  -2
+listen                0   0   0   0   2   0  -1
+lists                 0   0   0   0   2   0   1
+ll                    1   4   0   0  -1   0  -1
+loading              -1  -2   1  -1   3   0   0
+local                 0   0   0   0   3   0   2
+location              1   0   1   1  -1   0  -1
+log                  -1   0   2   0   0   0   0
+longer                1   0   0   0   0   2   0
+looking               0  -1   0  -1   4   0   2
+love                  0   0   1  -1   0   0   1
+m                     0  -2   1   0   5  -1   2
+m0                    0   2   0   0  -1   0  -1
+ma                    0   0   0   1   2   2  -1
+machine              -1   0  -1   0   3   0   0
+made                  2   0   0   0   0   0  -3
+main                 -1   1   0   1   1   0   0
+make                  1   0  -2   1  -2  -1   1
+makes                 0   2  -1   1  -2   0  -1
+making                0   0   1  -1   2   0  -1
+man                  -1   2   0   0   2   0   0
+manage                0   0   1   1   0   0   3
+management            2   0   0  -1   0   0   3
+manual               -1   1   0   2   1   0  -1
+many                  0   1   0   3   0  -1   0
+map                   0  -1   0   0   2   1  -1
+mar                  -1   0   0   0   3   0  -2
+march                -2   0   0   0   2  -1   1
+market                2   0  -1   0   1  -1   0
+marketing             1   0   0   0  -1   0   6
+may                   0   0   2  -1  -1   0   0
+me                    0   2   2   0   2   0  -2
+means                -1   0   0   2   0   0   0
+meet                  2  -1   0   0   0   0   2
+member               -1   0   3   0  -1   0   0
+members               0   0   1  -1   2   0   1
+memorial              0   0   0   0   2   0   0
+men                   0   4   0   0   0   1   0
+menu                  0   0  -1   0   0   1  -2
+million               0   0   0   0   2   1  -1
+min                   4   0  -1   0   0  -1  -1
+mo                   -1   2   0   0   1   0   0
+mode                 -1  -1   0   2   0   1   0
+model                 0  -1   0   1   0   2   2
+modern               -1   1   0   2  -1   1  -1
+module               -1   0   0   2   1   1  -1
+month                 1   0  -1   0   0   0   2
+more                 -1   2  -2   0   0   1  -3
+most                  2   2   0  -1   0  -1  -1
+multi                -1   1   0   0   0   0   0
+must                 -1  -1   1   0   1   0   0
+my                    2   2   1  -4   0  -2  -2
+n                     0   1  -1   1  -1   0  -1
+name                  3  -2   0   2   0   0  -2
+national              1   0  -1   0   2   0   0
+need                  0   1  -1   0  -1   0   4
+needs                 0   0   0   0   2   0   1
+new                   0  10   2  -1   0   4  -3
+newest               -2   0   3   0   0   0   0
+news                  1   1   0  -1   3   0   0
+newsletter            2   3   0   0   0   0  -1
+next                  0   0  -1   1  -3   1   0
+no                    0   0   1   0  -2   0   1
+node                  0   0   0   2   0   0   0
+not                   1  -2   1  -1   0   0  -4
+note                  0  -1   1   6  -1   0   0
+notes                 0   0   0   1   3   0   0
+now                   0   2  -1  -1  -2   0   0
+number                0  -1   0   0  -1   1   0
+nutrition             3   0   0   0  -1   0  -1
+o                    -2   0   0   0  -1  -1   2
+object                0   0   0   2   0   0   0
+october               2   0   0   0   0   1   0
+of                    0   1  -7   1   1  -2  -1
+off                   0   0   0   0   3   0   0
+offer                 0   4   0   1  -1  -1   1
+offers                0  -3  -2  -1   1   0   0
+office               -1   1  -1   0  -1   0   0
+often                 1   0   0   0   0   0  -1
+ok                    0   1   0   0  -1   1   0
+on                    4   0  -3   2   2   0  -4
+once                  2   1   0   0   0   0   0
+one                   1  -1   0  -3  -1   0   2
+online                0  -3  -2  -1   0   0   1
+only                  1  -1   0   2   0   3  -1
+open                 -2  -2   0   0   1  -1   2
+options              -2   3   0   3  -1   2   0
+or                    2  -1   0  -1   0   0   6
+order                -1   1   0   0   0   1  -1
+org                   2   0   0   0   0   0  -1
+os                    0   0   0   0   0   2   0
+other                -2  -1   0   1   2   1   0
+our                   0   4  -2  -3  -2   0   2
+out                   2   3   0   0  -1   3   0
+output               -1   0   0   2   0   0   0
+over                  0   1  -1   0   2   1  -1
+overview             -1  -1   1   4  -1   0   3
+own                   0  -1   0   0   2   2   1
+p                     5  -1   0   1   0   1  -2
+package              -1   0   0   1  -1   0   3
+packages             -1   0   1   1   0   0   3
+page                 -4   0   1   4   0   0  -1
+para                  0   0   0   0   0   2   0
+park                  0   0   0   0   4   0   0
+part                  1   0   0   1  -1   0   1
+party                 0   0   0   0   2   0   0
+people                2  -1   0  -2   0  -1   1
+per                   2   0  -1   0   0  -1   2
+performance           0   0   0   0   0   2   3
+personal             -1   1   0   0   1  -1   2
+phone                 0   1   0   1  -2  -1  -1
+photo                 2   0   0   0   0   0   0
+place                 2   0   0   0   0   0   0
+plan                  1  -1   0   1   0   0   4
+planning              0   0   0   0   1   0   3
+platform              1   0   0   0   0   2   2
+platforms             2   0   0   0   0   0   0
+play                  0   0  -1   0  -1   4  -1
+please               -1   0   3  -2   0  -1   0
+plus                  0   0   1   0   2   2   0
+pm                    0   0   2   0   0   0   2
+policy                0   0   0   0   1  -1  -2
+popular               0   2   0   0   0   0  -1
+portable              0   3   0   0  -1   0  -1
+possible             -1   1   1   2  -1   0   0
+post                  1  -1   4  -1   0   1   0
+posted                0   0   3  -1   3   2   0
+posts                 0   0   5   0   0   0   0
+power                -1   6   0   2  -3   2  -3
+powerful              0  -1   0   0   1   2   0
+pr                    0   2   0   0   0   0  -1
+pre                   1   1   0   0  -1   0   2
+prep                  2   0   0   0   0   0   0
+previous             -1   0   0   0   0   0  -2
+price                 0   2   0   0   1   3  -1
+print                 2   0   0   0  -1   1   0
+privacy               1   0   0  -1   1  -2  -1
+product              -2   1  -2   0  -3   3   1
+products              1   6  -1   0  -1   1  -1
+professional          0  -1   0  -1   0   1   2
+program              -2   0   0   0   4   1   2
+programs              0   0   0   1   3   0  -2
+project               0  -1   0   1   0   0   2
+pros                  2  -1   0   0   2   0  -1
+protection            0  -1   0   0  -1   1   3
+provide               1   1   0   2   0   0   0
+providers             0   0   0   1  -1   0   2
+provides              0   0   0   4   0   0   1
+published             3   0   0   0   1   0  -1
+purchase              0  -1   0   0   1   3   0
+q                    -1   0   2   2   0   2  -1
+quality               0   2  -1   0   0   0  -2
+quantity              0   0   0   0   0   2   0
+question             -3  -1   3   0  -1   0   0
+questions            -1   0   2   0  -1   0   3
+quick                 2   2   0   2   0   0  -1
+quote                 0   0   2   0  -1  -1   1
+r                    -1   0   0   2   3   0   0
+range                 2   1   0   0   0   1   0
+rated                -1   1   0   0   0   2  -1
+rates                -1   0   1   0   0   0   2
+rating                1  -1   0   0   2   1   0
+re                    1  -2   4  -3  -1   0   0
+read                  0  -3  -1   0   3   0  -2
+reading               1   0   1   0   2   0   0
+ready                 2   0   0   0   1   0  -1
+real                  2  -1   0  -1   0  -1   4
+really               -2   1   3   0  -1   0   2
+rec                  -1   0   0   0   3   0   0
+recipe                3   0   0   0   1   0   0
+recipes               2   0   0   0   1   0   0
+recommended           0  -1   2   0   2   0  -1
+red                  -2   1   0   0   1   0   0
+reddit               -1   0   2   0   0   0   0
+reference             0   0   0   2   0   0   0
+register             -1   1   1   0   0   0   3
+related               0  -2   1   1  -2   2  -2
+relax                 0   2   0   0   0   0   0
+rental                0  -1  -1   0   3   0   0
+rep                   0   0   0   0   0   2   0
+repair               -1  -1   0   0   2   2   2
+replies              -2   0   4   0   0   0   0
+reply                 0   0   4   0   0   0   0
+request               0   0   0   0   2   0  -1
+research              3  -1   0   0   1   0  -1
+resources             2  -1   0   2   0   0   0
+results              -1   2   0   0   2  -1   1
+resume               -1  -1   0   0   0   1   3
+retirement           -1   0   0   0   0   0   3
+returns              -1   2   0   2  -1   3  -1
+review                1   0  -1  -1   0   2   0
+reviews              -2   3  -2  -1   1   3   0
+right                -1   2   0   0  -1  -1   0
+risk                  1   0   0   0   0   0   2
+rules                -1   1   2   1  -1   0   0
+run                  -3   0   1   5  -1   0   1
+s                     0   2  -1   0   7   3  -1
+safety                0   3   0   0   0   1  -2
+sale                 -1   4   1   0   0   0  -1
+sales                 0  -1   0   1   0   0   3
+save                 -1   1   0  -1  -3   1   2
+scale                 1   0   0   0   0   0   2
+schedule              1   0   0   0   1   0   3
+science               0  -1  -1   0   4   0  -1
+screen                0   0   0   0  -1   2  -1
+se                   -2   1   0   2  -1   0   2
+search                0   1  -1   1   0  -1  -2
+security              2   0   0   0  -1  -1   3
+see                  -1   0  -1   1  -1   2   2
+select               -2  -1   0   0   0   0   1
+senior                1  -1   0   0   2   0   0
+series                0   4   0   3   0   0  -2
+service               0  -1   0   1   1  -2   1
+services             -2  -2   0   1   0   1   7
+set                   1  -1   0   2  -2  -1   2
+sets                  1   2   0   0   0   0  -1
+shape                -1   0   0   0   2   0  -1
+share                 5   0   5   0   0   1  -1
+shipping              0   2  -1   0   1   4  -2
+shoes                 0   2   0   0   0   0   0
+shop                  0  16   0   0   0   0  -3
+short                 0   0   0  -1   2  -1   1
+should               -1   0   0   2  -1  -1   0
+show                 -1   4   0   1   1   0   0
+showing               0   2   0   0   0   0   0
+shown                 2   0   0   0   0   0   0
+sign                  0   3  -1   0   0  -1  -1
+simple                0   0   0   1   3   0   0
+single                0   0   0   1   1   0   2
+size                  1   0  -1   0   3   2  -2
+skills                0   0   1   0   3   0  -1
+skip                  0   1   0   0  -1   0   1
+small                 2   1   0  -1  -2  -1   0
+smart                 1   1  -1   0  -1   1  -1
+so                    1   0   2  -2  -3   0   0
+social                0  -1   1   1   5   0   0
+software              0   0   0  -1   2   1   0
+sold                  0   0   0   0   0   3   0
+solutions            -2   0   1   0  -2  -1   2
+some                  2  -1   1   0   3   0   0
+sort                 -2   5   1   0   4  -4  -1
+source               -1   0   0   4   1   2   0
+special              -2   2   0   1   1   0   0
+specifications        0   0   0   0   0   2   0
+sports                0   2   0   0  -1   0   0
+st                    1   0   0   1   1   0  -1
+stack                -1  -1   0   0   4   0   1
+stand                -1   2   0   0   1   0  -2
+standard              1  -2  -1   0   0   1  -1
+stars                 0   0   0   0   0   2   0
+start                 2  -1   0   1  -2  -1   3
+started               0   0   1   1  -1   0   5
+state                 1  -1   0   0   1   0   0
+step                  2   0   0   0   0   0   1
+still                 0   0   1   0   0   0   0
+stock                 0   3   0   0   0   2  -2
+storage               0   1  -1   0  -2   1   0
+strategy              1   0   0  -1   0   0   2
+streaming            -1   0   0   0   0   2   0
+students              0   1  -1  -1   1   0   2
+study                -2   0   0  -1   1  -1   1
+subject               0   0   0   0   3   0   0
+subscribe             2   1  -1   0   5   0  -1
+supplies              0   2   0   0  -1   0   0
+support              -3  -1   0   0   1  -1   1
+sure                 -1   0   2   0   1   0   0
+system                0  -1   0   2   0   3   0
+t                     0  -2   0   0   0   0  -5
+table                 1   0  -1   4   1  -1   0
+tags                  0   0   2   0   0   0   0
+take                  2  -2  -1   1  -1   0   2
+te                   -1  -1   0   1   0   0   2
+teacher              -1   0   0   0   2   0   1
+team                  2   0  -1  -1  -2   0   3
+teams                 0   1   0   0   0   0   2
+tech                  1   0   0  -1   2  -1  -2
+testing              -1   0   0   2   1   0   0
+text                  0  -1   0   2  -1   0   0
+th                   -1  -2   0   1   1   0   0
+than                  0   0   0   0  -2   1  -1
+thank                 0   0   2   0   1   0   1
+thanks                0   0   2   0  -1   0  -1
+that                  1  -2   3   4  -3   0  -2
+the                   0  -1  -2   2   4  -4   2
+their                 2   0   0  -1   0  -1   1
+then                  0   0   0   2   0   0  -1
+there                -2   1   1   0   0   0  -4
+these                 2  -1   0   0   2   0  -2
+think                 1   0   2  -1   0   0   0
+this                 -2  -3   4   5   0   2  -2
+thread               -1   0   3   0   0   0   0
+through               1  -1  -1  -1   0   0   0
+time                  0  -1  -1  -1   0   0   1
+tips                  3   0   0   0   5   1   0
+to                   -2   0   0   2   1   0   0
+today                 0   0   1   0   4   0   2
+today’s               0  -1   0   0   2   0   0
+tool                 -1   2   0   1   0   0  -1
+tools                 1   1  -1   0  -2   0  -1
+top                   3   0  -1   2   1   0   0
+topic                -1   0   4   2   0   0   0
+total                 2   0   0   0   0   1   2
+tr                   -2   0   1   0   1   0   2
+training             -1   2   0   2  -2   0   0
+travel                0   2   0   0   1   0   0
+trial                 1   0   0   0   0   0   2
+true                 -1   0   1   0   0   0   0
+trusted               0   0   0   0   0   0   5
+try                   0   0   0   0  -1   0   2
+tu                    0   0   0   0   1   2   0
+tweet                 1   0  -1   0   0   0   0
+twitter               2   0   0   0  -1   0  -1
+two                   1  -1  -1   0  -1   0   1
+type                  0   1   0   2  -1  -1   0
+types                 1  -1   0   2  -2   0   0
+u                     0  -2   0  -2   1   1  -2
+ui                    0   0   0   0   0   0   2
+under                 1   0   0   0   2  -1   0
+understand            0   0   0   0   0   0   2
+understanding         1   0   0   0   0   0   0
+united                3   0   0   0  -1  -1   1
+up                    1   1  -2   0  -2   0  -2
+updated               2  -1   1   2   0   0  -1
+updates               0  -1   1  -1   1   0  -1
+us                    0   1  -2  -1   4  -1   9
+use                  -3   0   0   4   1   1  -2
+used                 -1  -1   0   2   1   0  -3
+user                 -2  -1   2   2  -2   0   0
+users                -2   0   0   0   1  -1   1
+using                -1  -2   0   2   4   0  -2
+v                     0   3   0   2  -1   0   0
+value                -1   0   0   3  -2   0   2
+various              -2   0   0   2   0   0   2
+ve                    2   0   2  -1   1   0  -1
+version               1   0   0   2   0   1   0
+video                 1   4   0   0  -1   0   0
+view                 -2   6  -1   0   2   2  -1
+views                -1   0   3   0   0   1   0
+votes                 0   0   1   0   0   0   0
+vs                    2   1   0   0   1   0  -1
+w                     0  -1   1   0   0   2  -1
+want                  1   0  -1   0  -1  -1   0
+warning              -1   0   0   1   2   0  -1
+was                   1  -1   2  -2   3   0   0
+watch                 0   1   0   0   0   1   1
+water                 0  -2   0   0   2   1   0
+way                  -1  -1   0   1   0  -1   0
+we                    6   1  -2  -3   0  -3   4
+wear                  0  -1   0   0   2   0   0
+web                   0  -1   0   1  -3   2   2
+website               0  -1   0   0   0   1   0
+week                  0  -1   0  -1   4   1   1
+weekly                0   0   0  -1   2   0   1
+weight                0   2   0   0  -1   3  -1
+welcome               0  -1   0  -1   2  -1   0
+well                  2   0   1   1  -1   0  -1
+we’re                -1   0   0   0  -1   1   2
+what                  3  -1   1  -1   3  -1   0
+when                  0   0   0   3  -2   0   0
+where                 0   0   0   2  -1   1   1
+which                -2   0   1   0   0  -2   0
+while                 3   0   0   0   1   0   0
+white                 0   2   0   0   0  -1   0
+who                  -1   0   0  -1  -1   0   5
+why                   0   0  -1  -1   1   0   2
+wi                    0   1   0   0  -1   0   0
+will                  2  -2  -1   0   2   0   0
+winning               0   0   0   0   2   1  -1
+wireless              0   3   0   0  -1   1   0
+with                  0   1  -2  -1  -4   3   3
+women                 0   4   0   0  -1   0   0
+work                  1   0   0  -1  -1   0   1
+works                 0  -1  -1   1  -1   0   2
+would                 0   0   1   0   0   0   0
+write                 1   0   0   2   0   3  -1
+writing               0  -1   0   0  -2   0   1
+written               3   0   0   0   0   0   0
+www                   0   0   2   0   0   0   0
+x                     0  -1   0   0  -1   1  -2
+y                     0   0  -1   1   2   1   0
+year                 -2   0   1  -1   1   0   0
+years                -1   0   2  -1   0   0   2
+yes                  -2   0   1   0   0  -1   0
+yo                    1  -1  -1   1  -2   0   1
+you                  -7  -2   1   1  -7   0   3
+your                  2   0  -3  -1  -1   1   5
+you’ll                0   0   0   0   0   1   4
+you’re                0   1  -1   0   0  -1   2
+©                     1   0   0   1   1  -1   0
+·                    -3  -1   6   0   0   0   0
+×                     0   0  -1   0   4   0   0
+–                     0   0   0  -1   2   2   2
+—                     1  -1  -2   0   2  -2   2
+•                     1   0   0   0   0   0   0
+€                     0   0   0   0   0   2   0
+分享                   -1   0   4   0   0   0   0
+评论                    0   0   3   0   0   0   0
-a                     4   0   4   0  -1   1  -1
-air                   0   0   0   0   3   0   0
-and                   0  -1   0   0  -3  -2   1
-b                     1   0   0   0  -2   4   0
-best                  5   0   0  -1   0  -1  -2
-black                 0  -1   0   0   0   3   0
-ch                   -1   0   0   5   0   0   0
-coffee                2   1   0   0  -1   0  -1
-data                 -1  -1   0   0   3   0   2
-de                   -1   0   0   1   0   4   0
-fitness              -1  -1   0   2   3   0  -2
-for                   2   0   3  -1   1   0  -2
-from                 -2   0   3   1   0   0   0
-guide                 4   0   0   2  -1   0  -2
-home                 -4   0   4  -8   3  -3   7
-how                   2   0   3   0   0   0  -1
-htm                   1  -1  -1   0  -1   2   1
-html                  0  -4   1  18  -5   6  -4
-i                    -1   0   1   0   0   2   0
-in                    0  -1   4   0   1   0  -1
-index                 3   0   0   1  -1   0  -1
-insurance             1  -1   0   0  -1   0   4
-is                    1   0   3   0   0   0  -1
-jobs                  0  -2   0   0   4   0   0
-m                     0   0   0   0   0   3   0
-news                  0   0   0   0   5   0   0
-of                   -1   0   5  -1   3   0   0
-php                   0   0   5  -1   0   0   1
-pro                   0   0   0   0   0   3  -1
-r                     1   3   0   0   0   0   0
-repair               -1   0   0   0   0   0   5
-retirement           -2   0   0   0   0   0   6
-science               0   0   0   1   7   1   0
-services             -1   0   0   0   0   0   3
-shtml                 4   0  -1   0   0   0   0
-the                   2   0   5   0   0   0  -2
-tips                  3   0   0  -1   0   0  -1
-to                    4   0   6   0  -1   0  -1
-top                   3   0   1   0   0   0  -1
-viewtopic            -1   0   3  -1  -1   0   0
-what                  3   0   1   0   0   0  -1
-x                    -1  -1   1   0   0   4   0
-your                  3   0   1   0   0   0  -1
/a                     8   4  -8  -4  -8   1   0
/about                 0   0   0   0   5   0  -4
/and                   9  -1   6   0   0   3  -1
/article              13   0  -3   0   0   0  -1
/articles             18  -1   9  -1  -5   1   0
/b                     2   8  -1  -1  -4   2   0
/blog                 34   1  -2  -4   9   0  -5
/blogs                 8   0   0   0   0   0   0
/browse                0  13   0  -1   2  -4  -5
/business              2   0   0  -3   5   0   0
/c                     8  20  -3   1   0  -1  -4
/categories           -1   2   0   0  11  -2   0
/category             -5  12   0   1  12  -1  -2
/collections          -1  21   0   1   8  -4  -2
/college               5   0   0  -1  -1   0  -2
/community            -3   0  11   0  -1   0   2
/cooking              -3  -1   5   0   3   0   0
/d                     0  -2   9  -1   3   7   0
/detail               -2  -1  10   1   0   2   0
/discussion           -2   0   6   0  -1   0   0
/doc                  -7   1   0  39   1   0   0
/docs                -12   1   0  44  -2   0  -3
/en                   -5   0  -6   4   7   0   1
/f                     2   0   2   5  -5   0   0
/fitness               1  -8   0   0  10  -1   3
/for                   4   0   1  -1   0   0  -1
/forum               -10   0  37   0  -3   0   0
/forums               -4   0  13   0  -1   0   0
/gb                    0  -4   0   0   7   6  -1
/guide                -9   7   0  18   0   1  -2
/health                4   0   0   0  -1   0   5
/home                  3   6   0   0  -2   0  -2
/latest               -1   0   0   6   0   0   0
/learn                 8  -2   0   3   3  -1  -1
/learning             -1  -3   0   6   2   0  -1
/news                 28   7  -5  -3   0   0  -1
/of                    5   0   0   0   0   1   0
/online                2  -3   0   0   2   0   4
/p                    14  -4  -1   0   1  17  -1
/pages                11  -6   0   0  -2  -4   7
/planning              0   1  -2   0  -1   0   7
/politics              4   0  -1   0   0   0   0
/post                  9   0   3  -4  -1   0  -3
/posts                 0   0   4   0  -1   0   0
/product              -6   0   1   4  -4  29  -3
/products              0  -4   0   0   7  19  -3
/questions            -4   0  10   0   0   0   0
/recipe                6   0   0   1   0   0   0
/recipes               9  -2   0   0   5  -2  -2
/resources            14   0   0  -1  -3   0  -4
/rezepte               6  -1   0   1   0  -1   0
/s                    -4   4   3   0  -2   5  -3
/services            -10   0   0  -1   7  -1  19
/shop                 -2  13   0   0  -3   3  -2
/sports                1  -3   0   0   5   0   0
/stories               7   0  -1  -2   0   0  -1
/story                 2   0   2   0  -1   0   0
/t                    -4   5  17   0  -4   1  -1
/threads              -4   0  17   0  -1   0   0
/tips                  3   0   0   0   0   0  -1
/to                    5   0   1  -1   0   0  -1
/tools                 0   8  -1  -1  -1   0  10
/topic                -8  19  19   0 -10   0  -1
/topics                2  -1   2   0   0  -1  -2
/training             -3   0   0   0   5   2  -1
/travel                3   0   0   0   0   0  -1
/us                   -6  -7  -4   2   0   8   7
/www                   4  -1 -12 -18   1  13   0
><a                   -1  -1   0   0   4   1   0
><article              7  -2   4   0   1  -1  -2
><blockquote           0   0   3   0   0   0   1
><body                 0   1   1   0   1   0   0
><div                  0   1   1  -1   1  -3  -1
><form                -1   0   1  -1   3  -1   1
><h1                   0  -1   3  -2   3   1   0
><h2                  -3   0  -2   2   0  -1   1
><h3                   0  -1   0   0   2   0   0
><h4                   2   2   0   1  -2   0  -1
><header               1   1   0  -2  -3  -3   2
><li                  -1   2   2   0   1  -1  -1
><main                 3  -1   0  -1   2  -1   1
><noscript            -1   0   2   0   0   0   0
><p                   -1   0   0   1  -2   0   0
><section              0   1  -3   0   0  -1   6
><span                -1   2   1   0  -1   2   0
><table                1  -3  -2   0   1   0  -2
><tbody                3  -2   0   0   1   1  -1
><td                   3  -2   0   0   1   1  -1
><tr                   3  -2   0   0   1   1  -1
><ul                   1   2   0  -1   0   0   0
>a                     1   0  -1  -2  -2   0   2
>about                 2  -1  -1   1   0   0   2
>accordion             0   1   0   0   0   0   5
>action               -1   0   1  -1   4   0   1
>align                 0   2  -1  -1   2   0   3
>and                  -1   0   1   2   0   1   0
>answer               -2   0   3   0   0   0   0
>app                   1   0   1   0  -1   1  -1
>area                  0   0   0   0   0   0   2
>aria                  0   2  -2  -2  -2   2   0
>article               8   0   0   2   0  -1  -2
>articlebody           2   0   0   0   0   0   0
>auto                  0  -1   1   0  -1   0  -1
>b                    -1   3  -1   0   0   2   2
>background            0   1   1  -1  -1  -2   3
>banner                0   1   0   1   0  -1   3
>base                  0  -3  -1   2   0   1   1
>best                 -1  -1   2   0   0   0   0
>bg                    1  -1   0  -2   0   0   3
>bgcolor               0   0   0   2   1   0   0
>black                 0  -1  -1   1  -1   0   0
>block                 2   2   0  -2   0  -1   0
>blog                  2   1   0  -1   3   0  -1
>body                  0   0   4   4   2  -1  -1
>bold                 -1   0   1   0   0   0  -1
>border               -1  -3   2   0   1   0   1
>bottom                1  -3   1   0   0   2  -2
>box                   0  -2   2  -1   0   1  -1
>builder               1   0   0   0  -1   1   2
>c                     3   3  -1  -2  -3   2   0
>canvas                1   0  -2  -2  -2   0   0
>card                 -1   2   0   0   3  -1   2
>category             -1   3   0   0   4  -1   0
>center               -1   1   0   0   0  -1   3
>centered              0   2   2   0  -2   1   0
>cf                    0  -1   0   0   2   0   1
>class                -4   0   1   0   0  -2  -1
>clearfix              2   1   0   0  -2   0   0
>col                   1   2  -2  -2  -3   0   0
>collection            0   3   0   0   0   0   0
>color                -2  -2   0   0   1  -3   1
>column               -1  -1   0   0   2   1   1
>columns              -1   0  -2  -1   0   0   1
>com                   0   1   0  -1   2   0  -1
>comment               0   0   4   0  -1   0   0
>component             0   1  -1  -1  -2   0   0
>container             0   0   0  -3   3   0   1
>content               0  -1  -1   1   1   1  -2
>contents              1   1   0   0  -1   0  -2
>custom                3  -1  -1   0  -1   1   0
>d                     2   0   0  -1   1   1   0
>da                   -1   1   0   0  -1   0   2
>data                  1  -1   0   0   4   3   0
>default               0  -1  -1  -1   0   0   2
>desc                  0   0   0   0   2   1  -1
>description          -1   2   0   1  -2   5  -1
>desktop               0  -1   0   0   0   2   1
>detail                2  -3   0  -1   0   2  -2
>details               0   0   0   0   2   4  -1
>dialog                2   0   0   0   0   0   0
>dir                   0   0   2   2   0   0  -1
>display               0   1   1   0  -1   1  -1
>div                   0  -1   1   0  -1   2   0
>e                     0   0   0  -1  -1   1   1
>eb                    0   0   0   0  -1   0   2
>editor                2   0   0   0   0   0   1
>element               1   0  -1   0  -1   0   2
>en                   -1  -2   0   2   2   2   0
>entry                 2   0   0  -1   0   0   0
>f                     2   0  -3  -3   1   0   0
>fe                    0   0   0   0   0   0   2
>feature               0   0   0   0   0   3   0
>ff                    0   0   0   2   1   0   0
>flex                 -3   0   0   0   1  -2  -3
>fluid                 1   0   0   0  -1   0   1
>font                 -2   2  -1   0   1   1  -2
>format                6   1  -1   0   0   0   0
>full                  0   1  -2  -1  -2   0   1
>g                    -1  -2   1   0   0   1  -1
>gap                   1  -1   0   0  -3   0   0
>grid                  2   0   1  -2   0  -1   1
>group                 1  -1   0   0   0   2  -2
>h                     3   1  -2   0   0   0   1
>has                   0  -2   0   0   1   1   0
>header                2   4   0  -1   0  -3   1
>heading              -3   0  -2   1   1  -3   2
>headline              4   0  -1  -1   3  -1   0
>height               -1  -1   3   1   0   2  -1
>hero                  3   4   0   0  -2   0   4
>hidden                0  -1   0   0  -1  -1   2
>home                  0   0   0   0   1   0   2
>href                 -1   0   1   0   3   0   0
>http                  0   3   1  -1   0   1  -2
>https                 0   0   1  -1   2  -1  -1
>id                   -6   1   3  -1   1   0  -3
>image                 0   2  -1  -1   0  -1   2
>important             0   0   2   0  -1   1  -1
>info                  1  -2   0  -1   1   1  -1
>inline               -1   0   3   0   0   0   0
>inner                 1   0   0  -1   3   0   2
>item                 -1   2   0   0   0   0   0
>itemprop              1   0   4   0   0   1  -1
>items                 0   0  -1   1   0  -1   0
>itemscope             0   2   1  -1  -1   1  -2
>itemtype             -1   2   2  -1   0   0  -2
>js                    0  -2   0  -1   0   1   2
>justify               0   1  -1   0   2   1  -1
>k                    -1   1  -1   0   0   0  -2
>label                 3  -2  -1  -1   2   0   1
>lang                 -2   0   0   2   1   1  -1
>large                -1   0   0   0   1   3   0
>layout               -1  -2   1   0   3  -3   1
>left                  0  -1   0  -1   1   1   3
>lg                    0   0  -1   1   0  -2   1
>light                 0  -1  -1   0   1   0   0
>line                  0   0   0  -1   0   0  -2
>link                  0  -2  -1   1   1   1  -2
>list                  0   1  -1   0   3   0   0
>listing              -1   2   0   0   1  -1  -1
>logo                  1   0   0   0   0   0   0
>ltr                  -1   0   3   2   0   1  -1
>m                     0  -2   0   0  -2   4   0
>main                  0  -1   0   0  -5   1   1
>margin               -2   0   2   0  -1   2  -1
>markdown             -1   0   2   1   1   0   0
>max                   0   0   0   0  -1   0  -2
>mb                   -1   0   1   0   2  -2   0
>md                    5  -1   0   2   4  -1   0
>medium                0   3  -1   0   0   1   0
>message              -1   1   3   0   0   0   0
>method               -1   0   0   0   3  -1   2
>min                  -2   1   3   1  -2   0   0
>mobile                2   3   0   0   0   0   2
>mode                  0  -1   0   0   2   0   2
>module                1  -2  -2  -1   0   0   1
>mt                    0   0   1   2   3  -1  -1
>multi                 0   0   0   0   2   0  -1
>n                     0   1  -1   0  -3   1  -1
>name                 -2  -1   0   0   1   7   1
>nav                  -3   2   1   0  -2   0   0
>new                   0   0   0   0  -1   1   1
>node                  2   1   0   0  -1  -1   2
>none                  1   0   0   2  -1   3   0
>off                   3   1  -1   0   0   0   1
>on                   -2  -1   0   0   0   0   1
>org                  -1   2   1  -2   0   0  -2
>outer                 1   0   0   0   3   0   1
>overflow             -1   0   1   0   2  -1   1
>p                    -1   1   0  -2  -2   1   0
>padding               0  -1   5   0  -1   1   0
>page                 -2   5  -3   0   0  -3   1
>panel                -1   0  -1   0   0   2  -1
>paragraph             2   0   0   0  -1   0   1
>parent                0  -1   1   1   3   0   0
>pb                   -1   0   1   1   0   0   1
>pdp                   0   0   0   0   0   2   0
>plp                   0   2   0   0   0  -1   0
>polite               -1   2   0   0  -1   1   0
>position              0   0   0   0  -3   0  -1
>post                  1  -1   8  -2   3   0   0
>postbody              0   0   2   0   0   0   0
>postid                1  -1   0   0  -1   1  -1
>posts                -2   0   1   0   1   0   0
>pr                   -1  -2  -1   0   0   0   0
>product              -2  10   0   1  -2  11  -1
>products              0   5   0   0   0   0   0
>prose                 0  -1   0   1   0   0  -2
>pt                    0   0   0   0   2   0  -1
>publish               0   0   0   0  -1   1   0
>px                   -1   0   4   0  -1   2   0
>py                    1   0  -1   0  -2   0   0
>question             -1   0   3   0   0   0   0
>quot                  1   2   0   0  -1   1   0
>r                    -1   2   0   0  -3   1   0
>recipe                5   1   0   1  -1   0   0
>region                2  -1  -2  -1   0   1   1
>relative              1   1   0   0  -1   0   1
>rem                   0   1   0   0   1   2  -1
>responsive            0   0   0   0   2   1   0
>rgb                  -2   0   2   0  -1   0   0
>right                -1   1   1   0   0   4  -2
>role                 -3   0   0   0  -5   2   0
>root                 -1  -2   1   1   1  -1   0
>rounded               0  -2   1   0   0   0   1
>row                   0   0  -2  -1   1   2   2
>rsssl                 0   0   0   0   0   0   1
>s                    -1  -2   0   0   1   2  -3
>sc                    0  -2   0  -1   1   0   1
>schema               -1   2   2  -1   0   0  -2
>search               -1   1   1   0   4  -1   0
>sect                  0   0   0   2   0   0   0
>section               0  -1  -2   0   1   1   1
>show                  1  -1   0   0  -2   0   0
>sidebar               1  -1   0   1   0   0   0
>single                3  -1   0   0  -1   2  -1
>singular              1   0  -3  -1  -2   1   1
>site                  0   0  -1  -1   1  -1   1
>size                 -1   0  -1   0   1   4   2
>slot                 -2   1   1   0   0   0   0
>sm                   -2  -1   0   0   3   1   0
>small                -2   0   0  -1   1   1   0
>solid                -1   0   1   0   2   0   0
>space                 0   0   0   0   2   0   0
>stack                 0   0   0   1   2   1  -1
>standard              6   0  -1   0   0   0   1
>start                -1   0   2   1   0   0  -1
>static                0   2   0   0   0   0   0
>status                0  -1   0   0  -1   1   0
>sticky               -1   0   0   0   0   1   1
>style                -3   3   4  -3   2   0  -2
>summary              -1  -1   0   2   1   2   0
>system                3   0   0   0   2   1   0
>t                    -1  -2   2   0   0   4  -1
>tabindex             -2   0  -2   2   1   0   0
>tabpanel              0   2   0   0   0   1   0
>target                0   2   0   0   1   0   0
>template              1   1  -1  -1  -5   0   0
>test                 -1   0   1   0   2   0  -1
>testid                1  -1   0   0   2   1   0
>text                  1   1  -1   0  -5  -5   3
>theme                -4   0   0   1   2   1   0
>thread               -1   0   3   0   0   0   0
>thumbnail            -1  -1  -1   1   1   0   1
>title                 1   0   2  -1  -1   3   0
>to                    0   0   2   0   0   0   0
>top                  -2  -1   1   0   2   1  -2
>topic                -1   0   4   0   0   0   0
>true                  0   2  -2  -1  -2   1   1
>type                  1  -4  -1   0   0   2   0
>u                     0   2  -1   0  -2   0  -1
>url                   2   1  -1   0   1  -1   0
>v                     0   0   1   0   0   1  -2
>view                  0  -1   2  -1   0  -1   0
>w                     1   0  -1   0  -2  -1   1
>white                 0   0  -1   0   1  -1   1
>wide                  0  -2   0   0   0   0   1
>widget                2   1  -1  -1  -1   0   0
>width                 0   0   0   1  -1   3  -2
>with                  1   0  -2   1   0  -1   1
>wp                    0  -2  -2  -1   1   0   2
>wrap                  1   0   1  -3   0  -3   0
>wrapper               0   0  -2   1   0   1  -1
>x                     2   1   0   1   0   0   0
>xl                    1   0   0   2  -2   0  -1
>xs                   -1   0  -1   0   0   1  -1
>y                     0   2   1   0  -2   0  -1
@aggregaterating       2  -1  -1   0   0   4   0
@answer               -2  -4   4  -1   2   2   0
@article              20  -8  -3   5   6  -2   0
@audioobject           3   0   0   0  -1   0  -1
@blog                  3   0   1   0   0   0   0
@blogposting           9  -1  -1   0   2   0   0
@brand                 0  -1   0   0   3   1  -1
@breadcrumb            0  -1   5   0   6  -2  -2
@breadcrumblist       -7   3   2 -10  -7   0   4
@collectionpage       -1  14   0   0   2  -1  -1
@comment              -2   0  15   0   0   0   0
@corporation           1   0   0   0  -1  -3   5
@creativework          1  -1   2   0  -4   0   5
@discussionforumposting  -6   0  24   0  -1   0   0
@faqpage               3   3  -4  -3   0  -3   2
@group                -1  16   0   0   1  -7  -1
@imageobject           2  -6   0  -5  -4   5   5
@interactioncounter   -2   0  12   0   0   0   0
@item                  0  -1   0   0   0   6   0
@itemlist              5  -1   4   0   9  -5  -3
@itempage             -1   0   1   0   0   4  -1
@listitem              9   0  11  -3   3  -4  -2
@localbusiness         1  -1  -1   0   4  -1   3
@news                  7   0  -3   0  -1   0   0
@newsarticle          30   1  -4   0  -1   1   0
@newsmediaorganization   3  -2   0   0   4   0  -1
@offer                -1   3   0   1   0  13   0
@organization          0   0   2  -3  10   7  -2
@person               14   0  16   0   0  -1   1
@product             -14   1  -5  -3   1  50   0
@productgroup          0  -2   0   0   0   6   0
@professionalservice   0  -3   0   0   4   0   0
@qapage               -5   0  13   0   0   0  -1
@question             -2   0  11  -2   6  -2   3
@recipe               27   0  -3   2  -1  -2   0
@searchaction          4   5   0   0  -3  -1  -1
@service              -2   0   0   0   0   0   5
@sitenavigationelement   6   0   4  -1  -6  -1   6
@softwareapplication   0   0   0  -1   0   0   5
@someproducts         -1   4   0   0   4  -3  -1
@videoobject           4  -1  -3   0   4  -2   2
@webpage              -1   2  -1  -6   1   0   7
@website               0   0  -8  -6   6   6  12
@wpheader              1  -2   0  -2  -5   0   6
@wpsidebar             3   0  -1   0   0   0  -1
^a                     6  -1   7  -2  -2   2   0
^ai                    2   0   1  -1  -2   0   9
^air                   0   0   0   0   4   0   0
^an                    2   0   0   0  -1   1  -1
^analytics            -1   0   0   0   1   0   4
^and                   3  -2   1   0  -2  -3   4
^art                   0   4   0   0  -2   0   0
^beginner              0   1   1   1  -1   0  -2
^best                  7  -1   0  -1   2  -3   1
^black                 0  -1   0   0   0   3   0
^books                 0   0   0   0   3   0   0
^business              1   0   0   0  -1   0   3
^care                  0   0   0   0   0   0   2
^coffee                3   1   0   0  -1   0  -1
^com                   0   2   0   0  -2   0   0
^companies             2   0  -1   0   0   0   0
^company              -1   0   0   0   0   0   3
^consulting           -1   0   0   0   0   0   3
^de                    0   0   0   1   0   4   0
^design                0   0   0   0   3   0   0
^development          -2  -1   0  -1   0   0   4
^digital               0   1   0   0   0   0   3
^discussion           -2   0   3   0   0   0   0
^down                  0  -1   0   0   3   0   0
^earbuds              -1   3   0   0  -1   0   0
^equipment             0   0   0   0   3   0   0
^find                  0  -1   0   0  -1   0   3
^fitness              -1  -1   0   2   5   0  -1
^for                   3   0   2  -3  -1  -5   1
^forum                -1   0   3   0  -1   0   0
^free                 -1   0   0   0   3   0   0
^from                 -2   1   3   0   0  -1  -1
^guide                 6   0   0   4   0   0  -3
^headphones            0   4   0   0  -1   0   0
^home                  2   2   0   0   0  -1   0
^hot                   0  -1   0   0  -1   4   0
^how                   6   0   2  -1  -1   0   1
^in                    8  -1   7   1  -1  -1   0
^insurance             2  -2   0   0  -1  -1   4
^is                    1  -1   4   2  -1   0  -3
^j                     0   0   0   0   0   3  -1
^jobs                  0  -2   0   0   4   0   0
^keyboard              0   0   0   0  -1   4   0
^language              3   0   0   0   0   0  -1
^learning              0  -1  -1   2   5   0   0
^machine              -1  -2  -1   2   6   1   0
^marketing             1   0   0   0  -1   0   3
^mechanical            0   0   0   0  -1   5   0
^men                   0   3   0   0  -1   1  -1
^more                  2   2   0   0  -2   0   0
^need                 -1   0   0   0   0   0   3
^new                   0   1   2  -1   2  -1  -2
^news                 -2   0  -2   0  10   0  -1
^no                    3   0   0   0   0   0   0
^not                  -1   0   4  -1   0   0   0
^of                    4  -1   3  -2   0  -2   0
^office                0   3   0   0  -1   0   0
^on                    1   2   0  -1  -4   0   0
^online                1  -1   0   0   5   0   2
^pro                   0  -1   0   0   0   4  -1
^professional         -3   0   0   0   1   2   6
^rankings              1   0  -1   0   3   0  -1
^re                    0   0   2  -1   0   0   0
^recipes              -1  -1   0   0   3   0   0
^remote                0  -2   0   0   3   0   0
^repair               -1   0   0   0   0   0   5
^s                    -1  -2   0   0   3   2  -1
^science               0  -1  -1   0   8   0  -1
^service               1  -2   0   0  -2   1   2
^services             -1   0   0   0  -1   0   6
^software             -1   1   0   0   3   0   3
^t                     1   0   0   0   0   2   0
^technology            0  -1   0   0   5   0  -1
^the                   5  -1   1  -2   0  -3   3
^therapy               0   0   0   0  -1   0   4
^tips                  2   0   0   0   0   0   1
^to                    3  -4   4   0  -1  -1   6
^top                   4  -2   1  -1   1  -1   0
^ultimate              2   0   0   0   0   0   0
^video                 0   3   0   0   0   0  -2
^watches               0   5   0   0  -1   0  -1
^web                   4   0   0   0  -1   0   0
^what                  2   0   4   2  -2   0  -2
^wireless             -1   3   0   0  -2   4   0
^with                  1  -1   1  -1   1   0   0
^x                     0   0   2   0   0   4   0
^you                  -1   0   4  -1  -1   0   3
^your                  1  -1   1   0  -3  -2   1
"""
