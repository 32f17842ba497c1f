import { vocabulary } from '../text/phrases.ts';

const OFFERED =
  '(offered|listed|taught|scheduled|published|carried|numbered|cataloged|catalogued|given|available|known|appears|runs|run|designated|coded|held|found)';

/** The parts that sentences on cross-listing are made of. */
export const markCrosslist = vocabulary({
  exclusion: [
    'credit~ | overlap~ | equivalent | duplicate~ | mutually exclusive | similar | (separate|different|distinct|independent|unrelated) [course|courses] | antirequisite~ | substitute~ | complement~ | related',
  ],
  requisite: ['prerequisite | corequisite | recommend~ | see [also]'],
  former: [
    'former | formerly | previous | previously | earlier | prior to | used to | (was|were) [once] | once | old | older | past | until | originally | historically | renumbered | replace~ | supersede~ | last (year|offered) | had been | ago',
  ],
  future: [
    'propose~ | proposal | pending | planned | next (year|catalog) | future | awaiting | under (review|consideration) | not yet',
  ],
  inactive: [
    'inactive | dormant | suspend~ | suspension | discontinue~ | end~ | lapse~ | retire~ | withdrawn | withdrew | drop~ | remove~ | cancel~ | terminate~ | expire~ | cease~ | dissolve~ | deactivate~ | defunct | obsolete | delete~ | eliminate~',
    'pause~ | on (hold|hiatus) | in abeyance | no longer | shelved | closed | abolished | rescinded | revoked | mothballed | frozen | idle | unused | out of use | void',
  ],
  active: [
    'active | in (effect|force|use) | current | currently | now | remain~ | continue~ | live | valid | operative | still | today',
  ],
  not: ['not | no | never | neither | nor | none | nothing | without | nowhere'],
  alone: [
    '(stand~|listed|offered|appears) alone | standalone | stand alone | (its|this|one) [own|single] [subject|course] (code|number|listing|prefix) (only|alone) | only under (its|this) | (solely|exclusively) under',
  ],
  same: [
    `cross (list~|listing~) | crosslist~ | crosslisting~ | (co|dual|double|multi) (list~|listing~) | colisted | same [course|subject|class] as | identical (to|with) | conjoin~ | co (convene~|scheduled|meets)`,
    `[is] also ${OFFERED} [in the catalog] (as|under) | ${OFFERED} also as | (jointly|concurrently|simultaneously) ${OFFERED} | ${OFFERED} (jointly|concurrently|together|simultaneously) | ${OFFERED} in conjunction with`,
    'meet~ (with|jointly|together|concurrently) | joint (offering|listing|course) | (offered|taught|listed|combined) with',
  ],
  listing: [
    `listing~ | code~ | number~ | prefix~ | designation~ | designator~ | rubric~ | ${OFFERED} | appear~ | share~ | partner~ | twin | counterpart~ | alias | alternate | alternative | joint | jointly | double~ as | pair~ | link~ | same course | one course | entry | heading~`,
  ],
  neutral: [
    'register~ | registration | enroll~ | enrollment | department~ | program~ | rotation | rotate~ | rotating | beginning | starting | effective | new | newly | since | arrangement | agreement | meet~ | together | elsewhere | second | additional | exist~ | apply~ | whichever | count~ | despite | sign~ up | identical | fall | spring | edition | total | addition | besides | at present | time being | as well [as] | along with',
  ],
});

export type CrosslistTag = NonNullable<ReturnType<typeof markCrosslist>[number]['tag']>;
