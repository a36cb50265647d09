from app.collection.chores import Chores


def test_chores_take_turns_and_a_dropped_one_is_not_done(launch):
    driver, done = launch("collection"), []
    chores = Chores(driver.window)

    def long():
        done.append("long")
        if done.count("long") < 3:
            chores.add(long)

    def short():
        done.append("short")

    def dropped():
        done.append("dropped")

    for chore in (long, short, short, dropped):
        chores.add(chore)
    chores.drop(dropped)
    driver.wait_until(lambda: long not in chores)
    assert done == ["long", "short", "long", "long"]
