"""The least a bot can do: any command posts a `RollAction` button, and a click gets a fixed text.

It shares no code with partydice, so that the benchmark measures all that partydice adds.
"""

import os

import discord
import yarl


class Baseline(discord.AutoShardedClient):
    async def setup_hook(self):
        _, gateway, _ = await self.http.get_bot_gateway()
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway)
        command = {"name": "baseline", "description": "Post a button"}
        await self.http.bulk_upsert_global_commands(self.application_id, [command])

    async def on_ready(self):
        print(discord.utils.oauth_url(self.application_id))

    async def on_interaction(self, interaction):
        if interaction.type is discord.InteractionType.component:
            await interaction.response.edit_message(content="You rolled a six.")
            return
        view = discord.ui.View().add_item(discord.ui.Button(label="Roll", custom_id="roll"))
        # discord.py keeps no view that is stopped.
        view.stop()
        await interaction.response.send_message("Your turn.", view=view)


def main():
    discord.http.Route.BASE = os.environ["DISCORD_API_URL"]
    intents = discord.Intents(guilds=True, guild_messages=True)
    bot = Baseline(intents=intents, shard_count=1, max_messages=None, guild_ready_timeout=0.1)
    bot.run(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    main()
