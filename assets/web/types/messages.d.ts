// Written by python -m tools.page.types, from game/net/messages/states.py and protocol.py.

type PageRequest = OpenMessage | JoinMessage | ResumeMessage | PingMessage | PickMessage | IntroduceMessage | DressMessage | AidMessage | SitMessage | LeaveMessage | WatchMessage | ChooseMessage | PressMessage | MoveMessage | PickingMessage | PlaceMessage | TwistMessage | HintMessage | UndoMessage | ThrowMessage | ReactMessage | NextMessage;

type GamePage = TablePage | ShowdownPage | ScoresPage;

type PageState = LobbyPage | TablePage | ShowdownPage | ScoresPage;

type GameMessage = Welcome | RefusedReply | Pong | LobbyPage | TablePage | ShowdownPage | ScoresPage;

interface OpenMessage {
  type: "open";
  secret?: string;
  version?: number;
  language?: string;
}

interface JoinMessage {
  type: "join";
  code: string;
  secret?: string;
  seat?: string;
  version?: number;
  language?: string;
}

interface ResumeMessage {
  type: "resume";
  secret: string;
  version?: number;
  language?: string;
}

interface PingMessage {
  type: "ping";
}

interface PickMessage {
  type: "pick";
  person: string;
}

interface IntroduceMessage {
  type: "introduce";
  character: string;
  colour: string;
  name: string;
}

interface DressMessage {
  type: "dress";
  character: string;
  colour: string;
}

interface AidMessage {
  type: "aid";
  aid: string;
  on: boolean;
}

interface SitMessage {
  type: "sit";
}

interface LeaveMessage {
  type: "leave";
}

interface WatchMessage {
  type: "watch";
  on: boolean;
}

interface ChooseMessage {
  type: "choose";
  option: string;
  choice: string;
}

interface PressMessage {
  type: "press";
  remote: string;
  label: string;
}

interface MoveMessage {
  type: "move";
  turn: string;
  cards: Array<string>;
}

interface PickingMessage {
  type: "picking";
  turn: string;
  cards: Array<string>;
}

interface PlaceMessage {
  type: "place";
  turn: string;
  place: 0 | 1 | 2 | 3;
}

interface TwistMessage {
  type: "twist";
  twist: string;
}

interface HintMessage {
  type: "hint";
}

interface UndoMessage {
  type: "undo";
}

interface ThrowMessage {
  type: "throw";
}

interface ReactMessage {
  type: "react";
  reaction: "laugh" | "groan" | "taunt";
}

interface NextMessage {
  type: "next";
}

interface AidSwitch {
  aid: string;
  on: boolean;
  name: string;
  effect: string;
}

interface RemotePanel {
  key: string;
  title: string;
  note: string;
  buttons: Array<string>;
  extras: Array<string>;
  questions: Record<string, string>;
  stars?: [number, number];
}

interface PlayerRow {
  name: string;
  colour: string;
  total: number;
  round?: number;
  place?: number;
  character: string;
  seat: number;
  mine: boolean;
}

interface SideRow {
  name: string;
  colour: string;
  total: number;
  round?: number;
  place?: number;
}

interface Beat {
  id: string;
  kind: "shuffle" | "deal" | "pass" | "exchange" | "roll" | "card" | "sweep";
  seat: number;
  text: string;
  sounds: Array<string>;
  heat: number;
  moods: Array<[number, "calm" | "blink" | "happy" | "ouch" | "taunt" | "nervous" | "smug" | "thinking" | "triumphant"]>;
  suit?: string;
  points?: number;
  line?: string;
  to?: Array<number>;
  count?: number;
}

interface ShownReaction {
  seat: number;
  number: number;
  kind: string;
  line: string;
  text: string;
}

interface Likeness {
  name: string;
  character: string;
  colour: string;
}

interface Price {
  special: boolean;
  cost: number;
}

interface PlayedCard {
  seat: number;
  name: string;
  card: string;
  takes: boolean;
  partner: boolean;
}

interface LatestTrick {
  text: string;
  plays: Array<PlayedCard>;
}

interface SeatStatus {
  mood: "calm" | "blink" | "happy" | "ouch" | "taunt" | "nervous" | "smug" | "thinking" | "triumphant";
  cards: number;
  taken: Array<string>;
  marks: Array<"dealer" | "lit" | "bot" | "away" | "replaced">;
}

interface OpenHand {
  seat: number;
  cards: Array<string>;
}

interface CardsOut {
  cards: Array<string>;
  deck: Array<string>;
}

interface CardsPassed {
  text: string;
  cards: Array<string>;
  played: Array<string>;
}

interface KnownVoids {
  name: string;
  character: string;
  colour: string;
  suits: Record<string, string>;
}

interface RememberedCard {
  name: string;
  character: string;
  colour: string;
  card: string;
  takes: boolean;
}

interface RememberedTrick {
  title: string;
  text: string;
  plays: Array<RememberedCard>;
}

interface Reminders {
  out?: CardsOut;
  passed?: CardsPassed;
  voids?: Array<KnownVoids>;
  tricks?: Array<RememberedTrick>;
}

interface Advice {
  cards: Array<string>;
  text: string;
  unasked: boolean;
}

interface TablePage {
  type: "state";
  name?: string;
  character?: string;
  colour?: string;
  afar?: boolean;
  watching?: boolean;
  dealt_in?: string;
  watchers?: number;
  may_leave?: boolean;
  aids?: Array<AidSwitch>;
  seconds_left?: number;
  remote?: RemotePanel;
  how?: Record<string, string>;
  seat_link?: string;
  status: string;
  house_rules: Array<string>;
  standings: Array<PlayerRow | SideRow>;
  beat?: Beat;
  reactions?: Array<ShownReaction>;
  may_react?: boolean;
  goal?: string;
  turn?: string;
  may_throw?: boolean;
  winners?: Array<Likeness>;
  prices?: Record<string, Price>;
  last_trick?: LatestTrick;
  screen: "table";
  round: string;
  seats: number;
  around: Array<SeatStatus>;
  trick: Array<PlayedCard>;
  leader: number | null;
  stake: number;
  heat: number;
  papayoos: Array<string>;
  papayoo_points: number;
  papayoo_status: string;
  papayoo_out: boolean;
  points_out: string;
  sides?: string;
  points?: number;
  total?: number;
  hand?: Array<string>;
  received?: Array<string>;
  open_hands?: Array<OpenHand>;
  may_take_back?: boolean;
  memory?: Reminders;
  timed_out?: string;
  count?: number;
  legal?: Array<string>;
  why_not?: string;
  may_hint?: boolean;
  hint?: Advice;
}

interface HeldPlace {
  label: string;
  playable: boolean;
  card?: string;
  suit?: string;
}

interface OfferedTwist {
  id: string;
  name: string;
  rule: string;
}

interface ShowdownPage {
  type: "state";
  name?: string;
  character?: string;
  colour?: string;
  afar?: boolean;
  watching?: boolean;
  dealt_in?: string;
  watchers?: number;
  may_leave?: boolean;
  aids?: Array<AidSwitch>;
  seconds_left?: number;
  remote?: RemotePanel;
  how?: Record<string, string>;
  seat_link?: string;
  status: string;
  house_rules: Array<string>;
  standings: Array<PlayerRow | SideRow>;
  beat?: Beat;
  reactions?: Array<ShownReaction>;
  may_react?: boolean;
  goal?: string;
  turn?: string;
  may_throw?: boolean;
  winners?: Array<Likeness>;
  prices?: Record<string, Price>;
  last_trick?: LatestTrick;
  screen: "showdown";
  round: string;
  notes: Array<string>;
  places: Array<HeldPlace>;
  lead?: string;
  picked?: number;
  twists?: Array<OfferedTwist>;
}

interface PodiumStep {
  place: number;
  name: string;
  score: number;
  mood: "calm" | "blink" | "happy" | "ouch" | "taunt" | "nervous" | "smug" | "thinking" | "triumphant";
  players: Array<Likeness>;
}

interface OnwardButton {
  label: string;
  ready: boolean;
}

interface ScoresPage {
  type: "state";
  name?: string;
  character?: string;
  colour?: string;
  afar?: boolean;
  watching?: boolean;
  dealt_in?: string;
  watchers?: number;
  may_leave?: boolean;
  aids?: Array<AidSwitch>;
  seconds_left?: number;
  remote?: RemotePanel;
  how?: Record<string, string>;
  seat_link?: string;
  status: string;
  house_rules: Array<string>;
  standings: Array<PlayerRow | SideRow>;
  beat?: Beat;
  reactions?: Array<ShownReaction>;
  may_react?: boolean;
  goal?: string;
  turn?: string;
  may_throw?: boolean;
  winners?: Array<Likeness>;
  prices?: Record<string, Price>;
  last_trick?: LatestTrick;
  screen: "scores";
  title: string;
  podium?: Array<PodiumStep>;
  story?: string;
  onward?: OnwardButton;
}

interface KnownPerson {
  name: string;
  character: string;
  colour: string;
  person: string;
}

interface SeatedPlayer {
  name: string;
  character: string;
  colour: string;
  note: string;
  away?: boolean;
}

interface Term {
  key: string;
  label: string;
  choices: Array<[string, string]>;
  value: string;
  note: string;
}

interface LobbyPage {
  type: "state";
  name?: string;
  character?: string;
  colour?: string;
  afar?: boolean;
  watching?: boolean;
  dealt_in?: string;
  watchers?: number;
  may_leave?: boolean;
  aids?: Array<AidSwitch>;
  seconds_left?: number;
  remote?: RemotePanel;
  how?: Record<string, string>;
  seat_link?: string;
  screen: "who" | "lobby";
  status?: string;
  people?: Array<KnownPerson>;
  colours?: Array<string>;
  guessed?: boolean;
  unnamed?: boolean;
  company?: Array<SeatedPlayer>;
  options?: Array<Term>;
  house_options?: Array<Term>;
  house_rules?: Array<string>;
  sit?: string;
  may_watch?: boolean;
}

interface Welcome {
  type: "welcome";
  secret: string;
  heartbeat_ms: number;
  table?: string;
}

interface RefusedReply {
  type: "refused";
  why: string;
  text: string;
}

interface Pong {
  type: "pong";
}
