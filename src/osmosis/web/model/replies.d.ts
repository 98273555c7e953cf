// Made from the Python replies by `make format`. Do not edit.

export type About = {
  family: string;
  game: string;
  variant: string;
  title: string;
  solvable: boolean;
  graded: boolean;
  has_lessons: boolean;
};

export type Briefing = {
  name: string;
  title: string;
  text: string;
  cards: Array<string>;
  shows_stock: boolean;
  next: string | null;
};

export type Calendar = {
  days: { [key: string]: "won" | "started" };
  streak: number;
};

export type Cause = {
  text: string;
  piles: { [key: string]: Array<string> };
  deadlocks: Array<Array<string>>;
  out_of_reach: string | null;
  passes: Array<Pass>;
  cards: Array<string>;
};

export type Change = {
  version: number;
  seconds?: number | null;
  stamp?: Stamp | null;
};

export type Check = {
  lost_after: number | null;
  move: string | null;
  text: string;
  cause: Cause | null;
};

export type Clock = {
  seconds: number;
};

export type Day = {
  date: string;
  played: number;
  won: number;
};

export type Devices = {
  count: number;
};

export type Error = {
  detail: string;
};

export type Exercise = {
  name: string;
};

export type Feedback = {
  message: string;
  contact?: string | null;
  game?: string | null;
};

export type GameReply = {
  id: string;
  version: number;
  rules: string;
  deal: string | null;
  legal: Array<string>;
  view: GameView;
  about: About;
  kind: "regular" | "daily" | "linked" | "practice";
  date: string | null;
  level: "winnable" | "easy" | "tricky" | "any";
  played: number;
  length: number;
  steps: Array<[number, number]>;
  home: number;
  seconds: number;
  undos: number;
  hints: number;
  helped: boolean;
  replaced: boolean;
  result: "won" | "lost" | null;
  won: boolean;
  stuck: boolean;
  can_finish: boolean;
  can_draw_on: boolean;
  exercise: Briefing | null;
};

export type GameView = {
  piles: Array<Pile>;
  plays: Array<Play>;
  blocked: { [key: string]: Refusal };
  safe: Array<string>;
  pointless: Array<string>;
  decisive: { [key: string]: string };
  draw: number;
  open_reserves: boolean;
};

export type GameWithMemory = {
  id: string;
  version: number;
  rules: string;
  deal: string | null;
  legal: Array<string>;
  view: GameView;
  about: About;
  kind: "regular" | "daily" | "linked" | "practice";
  date: string | null;
  level: "winnable" | "easy" | "tricky" | "any";
  played: number;
  length: number;
  steps: Array<[number, number]>;
  home: number;
  seconds: number;
  undos: number;
  hints: number;
  helped: boolean;
  replaced: boolean;
  result: "won" | "lost" | null;
  won: boolean;
  stuck: boolean;
  can_finish: boolean;
  can_draw_on: boolean;
  exercise: Briefing | null;
  memory: { [key: string]: Array<string | null> };
};

export type Graded = {
  grade: "easy" | "medium" | "hard";
  solved: number;
  total: number;
  next: string;
};

export type Hint = {
  move: string | null;
  reason: string;
  cards: Array<string>;
};

export type History = {
  games: Array<Listed>;
  next: string | null;
  practice: Array<Listed>;
};

export type Imported = {
  added: number;
  known: number;
  branches: number;
  solved: number;
};

export type Invitation = {
  link: string;
  picture: string;
  minutes: number;
};

export type Join = {
  code: string;
};

export type KeptReply = {
  game: GameWithMemory | GameReply;
  kept: unknown | null;
};

export type KeyMove = {
  number: number;
  move: string;
  explanation: string;
};

export type Learning = {
  lessons: Array<Task>;
  puzzles: Array<Graded>;
  mistakes: Array<Task>;
};

export type Listed = {
  id: string;
  rules: string;
  deal: string | null;
  kind: "regular" | "daily" | "linked" | "practice";
  date: string | null;
  branch: boolean;
  result: "won" | "lost" | null;
  home: number;
  played: number;
  seconds: number;
  helped: boolean;
  at: string;
};

export type Moves = {
  version: number;
  seconds?: number | null;
  stamp?: Stamp | null;
  moves: Array<string>;
};

export type NewGame = {
  rules?: string | null;
  deal?: string | number | null;
  level?: "winnable" | "easy" | "tricky" | "any" | null;
  replacing?: string | null;
};

export type Pass = {
  name: string;
  cards: Array<string>;
};

export type Pile = {
  id: string;
  kind: "stock" | "waste" | "reserve" | "foundation" | "column";
  name: string;
  cards: Array<string | null>;
  fan: number;
  fan_only: boolean;
  suit: string | null;
  base: string | null;
  takes: string;
  needs: string;
};

export type Place = {
  rules?: string | null;
  deal?: string | number | null;
  date?: string | null;
  game?: string | null;
};

export type Play = {
  move: string;
  card: string;
  source: string;
  target: string;
};

export type Record = {
  record: string;
};

export type RecordReply = {
  record: string;
};

export type Refusal = {
  reason: string;
  waits_for: Slot | null;
};

export type ReviewReply = {
  outcome: "won" | "never-winnable" | "lost" | "alive" | "unknown";
  summary: string;
  winnable: Array<boolean | null>;
  turning_point: TurningPoint | null;
  cause: Cause | null;
  key_moves: Array<KeyMove>;
  game: GameWithMemory | GameReply;
};

export type RuleSet = {
  family: string;
  game: string;
  variant: string;
  title: string;
  solvable: boolean;
  graded: boolean;
  has_lessons: boolean;
  id: string;
  summary: string;
  draw: number;
};

export type Seek = {
  version: number;
  seconds?: number | null;
  stamp?: Stamp | null;
  to: number;
};

export type Slot = {
  pile: string;
  rank: string;
};

export type Solution = {
  verdict: Verdict;
  moves: Array<string>;
  reason: string | null;
};

export type Stamp = {
  at: number;
  by: string;
};

export type Standing = {
  moves: number;
  seconds: number;
  helped: boolean;
  streak: number;
  before: Statistics;
};

export type Statistics = {
  played: number;
  won: number;
  lost: number;
  open: number;
  streak: number;
  best_streak: number;
  best_seconds: number | null;
  fewest_moves: number | null;
  winnable_played: number;
  winnable_won: number;
  chart: Array<Day>;
};

export type Sync = {
  player?: string | null;
  since?: string;
  is_first?: boolean;
  deleted_at?: number;
  games?: Array<unknown>;
};

export type Synced = {
  player: string;
  deleted_at: number;
  games: Array<unknown>;
  refused: { [key: string]: string };
  since: string;
  more: boolean;
  tally: string | null;
  devices: number;
};

export type Task = {
  name: string;
  title: string;
  solved: boolean;
};

export type TurningPoint = {
  number: number;
  move: string;
  better: string;
  blame: "mistake" | "bad luck";
  explanation: string;
};

export type Verdict = "winnable" | "unwinnable" | "unknown";
