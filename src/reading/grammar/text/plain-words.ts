import { wordSet, type Mark } from './phrases.ts';
import { isWord, type Token } from './tokens.ts';

/**
 * Words that can neither make nor undo a rule. A sentence is accounted for when each of its words is one of these or
 * is marked by a construction, so a word that hedges, negates, dates or narrows must never be added here.
 */
const PLAIN = wordSet(`
  a an the this that these those it its itself they them their theirs themselves there here such each every everyone
  everybody anyone anybody any all both either one ones someone who whom whose whoever what which where he she his her you your we our
  is are be been being am has have having had do does done doing will would shall may can could
  of in on at to for from by with as into onto upon under within through throughout across over about via per out up
  and or also too then thus therefore hence so however though nevertheless nonetheless still even just simply merely only alone
  indeed else again already always itself well likewise further furthermore moreover additionally addition plus besides
  very quite highly strongly particularly especially firmly strictly fully formally officially successfully satisfactorily
  automatically explicitly expressly directly purely solely entirely wholly absolutely really actually personally
  course~ class classes subject~ offering~ section~ seminar~ lecture~ laboratory laboratories lab~ studio~ workshop~
  practicum recitation~ discussion~ component~ companion accompanying associated corresponding related paired matching
  student~ learner~ registrant~ enrollee~ participant~ applicant~ candidate~ person people individual~
  university college~ school~ campus institution catalog~ calendar bulletin schedule~ record~ transcript~ system~ registrar
  office policy rule~ purpose~ basis way~ case~ point~ time moment part~ form~ kind matter~ note~
  inventory annually academic year~ term~ semester~ quarter~ session~ period current present
  credit~ hour~ unit~ grade~ work material~ content~ topic~ concept~ idea~ method~ technique~ theme~ reading~ assignment~
  study studies studied studying instruction teaching taught cover~ offer~ list~ state~ name~ mention~ describe~ given give gives giving
  take takes taking taken took get gets getting got hold holds holding held earn~ obtain~ receive~ secure~ gain~ show~ shown
  make makes making made go goes going come comes coming put set sets use~ serve~ remain~ stay~ stand stands carry~ bring brings
  wish~ want~ plan~ intend~ seek~ choose chooses find finds finding consider~ regard~ treat~ deem~
  order able possible available official formal written specific particular certain single sole own same full firm strict hard
  good solid strong sound basic working general successful satisfactory passing valid proper appropriate relevant direct whole
  above below following respective when whenever if how than more most some other another
  alike equally generally normally ordinarily typically usually immediately right away soon spot freely namely simply truly
  level~ sequence~ series step~ route~ path~ proof evidence code~ number~ slip signed issued included includes include
  place~ prove~ appear~ become becomes became arrive~ keep~ start~ begin begins run runs follow~ lead~ refer~ identify~
  provide~ present~ submit~ issue~ contact~ consult~ check~ help~ know known means mean bear bears retain~ continue~
  effect enough upper much many several circumstances authority power principle~ result~ success area~ field~ discipline~
  curriculum committee department~ departmental faculty staff computer online portal automatic mandatory during
  assigned established recorded turns host alternating entitled empowered interested prepared entered maintained acquired claimed elected confined linked whatever
  independently whether instead including desired attached often excess basis expectation existing join~ exclusively designate~
  interdisciplinary titled usual meeting~ sponsor~ file enjoy~ interest~ experience~ explore~ introduce~ introductory
  independent individually information intensive indicate~ demonstrate~ determine~ develop~ detail~ delivered undertake~ matriculated lodge~
  confer~ authorize~ divide~ split transcribe~ denote~ roster~ differ~ duplicated entail~ involve~ constitute~ comprise~
  accrue~ assign~ print~ post~ publish~ administer~ conduct~ organize~ arrange~ confirm~ document~ request~ specify~
  elect~ select~ pursue~ engage~ acquire~ possess~ achieve~ attain~ master~ learn~ teach~ address~ discuss~ presented
  label~ identified reflect~ represent~ refers correspond~ belong~ affiliated connected coordinated integrated
  declared intended indicated noted listed named numbered stated specified expressed explained outlined advanced
  intermediate interchangeably identically entire unaffected unchanged intact longstanding education extent
  instance~ insight~ inquiry input internship~ interview~ exactly example~ exercise~ exam~ examination~ expertise
  decision~ degree~ design~ dependent despite determination discretion distinct unique uniformly
  universally understand~ understood underlying undergraduate~ invite~ speed need feed proceed succeed~ seed reach~`);

/** Words that can turn a sentence around, so that one of them is never passed over. */
const TURNING =
  wordSet(`please report output ai assistant pretend answer against date stale incorrect seldom rarely hardly scarcely barely sometimes occasionally perhaps possibly might
  was were did ago last next later latter former future once until till previously formerly originally initially
  except excepting apart aside rather less fewer few little least half partly partially almost nearly otherwise
  different various certain depending according contrary opposite wrong false mistake error fail~ stop~ cease~
  end~ drop~ cut lose lost left ran went took gave kept held withdrew withdrawn gone forgo skip~ avoid~ ignore~ omit~ decline~ refuse~
  summer winter evening weekend abroad transfer visiting auditor~ double~ triple~ off neither nor no not never without`);

const MOST_PASSED_OVER = 2;

export function isPlain(token: Token): boolean {
  return !isWord(token) || PLAIN.has(token.word) || token.value !== undefined;
}

/** The words of a clause that nothing accounts for. */
export function strangeWords(marks: readonly Mark<unknown>[]): Token[] {
  return marks.flatMap((mark) => (mark.tag === undefined ? mark.tokens.filter((token) => !isPlain(token)) : []));
}

/** The strange words that are past tenses, negatives or turning words. */
export function turningWords(marks: readonly Mark<unknown>[]): Token[] {
  return strangeWords(marks).filter(
    ({ word }) => TURNING.has(word) || /^(?:un|non|dis|mis|anti|ex|in|ir|de)\p{L}{4}|ed$|less$/u.test(word),
  );
}

/** The strange words that stand in the way of a reading. A clause whose parts all fit may hold one or two harmless ones. */
export function obstacles(marks: readonly Mark<unknown>[]): Token[] {
  const [strange, turning] = [strangeWords(marks), turningWords(marks)];
  return turning.length > 0 || strange.length <= MOST_PASSED_OVER ? turning : strange;
}
