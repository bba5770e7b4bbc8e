import pytest
from django.core.exceptions import ValidationError

from accounts.pasted import PastedNamesField, read_names

NAMES = ["Ayşe Yılmaz", "Şükrü Öz", "İpek Işık"]


@pytest.mark.parametrize(
    "text",
    [
        "Ayşe Yılmaz\nŞükrü Öz\nİpek Işık",
        "\ufeff Ayşe\xa0 Yılmaz \r\n\r\n\u200eS\u0327ükrü Öz\rİpek Işık\n\n",
        "Ay\x07şe Yılmaz\nŞükrü Öz\x00\nİpek Işık\x1a",
        "Ayşe Yılmaz, Şükrü Öz; İpek Işık,",
        "Adres\tİsim\nModa, Kadıköy\tAyşe Yılmaz\n\t*Şükrü Öz*\nFatih\tİpek Işık",
        'Not,İsim\n"geç,\ngelir",Ayşe Yılmaz\n,Şükrü Öz\n,İpek Işık',
        "Ayşe Yılmaz,\nŞükrü Öz,\nİpek Işık",
        "Cuma gecesi\n1. Ayşe Yılmaz\n2)Şükrü Öz\n3 - İpek Işık\n4.",
        "Gelenler:\n- Ayşe Yılmaz\n• Şükrü Öz\n* İpek Işık",
        "1\tAyşe Yılmaz\t0532 111 22 33\n2\tŞükrü Öz\t\n\t\t\n3\tİpek Işık",
        "Üye listesi 2026\n\nADI SOYADI\nAyşe Yılmaz\nŞükrü Öz\nİpek Işık",
        "\tAd\tSoyad\tSemt\n1\tAyşe\tYılmaz\tModa\n2\tŞükrü\tÖz\n3\tİpek\tIşık\tFatih",
        '"İsim";"Tel"\n"Ayşe Yılmaz";"1"\n"Şükrü Öz";"2"\n"İpek Işık";""',
    ],
)
def test_a_list_is_read_however_it_was_pasted(text):
    assert read_names(text) == NAMES


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Yılmaz, Ayşe\nÖz, Şükrü", "“Yılmaz, Ayşe” may be one name or several"),
        ("Işık\nAli\nIŞIK", "“IŞIK” is there twice"),
        ("Ali\nVeli\nCan\nNur", "That is 4 names"),
        ("Abdurrahman Çelebi", "“Abdurrahman Çelebi” is longer than 12"),
        ("1.\n2.", "required"),
        ("No\tAd\tSoyad", "required"),
        ('"Ali\nVeli', "quotation mark"),
        pytest.param("a" * 20_001, "too long", id="huge"),
    ],
)
def test_a_doubtful_list_is_refused_with_the_cause(text, cause):
    with pytest.raises(ValidationError) as refusal:
        PastedNamesField(most=3, longest=12).clean(text)

    assert cause in refusal.value.messages[0]
