"""Every reason for refusing a file or an ID, and for warning of one, with its English sentence.

A member's name and its parameters are stable: the page translates by them, and saved matches keep
them. Any cause may also have the parameters `line`, `game` and `turn`, which say where.
"""

from enum import Enum

from tavla.rules.errors import Impossibility

TYPESCRIPT = "causes"


class Refusal(Enum):
    too_large = "this file is over {megabytes} MB, which is far larger than any match"
    empty_file = "this file is empty"
    not_text = "this file is not text in any encoding that Tavla knows: save it as UTF-8"
    bgf_file = "this is BGBlitz's .bgf format. Open it there and export the match as text (.mat)"
    fibs_file = (
        "this is a FIBS log. Import it in GNU Backgammon and export it as text, "
        'with the commands "import oldmoves FILE" and "export match mat FILE"'
    )
    zip_file = (
        "this is a zip archive or a word processor's file, not text: "
        "unpack it, or save the match as plain text"
    )
    compressed_file = "this file is compressed: unpack it first"
    pdf_file = "this is a PDF: export the match as text (.mat or .txt)"
    rich_text = "this is rich text: save the match as plain text"

    file_cut_short = "this file is cut short: copy or download it again"
    packing_damaged = "the compressed data in this file is damaged: copy or download it again"
    unpacks_too_large = "this file unpacks to over {megabytes} MB, far more than any match"
    too_many_actions = "this file holds over {most} rolls and games, far more than any match"
    xg_without_match = "this eXtreme Gammon file holds no match or position"
    sgf_other_game = "this .sgf file records another game than backgammon, such as Go"
    sgf_damaged = "this .sgf file is damaged: {text!r} cannot be read"
    unknown_variant = "this match is of a variant that Tavla does not play: {name}"
    roll_damaged = "game {game} is damaged: it holds a roll that no dice can show"
    step_damaged = "game {game} is damaged: it holds a move from or to no point"
    position_damaged = "game {game} is damaged: it holds an impossible position"
    player_damaged = "game {game} is damaged: it names a player who is neither of the two"
    cube_damaged = "game {game} is damaged: it holds an impossible cube"
    score_damaged = "game {game} is damaged: it holds an impossible score"

    json_damaged = "the JSON is damaged: {detail}"
    json_not_match = 'this JSON is not a match: it has no "format": "tavla-match"'
    json_field = "{detail}"
    json_newer = "this match is in format version {version}: update Tavla to read it"
    several_matches = "this file holds more than one match: save each in a file of its own"

    not_a_match = 'this is not a match file: it has no line like "5 point match"'
    heading_missing = 'moves begin with no "{heading}" line above them'
    match_too_long = "a match is to {most} points at most, not {length}"
    hypergammon = "Tavla plays Hypergammon with three checkers a side, and this match has fewer"
    game_not_in_file = (
        "the {suffix} format holds only backgammon, not {rules}: such a match is saved as JSON"
    )
    header_damaged = 'the "{header}" header is damaged'
    names_missing = "the game does not begin with names and scores"
    columns_swapped = "the players have changed columns since the first game"
    score_too_large = "a score can be {most} at most"
    row_missing = "row {missing} is missing above row {row}"
    row_repeated = 'row {row} follows row {last}, so a line is repeated or a "Game" line is missing'
    row_too_long = "a row is longer than {most} characters"
    too_many_cells = "a row has two cells, and this one has more"
    unreadable_cell = "cannot read {text!r} as a move"
    not_a_move = "{text!r} is not a move such as 13/7, bar/22 or 6/off(2)"
    not_a_roll = "{text!r} is not a roll: write two dice from 1 to 6, as 31 or 3-1"
    too_many_moves = "no play has {count} moves"
    board_damaged = "the position after the illegal play is cut short or impossible"
    mover_unknown = "the spacing that showed whose move this is has been lost"
    winner_unknown = (
        "the spacing that showed who won this game has been lost, and nothing else in the file "
        "tells. Use the file as it was saved, not a pasted copy"
    )
    set_up_in_mat = "a .mat file cannot hold a game from a set-up position: save it as JSON"

    id_too_long = "a position's ID, with the text around it, is under {most} characters long"
    not_an_id = (
        "{text!r} is not a position. Give a GNU Position ID such as 4HPwATDgc/ABMA, "
        "one with its Match ID such as 4HPwATDgc/ABMA:cImlAAAAAAAE, an XGID, or Tavla's own ID"
    )
    not_an_xgid = (
        "{text!r} is not an XGID, which is 26 letters and dashes and then nine numbers, "
        "like XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:5:10"
    )
    match_id_alone = "a Match ID has no checkers, so give the Position ID with it"
    several_ids = "this text holds more than one position: give one at a time"
    beaver_pending = (
        "a beaver or a raccoon is waiting for its answer, and Tavla does not advise on those"
    )
    resignation_pending = (
        "a resignation is waiting for its answer, and Tavla does not advise on those: "
        "copy the ID before the offer"
    )
    game_not_in_id = (
        "the {kind} format holds only backgammon, and cannot express a position of {key}"
    )
    board_not_in_id = (
        "the {kind} format cannot express pinned or waiting checkers, "
        "or sides that run the same way"
    )


class Oddity(Enum):
    """Each value is a broad kind, and then the sentence."""

    encoding_guessed = (
        "assumed",
        "the file is not Unicode, and was read as {encoding}: "
        "if a name looks wrong, save the file as UTF-8",
    )
    money_assumed = (
        "assumed",
        "read as a money game with the Jacoby rule, which Backgammon Galaxy writes as "
        '"{length} point match"',
    )
    line_skipped = "skipped", "{text!r} is not part of a match, and was skipped"
    turn_repeated = (
        "skipped",
        "the other player's last turn is repeated in this column, and was skipped",
    )
    action_skipped = "after_end", "{text!r} comes after the end of the game, and was skipped"
    second_match = "second_match", "another match begins here, and only the first was read"
    cut_at_names = "unfinished", "the file ends before this game's names and scores"
    result_from_board = "result", "the game has no result, so it is taken from the board"
    result_from_score = (
        "result",
        "the game has no result, so it is taken from the next game's score",
    )
    winner_deduced = (
        "result",
        "the spacing that showed who won this game has been lost: "
        "only a win by {name} fits the rest",
    )

    no_games = "unfinished", "the match has no games"
    match_unfinished = "unfinished", "the match to {length} stops at {score}"
    game_unfinished = "unfinished", "the game stops without a result"
    score_jumps = "score", "the score is {score}, but the last game left {expected}"
    match_already_over = "score", "a match to {length} is already over at {score}"
    wrong_winner = (
        "result",
        "the result names the player who lost on the board, but is kept as written",
    )
    wrong_points = (
        "result",
        "a win of {points} does not fit the board and cube, which give {possible}, "
        "but is kept as written",
    )
    not_played_out = (
        "result",
        "the game is said to be played out, but its moves stop before the end",
    )
    after_end = "after_end", "this comes after the end of the game"
    rolls_twice = "out_of_turn", "the same player rolls twice running"
    turn_not_due = "out_of_turn", "this play of {roll} was not due, but is kept as written"
    illegal_play = "illegal_play", "{play} is not a legal play of {roll}, but is kept as written"
    illegal_pass = "illegal_play", "{roll} could be played, but not moving is kept as written"
    illegal_board = "illegal_play", "an illegal play of {roll}, kept as the file has it"
    impossible_play = (
        "impossible_play",
        "{play} is impossible on this board, so the rest of the game cannot be replayed",
    )
    play_missing = (
        "impossible_play",
        "this play is not given, so the rest of the game cannot be replayed",
    )
    double_unanswered = "cube", "the double before this roll has no answer: taken as a take"
    double_without_cube = "cube", "a double, though these rules have no cube"
    double_in_crawford = "cube", "a double, though the Crawford game has no cube"
    double_out_of_turn = "cube", "a double, though it is not that player's turn"
    double_not_owner = "cube", "a double, though the other player owns the cube"
    double_past_limit = "cube", "a double, though the cube is at its limit"
    double_repeated = "cube", "a double, though the last double has no answer"
    answer_without_double = "cube", "this take, drop or beaver answers no double"


REFUSALS = tuple((cause.name, cause.value) for cause in (*Refusal, *Impossibility))
ODDITIES = tuple((cause.name, cause.value[1]) for cause in Oddity)
