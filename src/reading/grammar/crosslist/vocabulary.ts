import { vocabulary } from '../text/phrases.ts';

const OFFERED =
  '(offered|listed|taught|scheduled|timetabled|published|carried|numbered|cataloged|catalogued|given|available|known|appears|runs|run|designated|coded|held|found)';

/** The parts that sentences on cross-listing are made of. */
export const markCrosslist = vocabulary({
  exclusion: [
    'credit~ | overlap~ | equivalent | duplicate~ | mutually exclusive | similar | antirequisite~ | substitute~ | complement~',
    '(separate|different|distinct|independent|unrelated) [course|courses] | separately | related | resemble~ | count~ | confused | mistaken | degree | earn~',
    'prerequisite | corequisite | sequel | preparation | recommend~ | see (also|#course) | (share~|same) [a|the|some] (textbook|room|classroom|readings|instructor|content|material|topics)',
  ],
  former: [
    'the former (#course|cross listing|listing|code|number|partner)',
    'prior (designation|code|number|listing) | doubled as | former | formerly | previous | previously | earlier | prior to | used to (be|meet|carry|appear|run|share|go|have|bear|double) | (was|were) [once] | once (appeared|ran|bore|went|dormant|suspended|inactive|cross|co|dual|crosslisted|colisted|conjoined|also|jointly|a|the|shared|had|met|paired|listed|offered|known|numbered|cataloged|carried|published|taught) | old | older | past',
    'at one time | have seen | until | originally | historically | renumbered | last (year|offered) | (had|having) been | ago | ran | appeared | (through|before|up to) [#word] #year',
  ],
  future: [
    'propose~ | proposal | pending | planned | next (year|catalog) | future | awaiting | under (review|consideration) | not yet | considered | request~',
  ],
  inactive: [
    'inactive | dormant | suspend~ | suspension | discontinue~ | end~ | lapse~ | retire~ | withdrawn | withdrew | drop~ | remove~',
    'cancel~ | terminate~ | expire~ | cease~ | stopped | dissolve~ | deactivate~ | defunct | inoperative | obsolete | delete~ | eliminate~ | pause~',
    'on (hold|hiatus) | in abeyance | no longer | shelved | closed | abolished | rescinded | revoked | mothballed | frozen | idle | resting | in error | mistakenly | erroneously',
    'rescission | unused | out of (use|effect|force|service) | (is|are) (gone|disabled) | switched off | void | refused | separated | decoupled | shed | out of date | outdated | reject~ | decline~ | denied | turned down | severed | phased out | set aside | unavailable | abandoned | (been|was|were) cut | stalled',
  ],
  revived: [
    'again | restored | reinstated | revived | resume~ | (has|have) returned | reactivated | renewed | back in',
  ],
  replaces: [
    'replaces | replacing | replaced | supersedes | succeeds | succeeded | superseded | (takes|has taken|took) (the place of|over from) | in place of | instead of',
  ],
  replacedBy: ['(replaced|superseded|succeeded) (by|with) | (given|gave|gives) way to'],
  movedFrom: ['(moved|changed|switched|shifted|transferred|renumbered) from'],
  active: [
    'active | in (effect|force|use) | current | currently | now | remain~ | continue~ | running | live | valid | operative | still | today | at present',
    'keep~ | retain~ | stand | stands | survive~',
  ],
  besides: ['(apart|aside) from | other than | besides | except [for] | beyond | all but'],
  not: ['not | no | never | neither | nor | none | nothing | without | nowhere | lacks | independently of'],
  alone: [
    'on its own | (stand~|stood|listed|offered|appears) alone | standalone | stand alone | only under | (solely|exclusively) under | only subject',
    '(its|this|one) [own|single] [subject|course] (code|number|listing|prefix) (only|alone) | (has|carries) (a single|only one|just one) (code|number|listing|subject)',
  ],
  pick: ['the (former|latter) | the (first|second|last) [of (these|them|the two)]'],
  same: [
    'cross (list~|listing~) | crosslist~ | crosslisting~ | (co|dual|double|triple|multi) (list~|listing~) | colisted | multilisted | crosslisted course offered as | conjoin~ | conjoint | slashlisted | slash listed | (stacked|piggybacked|crosslisted) with',
    'are (taught|offered) (together|jointly|concurrently) | (classes|lectures) concurrent with',
    'offered : jointly | (offered|listed) as both',
    'combined (class|section|listing) with | (conducted|offered|taught) conjointly [with] | doubles as | is this (one|course|class) under | (are|is) (the same|one and the same) (course|class) | (offered|listed|taught) under the (number|code) | (sign~ up|register|enroll) (for|in) it (as|under)',
    'same [course|subject|class] as | identical (to|with) | co (convene~|scheduled|meets) | coscheduled | meet~ (with|jointly|together|concurrently)',
    `[is] also [be] ${OFFERED} [in the catalog|(by|through|in) [the] #name [#name] [#name]] (as|under) | ${OFFERED} also as | (jointly|concurrently|simultaneously) ${OFFERED}`,
    `${OFFERED} (jointly|concurrently|together|simultaneously|in conjunction with) | joint (offering|listing|course) | (offered|taught|listed|held|combined) with | (cross listed|crosslisted) (in|to)`,
  ],
  listing: [
    `listing~ | code~ | number~ | prefix~ | designation~ | designator~ | rubric~ | ${OFFERED} | appear~ | share~ | partner~ | twin`,
    'counterpart~ | alias | aliases | alternate | alternative | parallel (listing~|code~) | joint | jointly | double~ as | pair~ | link~ | tie | ties | entry | heading~',
    '(same|one|a single|this) (course|class) | goes by | carries | bears | the #name (code|number|listing|prefix)',
  ],
  enrols: ['register~ | registration | enroll~ | enrollment | sign~ up'],
  neutral: [
    'not only | program~ | rotation | rotate~ | rotating | beginning | starting | effective',
    'new | newly | since | arrangement | agreement | meet~ | together | elsewhere | second | additional | exist~ | apply~ | whichever | accept~',
    'lone | respectively | (register|enroll) under (one|a single) (code|number|listing) only | despite | third | identical | fall | spring | edition | total | time being | as well [as] | along with | gain~',
    'see | alongside | takes effect | changed | preferred | allowed | timetable | (only|given|earned|awarded|granted) once | and [under|with] no other | the first (year|time) | open | same ground',
    '(at|in|during|after|since) the (first|second|last) | one and the same | (was|were) (added|introduced|established) | existing | add~ | joined | approved | attend~ | after | on paper | printed | contrary | recently | unchanged | introduced | established | sponsored',
  ],
});

export type CrosslistTag = NonNullable<ReturnType<typeof markCrosslist>[number]['tag']>;
