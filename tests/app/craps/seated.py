"""Someone at the Craps screen, who acts through real events and reads what is on show."""

from app.craps.layout import SPOT_OF
from app.craps.piles import piles_of
from model.craps.bets import BETS
from tests.driver import RIGHT_BUTTON
from tests.model.craps.test_table import pair


class Seated:
    def __init__(self, driver, coming):
        self.driver, self._coming = driver, coming
        self.screen = driver.window.screen
        self.felt = self.screen.view.felt
        driver.wait_until(lambda: self.screen.view.drawing)

    @property
    def table(self):
        return self.screen.table

    def roll(self, *rolls):
        """Click Roll once for each total or pair."""
        for roll in rolls:
            self.load_dice(roll)
            self.driver.click("Roll")

    def load_dice(self, *rolls):
        self._coming.extend(pair(roll) if isinstance(roll, int) else roll for roll in rolls)

    def name_players(self, first, *others):
        """Rename the only player, and seat more."""
        with self.driver.window.players.changing() as roster:
            roster.change(self.table.shooter.person, first, "gold")
            for name in others:
                roster.add(name)
        self.driver.settle()
        for name in others:
            self.sit_or_leave(name)

    def sit_or_leave(self, name):
        self.driver.choose("Game", "At the table", name)

    def score(self, name):
        roster = self.driver.window.players.roster
        return roster.score("craps", roster.named(name).id)[:2]

    def log(self):
        return self.screen.panels.log.text.get("1.0", "end-1c").splitlines()

    def place_of(self, key):
        return self.screen.view.drawing.scale.at(*SPOT_OF[BETS[key]].anchor)

    def bet(self, *keys, button=1):
        for key in keys:
            x, y = self.place_of(key)
            for event in ("<Motion>", f"<Button-{button}>", f"<ButtonRelease-{button}>"):
                self.felt.event_generate(event, x=x, y=y)
            self.driver.settle()

    def take_back(self, key):
        self.bet(key, button=RIGHT_BUTTON)

    def hover(self, key):
        """Point at a bet, and return what its card says."""
        x, y = self.place_of(key)
        self.felt.event_generate("<Motion>", x=x, y=y)
        return self.hint()

    def hint(self):
        return "\n".join(self.texts_of("hint-text"))

    def texts_of(self, tag):
        items = [item for item in self.felt.find_withtag(tag) if self.felt.type(item) == "text"]
        return [self.felt.itemcget(item, "text") for item in items]

    def stakes(self):
        """The betting player's bets in dollars, once it is checked that the felt shows all."""
        bets = {
            bet.key: cents // 100
            for bet, cents in self.screen.view.drawing.state.player.bets.items()
        }
        amounts = [str(pile.cents // 100) for pile in piles_of(self.table.players)]
        assert sorted(self.texts_of("stack")) == sorted(amounts)
        assert 100 * sum(map(int, amounts)) == sum(player.staked for player in self.table.players)
        return bets

    def wait_for_the_motion(self):
        self.driver.wait_until(lambda: not self.felt.animator.is_playing)
