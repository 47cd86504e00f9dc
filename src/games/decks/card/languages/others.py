"""What lists write in any language, and the rest. lexicon.py says what each key holds."""

ANY = {
    "genders": "m:m f:f n:n masc:m fem:f neut:n nt:n nm:m nf:f n.m:m n.f:f mf:mf m/f:mf f/m:mf "
    "m./f:mf pl:p mpl:mp fpl:fp npl:np m.pl:mp f.pl:fp",
    "labels": "sg sing adj adv prep pron conj num v vt vi tr intr refl inf irr irreg phr "
    "etc usw atd itd apod",
    "bare-labels": "m f n nm nf mf m/f pl sg Pl Sg mpl fpl adj adv etc",
    "units": "mm cm dm m km mg g dag dkg kg t ml cl dl l hl s min h mol n j w v a pa hz k c "
    "kč € $ £ % °",
    "functions": "sin cos tan tg cot cotg log lim sqrt exp",
}

JAPANESE = {"suffixes": "な の に を と だ する します さん"}

GREEK = {"definite": "ο:m η:f το:n οι:p τα:p ὁ:m ἡ:f τό:n τὸ:n"}
