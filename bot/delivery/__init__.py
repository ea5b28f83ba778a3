"""All that is sent to Discord unasked. Other packages use only what is exported here.

What delivery promises:

1. Nothing is sent before it is saved. A change and the messages that it owes are one transaction.
2. An owed message is sent at least once. Every try carries the same nonce, so Discord drops a
   repeat for as long as it remembers that nonce.
3. A table's messages reach its channel in the order in which they were owed. A message that
   cannot be made, or that Discord rejects, is set aside and holds up no other. It is tried again
   for as long as it is true, and the hosts are told. The same goes for a DM and for a job.
4. A table has one live message, which ends up showing its newest state. When two writes to it
   overlap, Discord may have kept either, so it is drawn again.
5. A running table that cannot be shown is paused, and resumes as soon as it can be. Only a failed
   call to Discord causes such a pause.
6. A game that splits into rooms has all this for each room. One whose thread is deleted or locked
   goes on in the table's own channel.
7. A DM is worded when it is sent, from its reader's view. A retry whose words have changed is no
   repeat, and has a nonce of its own. The game learns once that a DM has not arrived, as soon as
   that is likely to last, and learns it too if a retry then gets through.
8. No table is locked during a call to Discord, and one table's failure never holds up another.
"""

from bot.delivery.facade import Delivery
from bot.delivery.failures import CallFailed, calling_discord, rate_limit_of
from bot.delivery.server_events import is_live

__all__ = ["CallFailed", "Delivery", "calling_discord", "is_live", "rate_limit_of"]
