"""Letters, as the kernel sees them."""

from farmtale_core.letters import events, scripting
from farmtale_core.letters.mail import MailReason, MailState, ReadLetter, postbag_of, set_timers
from farmtale_core.letters.tables import MailTables, check_pack, letters_of
from farmtale_core.rules.event import events_in
from farmtale_core.rules.fitting import Refit
from farmtale_core.rules.hooks import Hooks
from farmtale_core.rules.system import System, Terms


class MailHooks(Hooks):
    __slots__ = ()

    def before_ids_are_checked(self, refit: Refit) -> None:
        bag, letters = postbag_of(refit.state), letters_of(refit.pack)
        bag.unread = tuple(it for it in bag.unread if it in letters)
        bag.letters_read = tuple(it for it in bag.letters_read if it in letters)


SYSTEM = System(
    "letters",
    parts=(MailTables, MailState),
    commands=(ReadLetter,),
    offers=scripting.OFFERS,
    sight=scripting.MailWaiting,
    events=events_in(events),
    terms=Terms(reasons=tuple(MailReason), panels=("mail",)),
    set_timers=set_timers,
    hooks=MailHooks(),
    check_pack=check_pack,
)
