export const list = (text: string): string[] => text.split(/,\s*/);

/** Each first word may be replaced by the second, and the article before it stays right. */
export const SYNONYMS = new Map(
  list(`began started,started began,bought purchased,purchased bought,received got,built constructed,
    constructed built,founded established,returned went back,died passed away,wed married,defeated beat,
    remained stayed,helped assisted,showed displayed,chosen selected,selected picked,finished completed,
    completed finished,earned gained,joined became part of,created made,wrote authored,moved relocated,
    visited paid a visit to,destroyed wrecked,discovered found,rose climbed,fell dropped,increased went up,
    located situated,resigned stepped down,jailed imprisoned,arrested taken into custody,film movie,films movies,
    movie film,company firm,companies firms,children kids,doctor physician,doctors physicians,car vehicle,
    cars vehicles,nation country,countries nations,mother mom,father dad,wife spouse,husband spouse,workers staff,
    scientists researchers,researchers scientists,students pupils,lawyer legal adviser,novel book,song track,
    songs tracks,large big,largest biggest,biggest largest,famous well-known,several a number of,nearly almost,
    approximately about,mostly mainly,often frequently,primary main,entire whole,quickly rapidly,job post,
    photo picture,photos pictures,shop store,ship vessel,ships vessels,road route,prison jail,
    residents inhabitants,troops soldiers,deal pact,prize honour,city municipality,television TV`).map(
    (line) => [line.replace(/ .*/, ''), line.replace(/^\S+ /, '')],
  ),
);

/** Within a group, no word can stand for another. */
export const RIVALS = [
  'film,novel,play,song,poem,painting',
  'films,novels,plays,songs,poems,paintings',
  'book,documentary,podcast,musical',
  'album,essay,opera,exhibition',
  'father,brother,son,cousin,nephew,grandfather',
  'mother,sister,daughter,wife,niece',
  'school,hospital,prison,church,museum,factory,hotel,library,stadium',
  'schools,hospitals,prisons,churches,museums,factories,hotels',
  'students,teachers,nurses,soldiers,farmers,tourists,prisoners,journalists',
  'children,pensioners,parents,women',
  'players,referees,fans,coaches,owners',
  'scientists,politicians,lawyers,bankers',
  'police,firefighters,paramedics',
  'president,treasurer,secretary,spokesman,founder',
  'manager,goalkeeper,pitcher,catcher,scout',
  'director,composer,producer,photographer,singer',
  'company,charity,government,union,council',
  'car,train,plane,boat,bus,truck,helicopter',
  'river,lake,mountain,forest,desert,volcano',
  'city,village,county',
  'baseball,football,basketball,cricket,tennis,hockey',
  'gold,silver,bronze,copper',
  'water,oil,gas,coal,electricity',
  'cancer,diabetes,pneumonia,malaria',
  'profit,revenue,debt,tax',
  'sales,profits,wages,prices,costs',
  'days,weeks,months,years,hours',
  'day,week,month,year,decade',
  'war,strike,drought,flood,pandemic',
  'fire,storm,landslide,riot',
  'letter,video,speech,lawsuit',
  'radio,television,newspaper',
  'north,south,east,west',
  'northern,southern,eastern,western',
  'first,second,third,fourth,fifth',
  'physics,chemistry,literature,medicine,history',
].map(list);

export const SERIES = [
  'January,February,March,April,June,July,August,September,October,November,December',
  'Monday,Tuesday,Wednesday,Thursday,Friday,Saturday,Sunday',
  'two,three,four,five,six,seven,nine,ten',
].map(list);

export const PLACES = [
  'China,Russia,Iran,Japan,India,France,Germany,Spain,Canada,Australia,Ukraine,Israel,Egypt,Iceland,Brazil',
  'Chinese,Russian,Iranian,Japanese,French,German,Spanish,Canadian,British,American,Israeli,Ukrainian',
  'London,Paris,Beijing,Moscow,Chicago,Tokyo,Berlin,Sydney,Boston,Manchester',
  'California,Texas,Florida,Ohio,Virginia,Michigan,Arizona',
  'Google,Apple,Microsoft,Amazon,Samsung,Netflix,Tesla,Disney',
].map(list);

export const OPPOSITES = list(`won lost,rose fell,increased decreased,bought sold,joined left,opened closed,
  accepted rejected,approved rejected,supported opposed,largest smallest,highest lowest,oldest youngest,
  best worst,praised criticized,raised lowered,hired fired,longest shortest,gained lost`).map((pair) =>
  pair.split(' '),
);
