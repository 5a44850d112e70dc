// Rules on constants, which stop the compiler and name the rule that was broken.
#ifndef BASE_REQUIRE_H
#define BASE_REQUIRE_H

// A constant as a byte, for tables: C would cut 300 to 44 without a word. `rule` is a name
// that says what is allowed, such as wait_must_be_0_to_255.
#define WITHIN(value, low, high, rule) \
    (unsigned char)((value) + 0 * sizeof(struct { RULE_(value, low, high, rule, #rule) }))

// The same as a statement.
#define REQUIRE(value, low, high, rule) \
    (void)sizeof(struct { RULE_(value, low, high, rule, #rule) })

#ifdef __OSCAR64C__
#define RULE_(value, low, high, rule, text) \
    static_assert((long)(value) >= (low) && (long)(value) <= (high), text); char rule;
#else
// cc65 warns of comparing constants, but refuses an array of no elements.
#define RULE_(value, low, high, rule, text) \
    char rule[!(((long)(value) - (low) | (high) - (long)(value)) & 0x40000000L)];
#endif

#endif
