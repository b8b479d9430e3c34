"""Small matches for the tests: written out, or played at random in a Room."""

from functools import cache

from tavla.room.record import match_record
from tests.room.seats import Seats

# A dropped double, then a resignation after a hit, a dead roll and a take.
SAMPLE = """\
; [Event "Kahve"]
; [Player 1 "Çağrı Işık"]
; [Player 2 "Şule 2-B"]

 3 point match

 Game 1
 Şule 2-B : 0                    Çağrı Işık : 0
  1)                             31: 8/5 6/5
  2) 62: 24/18 13/11             66: 13/7* 13/7 24/18 24/18
  3) 66:                          Doubles => 2
  4)  Drops                       Wins 1 point

 Game 2
 Şule 2-B : 0                    Çağrı Işık : 1
  1) 65: 24/18 18/13             44: 24/20 24/20 13/9 13/9
  2) 21: 13/11 8/7               43: 13/9 13/10
  3)  Doubles => 2                Takes
  4) 41: 13/9 8/7                21: 10/8 9/8
      Wins 2 points

 Game 3
 Şule 2-B : 2                    Çağrı Işık : 1
  1) 42: 8/4 6/4                 61: 13/7 8/7
      Wins 1 point and the match
"""


def one_game(*rows, length=5, score=(0, 0), headers=""):
    """A file of one game. Each row is its two cells."""
    lines = [f"{n:>3}) {left:<27} {right}" for n, (left, right) in enumerate(rows, 1)]
    names = f" Ali : {score[0]}                         Veli : {score[1]}"
    return "\n".join([f"{headers} {length} point match", "", " Game 1", names, *lines, ""])


@cache
def random_match(seed, rules="coffeehouse", length=3, dice="generated"):
    return match_record(Seats(seed, rules=rules, length=length, dice=dice).until("finished").log)
