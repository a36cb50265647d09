from model.collection.document.encoding_samples import encoding_samples


def test_three_different_names_stand_for_each_encoding_that_reads_the_whole_file():
    text = 'Name;Move\r\nFée;Été\r\nFée;Hit\r\nOgre;"Bûche"\r\nZoë;Hit\r\nNoël;Hit\r\nÅke;Hit'
    samples = encoding_samples(text.encode("mac-roman"), ["cp1252", "mac-roman"])
    assert samples == {"mac-roman": ["Fée", "Bûche", "Zoë"]}  # cp1252 has no letter for Å's byte.
