"""What the words of a question mean in their context: rules, each with an example.

A question passes through the tables in order: up to `CARDS`, and then those for a way, a duel or an
attack. `sentence.py` says how a pattern is written.
"""

from referee.disputes.sentence import ASK, PERSON, SKIP, Grammar

_END = "(stop|and)"
_LATER = ".* (stop|and) .*"
_DOUBTFUL = "(card|cards|cardword|vague|treasure|monster|near|blocks|play|have|it|on place)"

ARTICLES: Grammar = (
    ("count:1", "(?!a:particle) [a] (stop|and|play|keep|not)", "ich spiele nur eine"),
    (SKIP, "a", "a 4"),
)

COMMON: Grammar = (
    ("card", "vague IF hint:terse", "way e1 outside exit"),
    ("no", "no:neither .* [nor]", "neither Speed nor Escape"),
    ("hint:now", "nor", "noch"),
    (ASK, "[hint:only] hint? with (number|card)|can who? [hint:only] (move|number)", "only with 6"),
    (ASK, f"{_DOUBTFUL} stop? [hint:either]", "Speed or not"),
    (ASK, "hint:exact WITHOUT steps", "is a 6 exactly enough"),
    (ASK, "hint:else WITHOUT no|cardless", "what else helps"),
    (ASK, "hint:instead WITHOUT monster:wizard", "I go instead of my dragon"),
    (ASK, "number [relative]|[relative|via] number", "under 6"),
    (SKIP, "relative|[field|passage] place|place [field]", "around field E1"),
    ("amount", "[number] (knight|field|passage)", "1 field"),
    (SKIP, "[whose] [own]? monster|monster [from] [who]", "my own dragon"),
    ("plus", "number [and] count? card", "a 4 and Speed"),
    ("duel", "fight", "a fight"),
    ("count", "[number] (times|(cards|cardword) card)|card cardword? times [number]", "Speed x2"),
    (SKIP, "count [times]|[times] count", "2 x"),
    ("who", "[whose] (own? knight|on|be|can)|(?<!who) [knight]", "my knight"),
    (SKIP, "who [own? knight]|who [stop] (attack|defend) stop", "Tom (attacking)"),
    ("whom", "(attack|against) [who]|(to|on|via|despite) [who] (?!on)", "I attack Ben"),
    ("there", "place [where (who can|can who) move?]|be [where]", "F1 is where I want to go"),
    ("card", "(with|play|have|no|count|keep|and|or|card) [vague] (?!card)", "with Escape"),
    ("card", "(play|keep|have) (who|whose) [vague] (?!card)", "I play my Exit"),
    ("card", "[vague] (cardword|cards|play|have|keep|not play)|stop [vague] stop", "Exit card"),
    ("gate", "vague:exit", "take the exit"),
    (SKIP, "[cards|cardword|count? cardword be] card|card [cardword]", "a Speed card"),
    ("cardless", "(no|not (have|play|with)) (cards|cardword)|no house", "I have no cards"),
    ("cardless", "(?<!card) cards (have|play) who (no|not)", "Karten hat er keine"),
    ("layout", "(on|stop) [size] (stop|from|place)|board [size]|[size] board", "on quick"),
    (ASK, f"say (whom|who)? stop? [no|not] {_END} .* (?<!say) right", "Ben says no, right?"),
    (SKIP, "[who]? [say] ([whom]|[who] (?=stop))? ([stop? (no|not|right)] stop)?", "Ben says no"),
)

_NAMED = "(?!place:centre) place"
_HEADS_FOR = "(to|reach|via) (place|treasure)|place (stop|and) place|(move|reach|can) .* out|stay"
_FIGHTS = "attack|attacked|duel|defend|odds|miss"
_MEETS = "(to|on|reach) (whom|whose field)|monster (reach|have) whom|against"
_DIE = "(number|miss|both)"
_NOT_MOVING = "IF monster UNLESS move|steps"

TOPICS: Grammar = (
    ("rules", "^ stop lookup", "rules 5.2"),
    ("way", f"from place .* (to|on) place|to place .* from place IF {_NAMED}", "from E1 to F1"),
    ("way", f"steps|place place IF {_NAMED}", "e1 f1"),
    ("way", f"{_HEADS_FOR} IF {_NAMED} UNLESS {_FIGHTS}|safe|{_MEETS}", "can I reach F1"),
    ("attack", f"monster IF {_FIGHTS}|{_MEETS}|safe|cardless", "the dragon attacks"),
    ("attack", "monster IF card:shield|card:invisible|card:clairvoyance", "wizard, Invisible"),
    ("attack", f"out {_NOT_MOVING}", "a dragon, am I out"),
    ("attack", f"{_DIE} IF hint:terse|^ stop monster stop {_NOT_MOVING}", "dragon 2"),
    ("attack", f"{_DIE} IF hint:attack UNLESS monster|place", "a 3"),
    ("duel", f"{_DIE} IF hint:duel UNLESS monster|place", "Ben 6"),
    ("duel", f"{_FIGHTS}|.:attacker|.:defender UNLESS monster", "attacker 2"),
    ("duel", f"{_DIE} .* {_DIE} IF {_MEETS}|win|arrive UNLESS monster", "3 against 4"),
    ("way", _NAMED, "F1?"),
    ("way", "(place|out|gate) .* (place|out|gate) IF number|hint:terse", "centre outside"),
    ("way", f"{_HEADS_FOR} IF place|out|treasure IF hint:game", "can I get out"),
    ("way", "^ stop way (?!out) IF hint:terse", "way"),
)
"""The first rule that matches gives the topic. If none does, the rules are searched."""

_NEEDED = "house (.* need)? (stop|who|can|with|against|monster|need)*"
_SIX_AND_SHIELD = "both? (number:6 (and|plus) card:shield|card:shield and number:6) cards?"

HOUSE_RULES: Grammar = (
    ("rule:shield=card-and-six", f"{_NEEDED} [{_SIX_AND_SHIELD}]", "house rule: 6 and Shield"),
    ("bonus", "card cards? be? (gives|(as|with) plus) (plus|whom|gives)* [number]", "Tempo gibt 3"),
    ("bonus", "gives card as? [number]|card plus [number] steps", "we count Strength as 3"),
    ("bonus", "card [number] steps (move|gives)", "wenn Schnelligkeit 3 Schritte bringt"),
    ("bonus", "gives [number] more? steps more? for card", "we give 1 step for Speed"),
    ("bonus", "card cards? (be|move|play)* [number] more? steps IF house", "at home Speed 1 step"),
    ("bonus", "house (stop|.* gives)? card (be|plus)* [number]", "house rule: Strength +3"),
    (SKIP, "card [cards|play] ((?!card) .)* bonus", "Speed cards give 3"),
    (SKIP, "bonus [(more|steps)+ (for|move)?]", "Speed gives 3 more steps"),
    (SKIP, "house|gives|need|lookup IF rule|bonus", "house rule speed=3"),
)

_IT = "(it|cardword|cards)?"
_NONE_OF = "whose? card ((or|no) whose? card)* (?!and? card)"

WITHHELD: Grammar = (
    ("hint:plural", "card [cards]", "Speed cards"),
    ("hint:more", "[more] card", "another Speed"),
    (SKIP, "or (?!.* card) (?!number|place|to|on)", "passt oder"),
    (SKIP, "keep (?=who? (it|whom)? (stop|treasure)) IF treasure UNLESS card", "keep the treasure"),
    ("withheld", f"(no|not) (can|have|play|with|be)* {_NONE_OF}", "I don't have Speed or Exit"),
    ("withheld", "(?<!can) (?<!can who) keep whose? card (hand|keep)*", "I keep my Speed"),
    ("withheld", "(?<!with) card (be|who|can)* (keep|stay) (whom|who|hand|keep|on)*", "Speed kept"),
    ("withheld", "card hand? (be|who|have|can)* not (be|can)? play", "Speed is not played"),
    ("withheld", f"[card (play|have|can) (who|it)* (not|no) play?] {_END}", "Tempo hab ich keins"),
    ("withheld", f"(play|have|be|stop|and) who? whose? [card not] {_END}", "ich lege Tempo nicht"),
    ("unplayed", f"(not|no) (can|to|be)* play it|{_IT} stay hand", "I don't play it"),
    ("unplayed", f"[{_IT} (not|no) (can|to|be)* {_IT} play {_IT}] (stop|and|keep)", "not played"),
    ("unplayed", f"[(play|can) who? {_IT} not play?] {_END}", "die spiele ich nicht"),
    ("unplayed", f"(?<!can who) [{_IT} keep {_IT} (hand|keep|on)*] {_END}", "I keep it"),
    ("count", "[number] card hint:plural|play who? [number] card", "I play 2 Speed"),
    ("some", f"play who? [count|both|number] cardword? {_END}|[count] play", "I play only one"),
)

_HELD = "(?<!with|plus|play) (?<!(with|plus|play) whose) card"
"""A card that is not said to be played."""

CARDS: Grammar = (
    (ASK, "card .* card .* [unplayed]", "I have Speed and Escape, and keep it"),
    (ASK, "card (?=.* unplayed) BESIDE play", "I play Speed, and keep it"),
    ("withheld", "[card] .* unplayed", "I have Speed, but keep it"),
    (ASK, "^ ((?!withheld) .)* [unplayed]|hint:more [withheld]", "without a second Speed"),
    (ASK, "play whose? card for|who have? safe whose? card", "she plays her Shield for me"),
    (ASK, "(win|roll) whose? card (?!number|and|with)", "I lose my Shield"),
    (ASK, "card (have who?)? win (?!number|against|whose)", "Schutz habe ich verloren"),
    (ASK, "card (be|have|who)* (way|back)|play (who|whose|card)* from stop", "ich lege Schutz ab"),
    (ASK, f"(?<!with) [card] can? be (out|already|safe)? {_END}", "my Shield is out"),
    (ASK, f"(who move|move who|be from) [card] {_END}", "Ben takes Shield"),
    (ASK, f"who [can] whose? (number|card) {_END}", "I want a 6"),
    (ASK, "already BESIDE play", "I already played it"),
    (ASK, "gives|again|hint:wish|hint:last|hint:earlier BESIDE card", "I give Ben my Shield"),
    (ASK, f"hint:maybe IF {_HELD}", "maybe I have a Shield"),
    (ASK, f"hint:past (have|be) BESIDE {_HELD} WITHOUT play UNLESS play it", "I had a Shield"),
    (SKIP, "play who? [it|cardword|cards]|[it|cardword] play|with [it]|some [cardword]", "play it"),
    (SKIP, "hand IF withheld|card ((?!stop) .)* play|play ((?!stop) .)* card", "no Exit in hand"),
    (SKIP, "alone|keep (?=.* withheld)|withheld .* [keep] UNLESS card", "the 4 alone"),
)

_SPEED = "(card:speed|card:exit)"
"""The cards that are due before the knight moves."""
_CAN = "(?<!who|monster|number) (can|move|reach|be) (who|monster)?"

PLACES: Grammar = (
    ("place:outside", "out", "can I get out"),
    (SKIP, "place:outside stop? [place:outside]", "nach draußen raus"),
    ("beyond", "passage between place and [place]", "the passage between E1 and F1"),
    ("beyond", "between place and [place] IF (place .*){3}", "from between E1 and F1 to F1"),
    (SKIP, "[passage? between] place [and] beyond", "passage between E1 and F1"),
)

WAY: Grammar = (
    (ASK, f"[already move|move already] {_END}", "I already moved"),
    (ASK, "can who move? [again|back] stop|and [back] again? (stop|with|and)", "can I go back?"),
    (ASK, "[have] to move|(?<!to|on|from) place [via] (stop|with)", "do I have to go"),
    (ASK, "to place .* and (who|can)* move [monster]", "to F1, and move my dragon"),
    (ASK, f"(?<!can who) (who|stop|and) [move] {_END} .* play (who|whose)? card", "go, play Exit"),
    (ASK, "play who? card stop who [arrive|move there] stop", "I play Speed when I arrive"),
    (ASK, f"move (?=.* and:then .* {_SPEED}) WITHOUT can", "I go to F1, then play Speed"),
    (ASK, f"move (?={_LATER} {_SPEED}) BESIDE hint:past|hint:first WITHOUT can", "I went, Speed"),
    (ASK, f"(?<!can) (?<!can who) move {_LATER} [{_SPEED}] BESIDE hint:now", "I go, now Speed"),
    (ASK, "hint:past have BESIDE treasure|card WITHOUT play", "I had the treasure"),
    (ASK, "not BESIDE hint:enough", "is a 1 not enough"),
    (ASK, "not IF right", "I can't go, right?"),
    (SKIP, "on? (?<!to|from) place be* free|free", "F1 is free"),
    (SKIP, "[no] ([more]? [who]|[monster]) [be* (on place|near)?]", "no knight is on F1"),
    ("negative", f"{_CAN} [not] (who|monster)? (from|to|move|reach)", "can I not go"),
    ("negative", "(can|move) who [not] (have|with) number", "komme ich nicht mit 4"),
    ("negative", "[right:negative] (?!stop)", "can't I go"),
    ("lacking", "(no have?|not (have|with)) treasure", "without the treasure"),
    ("lacking", "[treasure (have who?)? not] (stop|and|have)", "den Schatz habe ich nicht"),
    ("place:treasure", "(to|reach) [treasure] (?!on place)", "to the treasure"),
    (ASK, "[treasure] be (?!on)|(move|via|on) [treasure] (?!to|place|from)", "I take the treasure"),
    (ASK, f"(win|can) [treasure] {_END}|have who? [treasure] win", "I lost the treasure"),
    ("carried", "(have|with) who? treasure|treasure have", "I have the treasure"),
    ("place:gate", "(from|on|to|reach) (whose own?)? [gate] (?!on? place)", "to my entrance"),
    (SKIP, "([via]? [whose]? [own]? [gate] [on]?|[whose] [own]?) place", "my entrance E1"),
    (SKIP, "via [whose] [own]? gate", "through red's gate"),
)

_FIGURE = "[who|monster|treasure]"

STANDING: Grammar = (
    ("spot", f"{_FIGURE} be+ (carried|lacking|card|withheld)* on? [place]", "Ben is on F1"),
    ("spot", f"{_FIGURE} be* (near on|blocks) [place]", "Ben blocks F1"),
    ("spot", f"[place] (have|stop? where be*) {_FIGURE}|on [place] be+ {_FIGURE}", "on F1 is Ben"),
    ("spot", f"(?<!can|move|reach) {_FIGURE} on [place] (?!(can|move) stop)", "with Ben on F1"),
    ("spot", "[place] be* (blocks from [who]|[blocks])", "F1 is occupied by Ben"),
)
"""Each match is a figure and the place where it stands."""

_LENGTH = "(exactly|within|roughly)"

ROUTE: Grammar = (
    (SKIP, "monster be* near|near be* monster|(via|despite) monster", "the dragon is behind me"),
    (SKIP, "[near] (standing|spot)|(standing|spot) be* [near|blocks]", "Ben blocks F1"),
    (SKIP, "spot stop? [where]", "F1, where Ben is"),
    ("carried", "treasure", "red, treasure, F1"),
    (ASK, "lacking IF carried", "with the treasure, without the treasure"),
    (ASK, "(to|from|on|have) [monster]|[monster] be (?!can)", "to the dragon"),
    (ASK, "be [monster] (?!can|move)", "there is a dragon"),
    (ASK, "place .* stop [monster] stop UNLESS hint:terse", "E1 to F1 with a 4, dragon"),
    (ASK, f"via {PERSON} (?!own? (spot|standing))|(?!standing) .:other", "past Ben"),
    ("start", "from [place]", "from E1"),
    ("waypoint", f"via [place|spot]|to [place] {_END}* (again|back)+ to place", "by way of F1"),
    ("goal", "(to|reach who?) [place]|to [spot]", "to G1"),
    ("goal", "place:outside UNLESS hint:terse|(?!goal:outside) goal", "can I get out"),
    ("goal:outside", "win UNLESS goal|(start|spot|place) .* (start|spot|place)", "do I win"),
    (SKIP, "win IF goal:outside", "can I get out and win"),
    ("start", f"{_END} be+ on [place] IF place .* place", "F1? Bin auf E1"),
    ("goal", "place (?!.* place) UNLESS goal IF start|spot|place .* place", "E1, F1"),
    ("goal", "place UNLESS goal|stay", "F1?"),
    ("start", "place", "stay on E1"),
    ("within", "(with|on) [number] steps UNLESS hint:exact", "in 2 steps"),
    ("roughly", "(with|on|have|move) [number] steps", "I have 2 steps"),
    ("exactly", "[number] steps", "is it 2 steps"),
    (SKIP, f"steps|need IF how|{_LENGTH}", "how many steps do I need"),
    (ASK, f"(number|{_LENGTH}) .* [number|{_LENGTH}]", "a 4 or a 6"),
)

_EARLY = "(card:strength|card:escape|card:clairvoyance)"
"""The cards that are due before the dice."""

_FIGHT: Grammar = (
    (SKIP, "from [place|passage]|(can|be) who? [not] (safe|out|win)", "am I not safe"),
    (ASK, "attack (who|whom)? [out]|stop who be [out] and", "it attacks me outside"),
    (ASK, "number|attack BESIDE hint:wish", "I hope I roll a 6"),
    (ASK, f"late BESIDE {_EARLY}", "Strength after the roll"),
    (ASK, f"number .* [and:then] .* {_EARLY}", "I roll 3, then play Strength"),
    (ASK, f"number {_LATER} [{_EARLY}] BESIDE hint:now", "I roll 3, now I play Strength"),
    (ASK, f"number (?={_LATER} {_EARLY}) BESIDE hint:first", "first I roll 3, and play Strength"),
    ("win:over", "(?<!can) who (have|be|duel|number|against|to|with)* [win|safe]", "I lose"),
    (ASK, f"[win:over|win who and] .* {_EARLY}", "I lose, and play Strength"),
    (ASK, f"{_EARLY} .* stop:word ((?!stop|and) .)* [win:over]", "Strength, because I lost"),
)

_ONTO = "(to|on|reach) [whom|whose|field|place]"
_OPENS = "(^ ((?!who) .)* (stop|duel)|(?<!who) (against|win))"

DUEL: Grammar = (
    *_FIGHT,
    (ASK, "number (against|to) number [for]", "3 to 4 for him"),
    (ASK, "[number] roll? (stop|and|who)+ move (to|on) (?!number)", "I roll 4 and move onto Ben"),
    (ASK, "(move who? (to|on)|reach|with card be) [number] IF card", "with Strength I get to 5"),
    ("side:attacker", f"{_OPENS} [attack] stop? number", "attacking five"),
    ("side:defender", f"{_OPENS} [defend] stop? number", "defending two"),
    ("who", "side", "attacking five"),
    ("whom", "from [who] BESIDE attack|attacked|defend", "attacked by Ben"),
    ("whom", "who ((?!stop|and) .)* attacked [who] WITHOUT whom", "I attacked Ben"),
    ("defend", "attack|attacked BESIDE from whom", "an attack by Ben"),
    ("defend", "attacked BESIDE be", "I am attacked"),
    ("attack", "attacked|arrive", "I arrive"),
    ("attack", f"move|reach BESIDE {_ONTO} WITHOUT back|gate", "I move onto his field"),
)

_SEES = "card:clairvoyance"
_CARD = "card|withheld|unplayed"
_ATTACKING = f"on|to|attack|move|despite|whom|stop|{_CARD}"

ATTACK: Grammar = (
    ("miss", "(no|not) roll? number:6 (?!card)", "no 6"),
    *_FIGHT,
    (ASK, "number:6 IF miss", "no 6, a 6"),
    (ASK, "number|card:shield|card:invisible BESIDE hint:before|hint:earlier", "a 6 on my turn"),
    (ASK, f"(move|attack) .* [and:then] .* {_SEES}", "it attacks, then Ben plays Clairvoyance"),
    (ASK, f"(move|attack) {_LATER} [{_SEES}] BESIDE hint:now", "it attacks, now Clairvoyance"),
    (ASK, f"(move|attack) (?={_LATER} {_SEES}) BESIDE hint:first|hint:past", "went, Clairvoyance"),
    (ASK, "(to|on|reach|own|field with?) [monster]|who (attack|reach) [monster]", "to the dragon"),
    (ASK, "monster (attack whom? and?)? (roll|have) [number]", "the dragon rolls a 6"),
    (ASK, "(monster attack|attack monster) whom? (with|on) [number]", "the dragon attacks on a 6"),
    (ASK, f"can [monster] attack (?!.* ({_CARD}|cardless|miss))", "can the dragon attack"),
    (ASK, "(can who (move|attack) with?|number .* attack with) [monster]", "can I move the wizard"),
    (ASK, "[monster] (stay|out)|be against [monster]", "the dragon stays"),
    (ASK, f"(?<!against) [monster] be (?!{_ATTACKING})", "the dragon is out"),
    (SKIP, f"[number] roll? (stop|and|who|play|{_CARD})* move who? with? monster", "6, go wizard"),
    (SKIP, "with [number] monster (to|on)", "mit einer 6 den Zauberer zu Ben"),
    (SKIP, "move monster with [number]|[more] monster", "I move the wizard with a 6"),
    (ASK, "number .* [number] UNLESS hint:terse", "I roll 4, no wait, 6"),
)

_ALWAYS = (
    "filler hint stop and who whom whose with for to on from can be have play roll cardless right"
    " as gives board layout rule number card withheld unplayed some move reach arrive plus"
    " it again already back field gate despite"
)
_IN_A_FIGHT = f"{_ALWAYS} duel attack attacked defend against treasure own win safe out odds where"

UNDERSTOOD = {
    "way": f"{_ALWAYS} way distance how late passage total there via between negative carried"
    " lacking monster standing spot start waypoint goal stay exactly within roughly",
    "duel": _IN_A_FIGHT,
    "attack": f"{_IN_A_FIGHT} monster miss vague hand stay late near",
}
"""The tags that each reader accounts for, or that cannot change its verdict."""
