# Pagemark. MIT licence: see pagemark.py.
"""The trained numbers, as _model.py reads them. `python -m tools.train` writes this file.

Trained on WCXB (Murrough Foley, CC BY 4.0), scrapinghub's article extraction benchmark (MIT), and
the test pages of trafilatura and Mozilla Readability (both Apache 2.0).
"""

VERSION = "2311d0bd"
PARTS = {
    "path": """
=-77 <aside =-70 <footer =-63 footer =-60 comments =-57 related =-50 disclaimer =-43 modal =-42
<nav =-39 bio =-36 <header dialog =-35 sections =-34 <button reviews =-33 comment complementary =-32
nosnippet =-31 excerpt =-30 <a author navigation popup widget =-29 <figcaption <noscript =-28 banner
carousel =-27 depth rendered sidebar =-26 nocontent social =-25 mobile model pd rail scroller =-24
gallery =-23 caption catalog panels =-22 <form invisible reply =-21 bbcodeblock creativework dab
dropdown expandable form mega trending =-20 filter header legal newsletter pointer =-19 actions
asset bar context contrast head hide mini rq st =-18 below contentinfo he overlay review rx
signature stream =-17 ajax bubble class expandcontent expandwatch latest lighter privacy ssr subnav
xff =-16 <details alert back byline co consent cta disabled fixed hidden inside rv side test =-15
alt animate breadcrumbs clamp condition gray https mode posts recent recirc scroll three touch
update =-14 <div bfc dek float function ib other p pages ref tags ultra visual width =-13 access bn
btn bullets buy card commentlist embedded english faqs headline hub image iw key links ma menu next
notice published recommended shipping show subscribe tabcontent widgets withsidebar =-12 aspect
avatar bk blue button ced copyright cw ease ecb editor eight fade fbb fee feedback from ga
initialized interactive iphone like loading more non o placement rel rem safe selector slick slide
ta teaser thread title us vs xaf =-11 <figure about action bottom cart cloak computer contenttype
designer dom embed ffd inactive jobtitle ld learn length mt of person prev productgrid publish q
rating roledescription sans settings shape signup tight tooltip translatey views =-10 abe answer
arrows ast astro attachment autoplay bed before bff breadcrumb chart cm config contentid cookie
credit customer dots dp even footnotes fx gy ipsquote jp lazy lead multi object onecol opinion pairs
player pr promo ql questions ra re remote research serif shopify shrink square tracker transform
tree uk userextras vcard week xdb xdf =-9 abd agent bbb buttons cae cg clip common cont
contentcommentid cost describedby div drupal edd error figure flair flat graphic headlines hz info
io italic item itemtype kk lc limit loaded location metadata modules most offer one order panel
paper partner pattern picks popover regular resources rss scrolling sharing src stars sticky strong
tabbed tabindex tt undefined usa usertitle xbe =-8 <blockquote <li af after alertdialog baa bef ca
cd cover cr demo disclosure document ebf email exclude fac fad first flex front gap hero init
ipslist justified lines login maincontainer mb mk mo ng notes nowrap onclick outline override php
plan png px query replies report result server share shortcode solid sponsored stacked standard
super system total tracking und underline vc =-7 <ol account api badge bde bea black blocks blogpost
bm box build bw by ccb ccd classic collapse comm component contain d dac dca dea detail draggable
eaa eb ebd eca ece en fab fcb g gf groups guest if individual js law m member members menuitem
offcanvas origin pagination paywall people plus print pro raw refresh sid smooth source sr store
submit subtle table third tm types upper user variant vh vq xbd xbf xfcf =-6 align ap app aria
behavior bfb bl cac cea close contact controller cursor desktop dfc divider dn eae ecd edit event
external file font fv gov grey grow hash holder id information jt ka kv label li light loop mid mn
mq nitro off onetrust options peek policy qo scope sd second ss stack submenu tablet tool transition
trust viewport visible wg words xae xde xfb xfc xs =-5 <span abb acb accordion area basis bb bba bbc
bdb break cs currency current da data db de deb der discussion dy ec efb entity ez fcf fdd fe fit
four fp gm go hq img ip is large list lst mz nc note nt os owner profile rp sdk sl small star td
units var we wpb xfa your z =-4 ai auto clearfix column compare copy ds et fea ffffff grp hu leading
lm min none num outer primary region sf single sku sm status tb thumbnail xca xd =-3 ad bf block
blog cid cp dae fc for grid inline itemscope l lp meta method mm n on qu row up =-2 ae e nav wrapper
xa =-1 bg fluid h in normal role site =1 col fa org pt =2 be border c center default fb hentry i r
tab true =3 <section a au ba br ef full inner items j lg mv sa sqs testid text topic xb =4 aj b
between cb cell cn dde desc display fdb fed fs how html log module new offset ol overview path price
qa s search ux v ve wp xad xc =5 aac ab bx cab cef daf dk down drawer ed eff el eu ew fbc fff frame
free gd gg gk gl history hover http hw initial it live loc lt mainentity name net nn no null open
page pw right see size tile tp u version wh what with wk woocommerce wrap xbb xdd xeb xf =6 <dl aae
ah an answers attribute bac bucket calc cc cec cf ci contents cooking crm cu dce ded edf eq fda
featured flow genesis gt hm href ie intro ios kg layer load map md medium minmax not paragraph pi
quo relative rgb rl score selecttoquote set sh slot style swatch t the type viewer watch women x xxl
zero =7 aad acf add aee anchors apps are best blank builder caf collapsible comp control css cz dbd
dv ead editable events false floating fz hi indent into iv lb level levels lh main maincontent me
men message mi ms muted nine op ow pagecontent para pe per pn po postbody purchase qs responsive
results reverse root rt same section security series slate summary use work ws xafe xfd =8 afb all
atomic bce columns dc decoration dfe ecc efe effect em feature fl fullwidth gp gr gradient hb
homepage hp interior lazyrender library mntl multiple ny output oz padded parent pb percent
performance push shop short slides sqsp stage te this transparent wpr www =9 aa aem aligned base bp
case cff children com eea enterprise experience game gb generic heading headings height highlights
hl hx index living newsarticle opacity padding position post quickedittarget rounded science select
so story styles tabs theme typeof usercontent vd vw wf xee yx =10 <tr acc and articlecontent bc
beginners blogposting bodytext both cellspacing cos days df disc fashion fitness format forums gc
highlight include inset jet laptop left letter lightbox linear listinline ml mx product redesign
semibold shadow shared start subsection thumbs toc track trigger value vi w =11 body cdb cde cmp
controls do justify markup neutral overflow parallax pu public rich switch tablist ts vert vertical
weight =12 <main blockquote borders browse ct doc double fw guide layout legacy license link mod
toggle two =13 <tbody <td active animated art bs cdf cms condensed csrfkey dark dot elcomment field
fr hfeed lists moderation nd only products reading xaa =14 <h5 <pre <ul aec bodycontent book boxed
centered components con content contentwrapper elementor entry fix home last ltr master numbers
palette pm rank recipe sheet should span tax wysiwyg xlarge =15 articles clr dd hs landing node
prose rte spacing tiles ui under =16 <article ace category cdc features itemprop messagecontent pad
pg pl property recipes running sizing snippet truncate wall =17 accessories amount basic cards
details logged phone step tabpanel to xab =18 available boxes clickable contentwrap itemid mar sc xl
=19 anchor cats markdown silver =20 articlebody option postcontent rs =21 <table river =22 <dt as
awards crawler discussionforumposting dynamic read =23 fcd sect today =24 <h4 long pdp =25 bold
closed props =26 animation dir =28 k =35 <h3 =36 <p =49 <h2
""",
    "inline": """
=-35 <label =-24 <ul =-22 <dt =-20 <noscript =-19 button language literal =-18 <cite <dd =-17 mini
review =-16 <div bb only toggle view =-15 faq lang meta reviews tag =-14 <section menu score table
=-13 block cli control footer =-12 <sup <time =-11 ac bd credit cta fa image lh type =-10 cat cursor
gap hs js lg list py read time =-9 analytics author current details element focusable in m message
out sm white =-8 <g <small <svg <th article byline cos ct desktop elementor embed file fill label
mobile module more red row sale =-7 and caption font group gtm post rich screen skip sr stats teaser
tw xf =-6 <button btn c ca cmp copy filter fl full last link logo s space url =-5 <em auto center
close dark dc ed field g j links rem wrap =-4 col container f fe flex fn h md primary wp xb =-3 <nav
nav wrapper y =-2 <span d e =-1 x =1 <a =2 i info item q t xl =3 icon l =4 a et n navbar price
product title top u xe =5 <b <u img mb mntl mr my nn ss xa =6 arrow base blue header layout =7
anchor b break external fb focus gray no =8 <strong absolute body text ts visible =9 db fw gs strong
styles z =10 <li code concealed dt has headerlink inline kn pre =11 event p sales =12 name
responsive username =13 css desc widget =14 opacity option =15 muted =19 bold =20 drawer =22
accordion ghost =24 card
""",
    "text": """
=-151 #2:3 =-69 #1:0 =-66 #9:3 =-65 #1:3 =-60 #10:3 #4:2 =-59 cookies =-48 #8:3 =-44 © =-41 #6:2
#7:3 =-37 #6:3 =-36 artikel =-35 #4:3 #5:3 table =-34 workout =-33 #> =-32 founder =-31 #4:1
newsletter =-30 import zum =-29 writer =-28 content latest shipping =-27 loading =-26 comment mehr
please =-25 compare left log rating site sorry =-24 ago email receive recommend sie teilen topics
=-23 news stories style third =-22 costs posts related =-21 #3:3 #4:0 articles college forum image
joined purchase worked =-20 #3:0 books cookie share sign yoga =-19 #5:2 #7:2 #; cat editor inc login
mouse registered replace =-18 add blog cart img subscribe vendors =-17 #’ accessories advertisement
browsing follow gender interessieren join medical member payment privacy purposes register story
subject terms =-16 account adobe anything batteries coach documentation form gov images invest
kommentar kommentare links our premier questions rights src topic =-15 #5:1 #8:2 #… care copyright
correct current de dedicated dozens dr engineers foto guide helping holiday imagine me noch por
primary product products request rewards stay stunning tra travelers unsere vary www =-14 #→
affiliate automatically beitrag edu ends episode established factors featured free government impact
interface lifetime llc mail nonprofit os page photography problems reviewed us wear wish written
wrong yours =-13 #F 0m accuracy am article bei checkout consent dieser ended feb funds hide hier
inbox könnte lbs lesen lists media mit mode player screen seeking selected selling signed thema
therapy wh =-12 #] 00mm agree colour com contact dec driver edited editorial english executive
fashion imp investment kontakt license licensed md ne noted partner past person shopping tags themen
unlock weitere worst zu =-11 #w 000000 @ advisory auf author behind benefits bin breaking buy closed
come consectetur decade dich discover elit everyone fast friday further information iphone kit leads
lens linkedin lock mac major means mi movies offer orders pm post react read reader reply reserved
sales samsung save search send senior thank top tv twitter um unit website went =-10 #i ac ads
adventure apr best bold credit del discuss does du everything explore fa feedback flow fo front grow
gym health here hill i’m jump love market markets mental more must november oops op order provided
replies result risk s0 skip solid stand taste touch updates value vision want ©0000 =-9 #1 #5 #9:2
#f 0000 advice agency back comfort community december direct doing ea ed founded fr fund get home
ihr ipsum kept kids l lead model moved never note open po policy rated si sort south starts submit
tel thr tips uk una variety vi view visual weight welcome world y =-8 #I als aus auto board book
careers cleaning co col common dev digital ear energy expe i0 leave los menu money near only over
provide ready returns sale see series team united vs we wine works – → =-7 #R #o #p by cam ceo cm
deals diy e earn eat enter find go gps guides had hey id issue line ll m main min next plan popular
price projects re s she since software start stock tab text th user =-6 #* #, #5:0 #O #Y #g #t ad
average den device due events global ho la max no review security service und watch width would »
=-5 #3 #7:1 any been cost create days en für job off online your =-4 #10:2 #r on services w =-3 #e b
d help how this =-2 #l #n from i is =-1 in =2 #s 00 about and new one to =3 of t =4 $00 for ist or
the when will with ” =5 #! #C be black can es if j just large not through where =6 #6 #7:0 #K after
ai case course deep ev even example fit it li ma models most oh options pack pro rust so their these
users which york =7 #4 #k also between ca code data date end et field ge ip late le mo pass pdf
picks report sind small social ta them training trip v0 x0 =8 #/ #} 0000p aliqua anyone app approach
basics beginner businesses buying c chair close color control dolor done early easily est games ha
handle inch know labore least lets linux lots m0 magna management often pain paper phone pla plus
pros push qui sep sh something st system there thu tour types units usb using =9 #) #B #G #H 0 00%
air allow apps beyond blue brown camp compact concept console entire environment every few frame
function gain general git github goals green half hybrid include leaders many memory mobile multiple
nicht nyc origin pages path people pot pre programming red repair resources room root san sehr seit
setting shared specific states store support task tip told try uses were yet =10 #9 agents amazon
answer api arm artists because block ch cli core custom each easy exercise final flex going helps
history il index interest internet location long nasa number overall pattern permit play pricing
project proper put quest quiet real really says section starting such tax teach test thinking times
toward trend upon who wie =11 #0 #A #E #“ analytics building capital car clear coding command
computer delivers detailed details development distance east edge electrical engine engines file fin
fl fuel gives gluten google hand hat hd includes machine mean mid n own parts payroll pop requires
roles script serve shaped should sich sizes slow source spanish state than trade update vor water —
=12 #L #u $ advanced announced built camera casual collection comp condition develop directly don’t
ergonomic far following graph installation instantly intel into jul lean library local meditation
nintendo power proof regular server set sku sometimes technology tested that they ti until year “we
=13 00k anywhere calculator chapter clean database difficulty ecommerce film fix game healthcare
instead isn’t length machines miles profit resistant runs safe sets simply single strategic there’s
url white whole zero =14 again agentic call certificate chicken deploy eine eu favorite features
gaming holder item maker marketplace move moving nearly overview park part seo smartphones square
standing ut you’ll =15 #z $0 0% architecture before capacity cast collaboration corporate dass draft
fabric g legal lights mesh minimalist once pan plant posted ship specified =16 #? designs dream
generation graphics level natural then way =17 blockchain changed cover die focus material monitor
smartphone taking tasks visit =18 light step =19 #8:1 hotel install lightweight run sheet trail =20
#D created february package tree =21 dolore iron leather leverage lines veniam waste x =22 bread
manufacturer trails tutoring =23 #8:0 airpods automatic introduction journal workflow =25 #. hiking
=26 #: express =27 crm =31 #\" =32 rental said =40 #9:0 #” =41 #10:0 =43 #9:1 =44 #10:1 =57
adipisicing
""",
    "content": """
15,6,22,3,8,8,8,8,8,8,8 49:.68 35:0 28:-78 33:.016 47 1:.76 79 58 26:0 8:.74 86 62 20:.03 92 116
76:-42 82 41 26:0 28:-65 74 108 48:.059 113 28:-85 91 36:6 86:340 134 87 77 17:.74 17:.36 1:.45
80:.99 -10 -33 -44 1:.74 20:.048 92:4.8 -17 -2 86:220 14 -15 40:.58 -35 -11 37:.091 47:69 6 33:.12
28 20:.011 4 5:34000 23 -6 11:.019 -30 15 17:.74 18:.12 17:.42 1:.68 -24 14:.32 -41 -19 50:.096
14:.2 -26 0 0 17:.26 95:39 6 -29 31:35 15 63:17 15 -9 50:.074 18:.086 -6 11 31:97 18:.15 15 28 6
17:.74 18:.051 39:.57 9:.014 -36 -23 28:-39 -18 5 28:-78 -18 98:.37 -17 44:-1 -24 36:0 52:-40 -16 14
-11 48:.059 34:.83 92:24 -3 14 -14 36:6 22:-22 -11 25 -21 18:.2 40:.54 8:.37 80:.59 -4 93:-13 -26
-10 -34 18:.009 -20 19:.14 28:-60 -3 13 -15 98:.91 5:22000 98:.37 -13 11 43:10 11 -27 22:-9 -6
37:.091 46:270 24 -15 -11 18:.12 38:.47 8:.22 18:.017 -19 -7 -29 25:0 -17 42:.68 -8 8 89:.6 98:.37
-23 31:61 31:1 -16 12 -6 31:55 36:0 23 -3 13:.003 66:.81 -5 18 71:98 6 -13 21:.69 21:.29 9:.009 -29
43:4 -21 -6 34:.76 0:.97 37:-1 3 -14 -14 9:.53 -21 5 50:.21 34:.76 19:0 14 -3 43:3 -23 -2 68:-1.6 -6
78:340 37:.091 23 -6 -9 20:.011 35:0 33:.002 83:.053 -2 -29 19:.69 11:.077 51:.057 1 -9 16 -17 -29
58:.37 35:0 58:.028 -10 4 9:.99 -25 18 33:.002 -14 5:40000 48:.023 -2 19:.34 21 -7 -9 21:.82 21:.4
79:35 36:0 98:.98 10 -11 -17 -20 0:.98 44:-1 -18 36:0 40:.28 -4 7 -10 -15 31:55 58:.37 7 40:.28 7 23
40:.81 -5 71:340 36:0 13 -16 -25 17:.81 35:0 32:.001 -18 32:.61 50:.021 73:.26 8 14:.2 -11 4 7
14:.73 5:4600 0 -14 13 9:.85 82:.71 4 -27 17 50:.4 32:.65 74:.81 -4 14 -3 5:40000 21 -9 50:.038
9:.009 14:.025 -20 -3 71:23 89:.48 16 -9 47:31 61:21 -14 13 0 68:4.7 80:.38 5 -16 19:.69 26:0 1
31:61 35:0 18 -16 13:.011 10 71:98 3 -22 -14 39:.57 32:.84 33:.002 80:.87 -8 -26 32:.58 50:.013 -3
45:1 10 -2 66:.94 14:.48 -12 5 2 79:24 8 -20 50:.074 0 29:-5.1 -7 41:19 78:340 95:73 7 18 -8 -3
21:.88 29:-19 14:.32 -19 -1 36:0 45:2 43:2 21:.46 -12 2 50:.026 84:-11 18 -3 11 4:65 -15 15 -14 4:48
90:.75 36:0 6 -19 5:40000 18 80:.96 15 -21 -13 52:34 15:2 14:.13 -18 -1 45:1 0:.98 36:0 6 -6 -10
12:.24 89:.42 -19 14:.32 -9 9 5 28:-78 0:.89 7 -10 31:76 15:1 -1 19:.042 17 80:.81 -14 10 -2 18:.63
18:.009 8:.22 -7 -20 40:.19 2:.43 4 -12 19:.042 69:44 8:.87 5 90:.38 -18 2 12 68:-8.1 5 -8 84:-44
-17 96:.83 75:.043 94:98 20:0 -23 18 -26 18 18 34:.87 18:.63 18:.004 -13 32:.001 80:.87 0 -20 32:.46
4:48 9 -5 98:.53 -9 15:1 -10 4:48 4 -12 22:-9 80:.91 -21 8 6:48000 18 -14 18:.2 76:-42 6 -18 -2
21:.9 34:.9 15:1 1:.76 24:0 3 -14 -16 37:-1 33:.002 -12 15:59 45:2 7 -6 88:.9 73:.6 87:18 4 -28 3 11
15:37 -14 4 1:.64 -3 -18 33:.1 14 2 21:.52 79:100 85:-12 77:-13 -10 5 4 -15 18:.63 37:.091 77:30
11:.001 89:.88 79:93 -2 -17 7 3 11 79:24 4 -17 22:15 -4 43:14 14:.32 95:460 19 -7 -7 -2 32:.69
52:-3.9 95:39 85:-53 -13 6 -11 18:.63 4:48 33:.002 -7 41:1 12 2 72:.8 -17 4 96:.83 87:160 11 -14 18
62:200 90:.38 3:1 1 -20 -4 7:.3 18 -4 18:.63 18:.004 -12 30:0 36:0 79:30 9 68:-1.6 12:.24 69:-93 9
-18 74:.96 12 -12 38:.33 12:.006 -11 2 25:3 2 11 79:30 15:97 -5 16 -15 -22 69:-54 -11 11 34:.8
17:.84 44:-1 -11 1:.82 19:0 92:-34 43:8 -15 12 7 1:.36 9 69:26 -5 12 92:33 -14 15:3 -8 6 31:61
19:.042 14 -4 -2 43:3 91:.086 -7 -18 -2 34:.9 45:1 26:2 0:.98 84:-44 -13 4 84:44 -13 2 96:.83 0
5:40000 13 51:.035 -19 10 40:.33 82:.96 0 -15 10:.019 51:.14 6 -9 84:13 7 -17 9:.85 -12 14 20:.022
9:.002 25:2 -15 17:.36 -15 6 100:44 85:-53 -12 87:100 83:.38 12:.05 -3 19:.69 11 -5 -10 25:4 70:100
-21 4 4 9 34:.72 21:.9 3 86:340 13 -11 -1 35:0 37:-1 39:.79 1:.82 93:-63 -9 1:.52 8 14:.2 90:.92 -5
8 8 16:.096 -11 2 4:65 24:.69 23:1400 10 -13 -8 -12 101:-32 -16 -3 7:.23 4:13 -5 17 -21 15:1 8:.93
41:1 3 -8 -17 34:.45 28:-72 85:-40 -13 4 8:.93 5 15 58:.89 79:30 7:.3 12 -6 8:.37 13:.27 41:1 8 -4
78:87 4 -20 60:48 -16 0 5 44:-1 -11 22:-13 -4 77:30 5:5400 8 66:.35 -9 54:240 56:.84 73:.26 9 32:.34
5 5:14000 92:39 -5 7 -9 11 -14 56:.97 52:38 43:3 -6 13 74:.56 -6 16 -4 20:.057 44:-2 -21 46:110
93:-6 15:97 11:.077 29:86 46:27 -8 7 6 7 16 9:.009 60:46 -8 5 29:19 14 1 -16 36:0 15:1 2:.8 7 -9
13:.27 9 -5 -7 44:-1 4:35 -11 8 19:.69 69:-4 85:-48 -5 91:.34 69:-22 9:.033 2 13 85:7 -3 15 -6
55:310 46:270 50:.026 0 4:65 78:160 7 19 -13 -13 15:20 2 -21 -5 20:.057 3:2 93:-63 -12 72:.95 10 -4
38:.2 61:-9 -12 2:.74 5 -11 25:4 12:.42 79:140 11:.26 -4 15 -12 13 25:10 9 -14 24:.69 36:0 6 -6
2:.82 3 -20 34:.53 34:.078 21:.52 -9 3 41:2 74:.81 78:150 7 -11 11 75:.015 12:.009 4 -12 3 79:30
89:.42 98:.98 15 -5 -5 92:4.8 -12 12:.07 74:.85 -12 69:-35 -11 0 7 44:-2 -14 30:0 37:-1 32:.65
32:.001 8:.074 3 -10 94:300 20:.011 93:-6 -1 7 8 -4 8:.37 4 39:.37 -15 98:.82 -11 20:.067 -3 10
15:50 88:.87 -10 7 5 -17 6:48000 39:.85 71:110 54:35 1:.81 60:7.2 71:23 87:22 13 -11 -2 7 87:62 -10
4 59:.053 75:.015 -7 9 -7 58:.24 -11 -1 9:.16 17:.9 2 12 -8 31:68 7 -25 45:0 72:.83 1:.72 7 46:3
95:120 -3 -21 1 10 20:.057 43:2 72:.89 40:.79 -6 5 85:-8 -7 -26 66:.95 95:9.4 11 -5 5 24:0 86:180 6
77:22 -9 10 -3 30:0 41:1 98:.82 8:.37 86:140 86:6 -12 10 90:.38 13 -15 -14 96:.95 14 91:.34 5 -7
20:.038 81:.28 94:110 -4 11 -5 13:.27 73:.8 7 49:.91 -6 5 -6 -16 35:0 16:.74 100:68 34:.45 33:.002
34:.078 3:1 4 -14 5 3 66:.94 55:13 7 -5 45:2 55:120 7 -2 -11 11 12:.001 55:310 8 -14 17 4:13 0:.76 3
-18 9 25:10 77:30 8:.97 80:.75 75:.008 -7 4 35:0 32:.001 -10 72:.83 63:110 2 -13 78:340 7 94:500 -13
10 -12 38:.53 -16 28:-36 -8 7 24:.1 9 78:130 -17 7 -14 25:10 34:.45 33:.002 72:.87 87:33 13 -4 -12
25:0 -1 6 14:.73 98:.53 9:.85 55:13 7 -11 10 25:4 0:.76 8 20:.057 -7 1 55:36 -5 10 7:.34 -6 15 -13
36:0 23:710 24:.21 77:30 14:.007 18:.69 79:30 5 -7 9:.22 13 -15 68:-1.6 -3 5 8 9:.046 25:5 -13 5
46:8 13:.056 15 -5 -10 14:.13 -2 -20 23:30 -1 -12 45:0 4 91:.34 79:140 14:.73 34:.45 34:.078 -4 5
61:-1 -5 87:68 101:-1 4:4 -5 77:-8 23 -7 -16 98:.72 16 65:.81 -9 9 9 -6 74:.98 69:-22 -10 6 -15 15:5
8:.97 53:-44 -10 1 21:.92 -15 4 74:.85 67:.03 6:2000 6 68:51 -20 -3 4 41:1 9 19:.042 6:48000 64:.22
-5 24:.21 7 67:.19 -13 8 -13 15:97 -5 12 44:-2 -11 30:0 92:76 0:.99 45:0 4 92:-34 -11 0:.67 9 90:.89
2:.69 61:-14 -2 91:.024 2:.56 -14 5 12 -5 41:1 8 2:.65 -9 2 49:.94 -10 5 9 -13 25:10 25:4 34:.29
26:0 95:130 0 -13 68:-1.6 -5 9 71:89 36:0 2 56:.023 2 -12 68:47 62:200 31:16 -1 -14 7 16:.38 -6
62:100 10 -9 38:.33 -1 7 -11 6:48000 92:24 8:.95 -1 -11 84:13 33:.95 18 -8 90:.92 32:.3 4 78:160
78:87 65:.86 3 -11 83:.044 -24 13:.27 7 -19 10:.025 7 -10 68:49 12:.006 -6 6 8 -13 30:0 36:6 43:2
52:-3.9 4:48 -9 9 24:0 18:.63 1 12 -6 77:30 13:.27 49:.58 6 74:.88 72:.47 6 -13 3 -5 13 56:.24
77:-13 95:20 3 -12 9 -14 -13 11:.26 6:1200 67:.3 7 29:100 43:10 -10 7 10 1:.36 13:.016 20 1 22:-27
62:87 -12 1 13:.003 88:.27 -7 4 88:.071 3 6:10000 -2 -10 43:12 97:.61 -3 17 -7 93:-63 8:.03 3 -13
3:2 59:.062 9 0 88:.79 7:.75 38:.79 8:.99 13:.27 0 34:.29 2 97:.13 6 -12 -12 4 54:30 -18 -1 6:48000
15:2 -5 100:49 3 13 -13 85:27 85:7 62:200 4:65 91:.008 14:.002 18:.32 -15 6 5 14:.73 93:-18 38:.2 -5
3 85:-12 101:-9 -4 6 -9 8 83:.21 9:.53 -3 -29 10 61:-12 0 9 5 -8 41:2 40:.14 -5 55:36 49:.58 2
88:.31 0 -17 9:.009 10:.019 3 -12 49:.63 13 4 43:2 21:.95 4:35 -8 7 9:.001 12 -4 3:0 14 87:160
18:.63 -1 12 -8 25:10 25:4 80:.75 73:.2 8 94:31 46:2 11 -2 51:.029 -6 2 67:.11 55:140 3 8:.22 85:-3
-3 -22 -1 74:.98 -3 6:12000 -16 3 55:42 -3 33:.002 -6 9 -10 19:.69 14:.95 1:.52 76:17 1 78:280 16 -8
39:.37 79:56 0 -6 23:1400 82:.98 62:28 2:.86 9 -4 -4 47:250 6 90:.89 -11 3 91:.058 -17 8 13 79:30 2
-7 100:68 30:0 19:.69 46:270 62:200 52:-19 8:.047 1 -10 9:.16 43:14 2 -7 75:.076 87:130 8:.002 -15 2
-24 39:.036 -12 5 5 -11 41:0 6 70:310 -8 3 -12 8 15:5 1:.82 53:-5 32:.38 1 72:.76 0 -12 4 84:72 -8 8
72:.52 77:-47 -15 -2 77:30 71:110 3 77:-13 42:.6 -6 8 91:.041 -12 77:-10 -14 6 79:270 10 -9 16:.74
37:.79 84:72 1:.87 20:.14 61:21 14:.2 -3 55:190 72:.76 9 7:.6 14:.73 84:9.9 0 -17 6 11 -11 5 4 42:.9
-8 3 9 10:.001 7 -15 10:.001 -7 14 44:-2 -8 31:-61 29:-.36 -6 17 37:-1 46:270 62:200 10:.005 -2
91:.004 7 101:-14 43:10 1 10 -4 101:-18 65:.29 11 -3 10 -10 46:2 1 19:.69 3 48:.79 -13 6 45:0 28:-85
-4 27:62 33:.016 -2 7 58:.37 -17 3 17:.97 71:110 27:68 17:.21 -3 28:-47 4 -1 -10 43:14 33:.95 -2
71:160 -20 2 64:.9 -18 3 9:.53 12 -9 93:-63 80:.94 2 -15 31:-61 28:-93 -5 18 36:6 93:-25 92:28
80:.85 69:-7 6 -7 -8 9 84:6.6 33:.028 -7 6 64:.83 9:.85 -2 -11 2 51:.004 5:13000 -5 6 -10 6:48000
18:.63 6:15000 80:.75 12:.42 0 14 67:.12 71:110 2 12:.014 -1 -14 -7 4 80:.83 12:.036 4 18:.74 6 -18
6:10000 99:.37 16 -2 98:.98 -11 5 34:.37 7 -18 75:.053 41:14 1:.88 75:.005 8:.003 -13 1 7 74:.7 -18
89:.87 -10 52:48 -5 8 69:-20 6 83:.044 78:87 0 -17 6 73:.26 80:.9 5 -8 16:.15 -5 80:.95 4 -5 44:-2
43:2 -11 4 63:640 18:.002 -5 13:.27 0:.99 83:.006 7 101:-26 -1 3 17:.97 -6 6 19:0 31:49 80:.47 -1 10
63:200 -8 10 77:-27 1 -14 95:180 -18 2 85:27 69:73 81:.28 99:.034 -6 61:-1 99:.33 7 -3 13 17:.14
41:0 5 -10 34:.53 41:2 83:.066 7 9:.046 5 62:67 2 -11 83:.03 74:.98 -11 3 1 -2 7 -6 79:93 79:85
85:-58 -5 1 10 58:.37 6:17000 72:.83 85:-58 5 -14 12:.019 67:.035 2 -13 7 79:140 12 95:170 -11 9
41:2 3 26:1 18:.48 -1 -19 28:-33 -5 5 38:.093 -3 49:.58 8:.95 92:18 74:.93 101:-14 9 -3 61:-1 -3 6 8
70:130 -11 5 24:.69 38:.79 -2 8:.54 19:0 2 -8 101:-6 64:.88 6 -6 13 8:.54 -1 -16 15:5 8:.97 0 -8
5:5400 6 75:.005 96:.68 -12 26:0 -9 12 18:.79 75:.11 20:.29 5:15000 88:.5 2 15 2 -9 75:.52 101:-64 9
-5 5 9:.002 1 20:.085 -20 7 11:.26 25:10 25:4 79:93 20:.022 -1 4 26:0 17:.74 -3 -16 32:.38 8:.22 -7
9 90:.64 -12 20:.067 -6 7 47:31 29:21 6 -7 32:.001 -4 6 -9 43:12 11 -5 48:.87 56:.84 1:.36 5 100:68
47:640 31:-61 9 4:65 -1 27:-8 19:.14 15 -4 77:14 82:.98 -24 -3 7 -11 7 27:-51 -6 38:.12 -3 8 19:0
53:-12 2 -11 8 45:0 72:.83 42:.42 6 48:.48 75:.012 3 -10 4 83:.38 8 -6 48:.87 90:.89 71:120 74:.96
62:36 8 -1 62:80 -7 91:.18 3 4:48 2 -16 -6 19:.69 4 -5 -9 14:.73 75:.053 1 81:.28 72:.9 45:1 12 -1
-4 81:.32 -11 90:.19 8:.97 -3 -15 27:68 91:.27 -1 18:.067 -2 10 -8 5:14000 91:.34 81:.68 15 1 -8
8:.03 6 -14 92:4.8 93:-3 82:.84 1:.58 6 -5 16:.062 -9 6:3300 -5 8 6:3300 7 -4 93:-21 88:.95 19:0 6 0
-7 33:.95 1:.81 3 92:46 88:.93 10:.005 -12 -1 6 0 -11 15:5 8:.97 95:160 92:54 92:8.8 78:140 95:32 6
10:.025 70:56 -7 5 -12 -9 81:.75 5 61:-7 2 -11 67:.07 64:.45 -21 -4 6 5 38:.71 -11 0 53:-27 4 0
93:-63 80:.94 1 -13 21:.081 -6 93:-25 92:28 80:.85 99:.026 0:.93 -11 6 8:.13 58:.009 -4 90:.14 1 17
-2 -7 6 17:.7 6:13000 54:53 1:.81 3 -5 -5 11 -2 11:.019 94:13 5 34:.33 59:.005 80:.85 84:9.9 -8 5
-11 23:160 94:130 -4 5 8 84:13 1 13:.003 101:-6 11:.003 -5 8 10 54:14 81:.84 -1 -17 -11 55:36 -5 4
14:.95 25:10 25:4 20:.022 50:.021 0 -4 80:.75 4 80:.83 -7 14:.018 -2 6 50:.038 8:.047 18:.017 10
13:.085 4 -11 -6 20:.29 73:.31 -2 80:.29 -6 11 -3 -7 8 30:0 16:.74 100:68 81:.28 72:.9 45:1 50:.83
12 -5 96:.45 -12 3 -3 39:.19 -4 50:.004 72:.52 -7 7 0 84:52 -4 11 45:0 13 88:.97 22:15 -6 10 -9 -9
91:.34 83:.21 6:1200 4 62:340 78:280 0 8:.003 86:340 -17 4 80:.85 8 -5 80:.95 9 -5 86:13 -4 97:.18
-8 9 80:.99 78:93 8:.74 7 -9 -5 43:5 -16 5 85:27 85:11 66:.16 -7 69:-22 85:-37 -3 93:-52 -5 91:.34 8
-2 85:-18 80:.88 91:.031 5:8400 2 -14 3 74:.88 -2 8 29:49 -1 -6 66:.43 15 65:.59 -5 6 -5 11:.26
37:-1 48:.87 5:40000 0 10:.025 10 -6 11:.008 -8 18:.32 -5 11 64:.83 48:.075 83:.18 1 12:.004 5 -11
-13 4 95:140 83:.14 17 -2 13:.003 70:150 3 -12 8 15:5 14:.025 18:.32 62:270 -7 7 7 53:9 18:.2 0 70:5
6 -12 5 72:.52 89:.81 -5 6 25:4 32:.5 3 55:48 4 62:130 0 -8 78:280 32:.072 -4 11 -4 75:.053 3:3 7
23:710 95:73 85:-34 -10 99:.2 100:-3.9 10 11:.001 33:.12 3 -14 5 -13 87:170 84:38 2:.88 17 1 3
98:.98 -12 3 6:3700 7 -11 20:.03 -3 1 25:10 25:4 24:0 28:-14 79:170 75:.005 -6 1 -7 66:.7 -2 8
50:.038 3 -7 50:.038 28:-55 8:.13 8 -4 -6 31:1 -3 79:41 -4 9 46:3 8:.13 -4 12 -13 42:.071 -5 27:-62
0:.96 13:.016 11 5:7200 9 -3 -6 54:3 68:-17 6 -7 45:0 0:.99 5:17000 68:18 7 62:17 5 -6 9 -6 0:.82 -6
12:.42 0 19:.69 13 -4 100:68 14:.73 85:27 85:2 -1 4:13 11:.003 21:.92 -7 3 6:3300 61:-9 -10 3 12
100:-26 -8 12 98:.15 6 -8 83:.019 6:4500 5 -11 65:.29 -6 9 71:280 9 -4 30:0 6:48000 59:.005 9:.16
23:140 4 6:3700 5 9:.02 -9 42:.56 -9 12 83:.006 2 87:22 1 -13 62:200 59:.014 7 -1 90:.27 12 90:.81
-8 5 31:76 9 -13 -8 15:5 77:-80 6 75:.06 81:.63 5 -2 83:.097 -9 44:1 -5 4 77:22 11:.019 75:.005 -7
5:14000 2 86:180 2 -7 86:88 9 -2 24:0 11:.001 15 3 86:110 -10 5 94:500 94:360 38:.33 8:.021 99:.01
1:.61 -10 2 4 56:.58 -6 2 94:21 97:.59 11 78:140 -2 10 78:40 -4 1 97:.61 12:.002 5 -15 52:45 93:0 14
-6 -6 8 15:31 11:.26 95:160 63:120 0 63:160 -8 -1 19:0 6:10000 6 -1 -7 7 62:100 18:.2 -3 13 95:39
4:48 11:.014 13 -5 65:.51 5 -11 66:.94 -9 32:.38 10 -3 16:.74 48:.87 70:5 8 13:.005 96:.26 8:.021
98:.82 8 -11 -11 78:29 -4 29:36 27:50 3 -7 8 81:.86 0 -9 85:-10 85:-28 29:16 -10 5 8 -10 12:.001 -4
12 35:4 4:65 67:.019 83:.097 83:.06 83:.03 1 9 -7 10 98:.37 56:.062 0 -9 4:10 -1 4 60:-8.1 4 88:.097
6 76:47 -15 11:.014 8 -9 76:-23 7 2:.56 0 -15 37:-1 48:.96 81:.28 64:.4 80:.83 4 -9 0:.86 17:.045 -3
12 -5 81:.32 -6 0 -5 19:.69 4 66:.27 3 66:.7 -12 4:0 81:.68 -14 1 101:-20 80:.78 4 -10 7 34:0 -9
92:4.8 -1 101:-6 73:.37 5 21:.94 8:.97 47:250 73:.52 77:-4 0 -17 91:.075 5 -1 89:.6 2 -12 32:.77 -3
-12 13:.003 7 34:.22 5 -6 88:.79 1 11 60:-53 -8 94:13 3 59:.005 4:65 101:-64 94:26 7 -11 33:.047 -7
1 88:.071 5 -16 4:10 32:.61 19:.34 2 -6 -3 54:22 50:.002 -4 88:.034 -4 12 56:.74 -5 4 35:19 15:31
55:24 96:.21 2 93:-37 4 -9 0 93:-52 -8 6:8500 8 77:3 32:.26 5 86:480 94:130 4 18:.83 -15 6 8 93:14
14 0 74:.7 5 8:.002 2 -14 60:76 25:10 25:4 93:-63 -7 77:-64 48:.023 59:.042 -11 6 93:-28 -3 13 -1
40:.28 -2 27:14 33:.01 -3 10 81:.77 93:-37 5 -7 5 86:31 3 -12 81:.53 -6 8 15:5 53:-38 87:33 3 -9
68:51 86:40 2 87:68 33:.71 -11 4 2 -4 11:.019 76:46 -1 88:.95 24:.21 88:.61 94:37 -10 5 11 -9 -7
94:66 9 61:-9 -5 8 27:-130 -7 27:-74 6:3700 53:-5 99:.14 8 -5 12 13:.011 4 -8 40:.14 5:6500 27:-8
-13 -2 1 23:1400 4:48 1 77:14 11:.003 -7 3 9 29:5.4 95:170 -7 10 -13 34:0 -9 41:1 9:.003 48:.48
34:.53 0 -9 5 16:.38 49:.58 2:.85 60:-35 -3 7 -6 9:.1 34:.41 -2 33:.71 9 -9 101:-45 4 49:.72 1 -15
14 94:13 5 -1 75:.053 3:3 8:.54 83:.015 2 13 -2 13:.003 24:0 17:.47 -3 7 -3 23:310 86:31 68:27 10 0
87:68 -6 87:170 7 -7 31:16 55:220 -6 11 86:36 -18 -4 -1 43:2 -1 98:.91 80:.87 74:.77 10:.001 -4 10
43:19 16:.021 3 75:.06 75:.025 -5 62:100 14 -4 -7 43:59 10 -8 61:-7 -7 43:8 9 80:.96 -13 8 19:0 8 0
15:31 67:.93 67:.3 83:.26 -1 42:.21 -2 11 5:10000 28:-36 -11 1 49:.86 6 -10 10 5:22000 67:.93 21:.24
83:.081 8 -9 10 -8 67:.19 82:.96 -16 -2 83:.38 15 -4 35:4 34:0 -8 25:4 34:.29 18:.017 -3 4 43:3 24:0
18:.63 -3 5 -8 1 25:8 4 21:.64 2 -7 77:-80 8 78:200 85:11 32:.34 1 -16 3 75:.31 -6 9 7:.48 5:40000
16:.54 62:14 4 87:180 79:100 0 -8 9 11 11 73:.6 -8 15:4 65:.9 -1 -10 32:.77 97:.74 6 8:.93 95:120
8:.002 -7 7 -8 5 98:.37 -9 1
""",
    "quality": """
21 0
""",
    "type article": """
=-38 /guide =-36 /threads =-34 /docs @product =-30 @discussionforumposting =-26 /services =-24
#prices0 /product @organization =-22 #images4 @breadcrumblist =-20 /topic =-18 /management =-16
#records3 .hide /forum =-14 ^professional =-12 #length5 #links5 #styles2 #styles3 /c /collections
/forums /questions @comment =-10 #headings0 #records4 #styles1 #styles4 +#! .style /business
/category /community /shop ^software =-8 +#r +#s +#w +any +you -company -of -php -viewtopic
.responsive .woocommerce /latest /t /us >main >px >tabindex @collectionpage @interactioncounter
@qapage @website ^news ^services =-6 #images5 #length2 #prices1 +#0 +#5:3 +be +find +i +in +program
+so +use -retirement -services .en .nav .product /fitness ><ul >active >aria >center >none >role
>style ^and ^wireless =6 #headings1 #paragraphs4 #prices5 +#5 +#d +business +it’s +list +market +of
+people -insurance >info >label >rich >type >widget >width >x ^is ^of ^online ^science ^your =8
#prices4 +#7:1 +guide +high +key +re +tools +will -best -html -the .type ^home =10 #links1
#sureness4 +#9:1 +an -a -for -guide -how -in -tips -top /recipes ><article @imageobject ^insurance
=12 #size5 #size6 #sureness2 #title3 -to @faqpage ^best ^guide ^the =14 #title1 -index -your .child
.standard ^top ^web =16 #length3 #size2 #size3 .article ^0000 ^a ^coffee ^to =18 #slug3 .page
/health /posts @itemlist @person ^00 =20 #date0 #paragraphs2 .custom .format .logo .post /home =22
#headings2 #slug1 /article ^how =24 #title2 /reviews /your @listitem =26 #author0 /blogs /post
@sitenavigationelement =28 #slug2 #sureness5 /of /pages =30 @blogposting =34 /and /online /story =36
/learn /p =40 /stories =42 /articles =44 /resources =48 @newsarticle =50 @article =66 /news =72
/blog
""",
    "type collection": """
=-30 #title1 =-22 #slug2 #title2 /fitness =-20 #date0 =-18 #images0 @article =-16 #length2 /pages
=-14 #styles4 /and =-12 #styles3 #styles5 .type ^to =-10 #headings2 #sureness4 +#t @answer ^00 ^in
=-8 #images1 #length5 #paragraphs4 #size5 #slug3 +#6:0 +into .custom .f ><table @imageobject
@product @productgroup ^0 =-6 #paragraphs5 #size3 #size4 +#: +#m +and +as +be +by +have +more +on
+this +you -insurance .class .en .fluid .layout .single .wp /en /online /p /recipes /us
@localbusiness @wpheader ^insurance ^online ^top =6 #images5 #prices2 #prices6 #sureness1 +#5:0
+#6:3 +#s +home +items +offer +options +products +when .style >a >column >item >small @offer ^news
^on =8 #paragraphs0 +an +quality /product /www ><a >hero >link >products @faqpage ^and =10
#paragraphs1 +new -home .page /news >category ^home =12 #prices0 #records0 #styles0 #sureness0
+every .<body .woocommerce @breadcrumblist ^wireless =14 #styles1 +shop .header .nav ^shoes =16
#prices5 >product =18 #headings0 #prices4 #records3 /t =22 #prices3 =28 #records4 /tools @group =30
/home =32 #prices1 =34 /guide =36 @collectionpage =42 /collections =52 /category =58 /topic =66
/shop =72 /c
""",
    "type discussion": """
=-30 /www =-24 @website =-20 #prices0 @article =-18 @webpage =-16 #headings0 #headings2 =-12 /en
=-10 #headings3 ^and =-8 #length4 #prices2 #slug0 /blog ><section =-6 #headings1 #images5 +#e +your
.class .singular .type /stories >d @imageobject =6 #length1 #links4 #paragraphs4 +00 +am +but +have
+my +s +time +was +would .controller .data /and ><blockquote >author ^for ^how ^in =8 #records2 +be
+not -for /recipes >comment >https ^you =10 #title1 +#? -a @answer ^the =12 #images4 #records3
#size6 +i -of -to .id =14 #records4 #slug1 #title2 >post ^of ^what =16 #date0 @question =18 #slug3
-viewtopic /post @interactioncounter ^a =20 #author0 /your =22 -php @qapage ^0000 =26 #slug2 /t =28
/community @comment @listitem =32 /questions @person =36 /topic =40 /forums =48
@discussionforumposting =54 /threads =78 /forum
""",
    "type documentation": """
=-32 /www =-26 #title2 =-20 @webpage =-16 #images3 #prices0 =-14 #images0 #title1 @breadcrumblist
=-12 /post ^for =-10 #images1 -home =-8 #headings4 #slug1 #title0 #title3 +one .f /blog /stories
@listitem @website ^on =-6 #images4 #length0 #records1 #sureness1 +0000 +from +i +we .page .style
/business /posts >block >c @question ^of =6 #headings2 #length2 #links4 #paragraphs3 #styles2 +#:
+information +learn +run +user +will .article .en /product ^is ^machine ^to =8 +#7:0 +#7:1 +book
+note +overview +this -guide .responsive ^learning ^what =10 #length4 #links0 #paragraphs0 #size3
/pages =12 #links2 #paragraphs2 #sureness4 ^guide =14 #headings0 #links5 =16 #code3 .layout =20
#code0 #code1 #code2 #sureness5 /latest =22 #size6 -html /us =24 /learn =26 /guide =28 /en =118
/docs
""",
    "type listing": """
=-28 /topic =-20 #sureness3 @breadcrumblist @sitenavigationelement @wpheader =-18 #title2 =-16
#headings2 .template /t =-14 #paragraphs3 #sureness4 .page @person ^for =-12 #paragraphs4 #styles3
#title3 /forum ^on =-10 #links0 #paragraphs5 #prices4 #title0 +time >role ^00 ^in ^your =-8 #length3
#prices1 #slug1 #slug3 +#10:0 +#4:0 +#8:0 +#: +any +features +it -html .background .singular /docs
/forums /product /shop >aria >block >main >y @offer ^therapy =-6 #headings1 #paragraphs2 #size4
#sureness5 #title1 +#5:0 +#6:0 +from +right +that +you .single /post /story >body >col >font >gap
>none >v >w >widget ^ai ^wireless =6 +#7:3 +#s +#y +0 +at +best +learn +not +the +used +week +what
+year .class .f .layout /online ><p >align >container >details >gray >grid >headline >height >https
>right >sm @answer ^0000 =8 #length1 +#7:0 +online +using .hide .no /products >category >description
@blogposting @product =10 #headings4 #images2 #links3 -home .fluid .https .id @webpage ^free ^new
^software =12 #images0 #links1 #records0 #records5 #size0 #size5 #styles0 #sureness0 .<body
@collectionpage @listitem ^machine =14 #author0 #links5 #sureness2 -of .responsive .wp /collections
^s =16 #records2 .body /learn /services ^learning =18 /en ^jobs =20 -news /business ^online =22
-science =24 @organization ^science =26 #records4 =28 /blog /category /fitness =30 /recipes =32
^news =34 #records3 @itemlist
""",
    "type product": """
=-24 @itemlist =-18 ^for =-16 #links1 #records3 @article @group @listitem =-14 #sureness5 =-12
#records4 /category =-10 #links4 #sureness3 .class >class @collectionpage ^best ^in =-8 #author0
#headings0 #links0 #links2 #paragraphs3 #records5 #size2 #sureness2 +0000 +by /c /learn ><a ^the =-6
#length3 #paragraphs2 #paragraphs4 #prices4 #size1 #sureness1 +#s +000 +and +have -best .fixed >link
>text @question ^ai ^and ^of ^your =6 #styles5 +#l +description +features +product +reviews +up
.body .child .data /docs >aria >info >item >label >region >s >sticky >type @wpheader ^coffee =8
#images0 #prices6 #records1 #styles2 #title3 +#d +#y +available .background .no .style >data
>reviews =10 #images2 #length5 #slug1 +#4:0 +00 +item .responsive =12 #prices0 #prices2 #styles3 .en
/en >details =14 .controller .product /and @answer @organization ^0 ^keyboard ^wireless =16 #styles4
/shop >product =18 #prices1 ^00 =20 #slug3 /www @productgroup @website =26 #slug2 =28 -html @offer
=32 @imageobject =34 /us =40 /p =58 /products =70 /product =92 @product
""",
    "type service": """
=-24 #author0 /collections =-20 /c ^0000 =-18 #date0 #images1 #images3 ^is =-16 #size1 /blog /home
/resources ^00 =-14 #images2 #records4 #slug2 /product =-12 #slug0 #title3 -best /learn /shop
@itemlist @listitem =-10 #links1 #slug3 +#6:3 +is +on -html .style /news /products ^guide =-8
#length4 #records5 #size6 +#5:0 +0 +made +this -guide .article .no .single /category /post >product
@collectionpage ^what =-6 #paragraphs1 #prices2 #size3 #size5 #slug1 +#: +#l +#n +features +in +it
+shop +some +there +up -for -in .layout /recipes /story /t >bottom >no >page >y @group @offer
@productgroup ^coffee ^s =6 #length0 #links0 #paragraphs0 +#8:0 +at +build +building +get +online
+program .header /pages ><h3 ><h4 >b >card >col >columns >eb >fe >heading @product @question =8
#headings0 #headings5 #styles2 #styles5 #sureness3 #sureness4 +000 +company +information +live
+marketing +package .custom /health >align >image >layout >region @breadcrumblist @faqpage @person
=10 #headings2 #length1 #paragraphs4 #title2 +ai +customers +enterprise +help +just +management
+solutions +with +your .has .wp >blue >text =12 #headings1 #length3 -services .data .id .rsssl /www
>banner ^free =14 #images0 #records1 #title1 +business +us +who -company -insurance .enabled .page
>accordion ^insurance ^software ^you =16 #images4 #styles4 +services -home -retirement
@sitenavigationelement ^service ^therapy =18 .fixed /us @localbusiness ^repair ^to =20 -repair
/fitness @wpheader =22 @website ^professional =24 @imageobject ^services =26 /tools =28 /management
=32 ^ai =54 /services
""",
}
