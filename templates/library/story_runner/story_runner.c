// Finds the rules for a command, and runs their bodies.
#include "story_runner.h"

#include "c64.h"
#include "story_needed.h"
#include "text_window.h"
#include "time_slices.h"

// A body is these, each with its operands. A test has two, and then where to go if it fails.
enum {
    END, SAY_LAST, CONTINUE, JUMP, SAY, SET, CLEAR, MOVE, GO, SCORE, SHOW, SIGNAL, LOOK, INVENTORY,
    DESCRIBE, FINISH, IF_FLAG, IF_ROOM, IF_PLACE, IF_PRESENT, IF_TRAIT
};
#define NOT 0x80
#define THING 254 // in place of a thing's number
#define SECOND 255
#define EVERY_TURN 0 // in place of a verb's

typedef struct {
    uint8_t room, thing, second; // 0 for any
    uint16_t body;
} Rule;

extern uint8_t story_listed_place;
void story_text_reset(void);

StoryState story;
uint8_t story_verb, story_thing, story_second;
static const uint8_t *next;

static uint8_t run(const uint8_t *body);

static uint8_t read_byte(void)
{
    return *next++;
}

static uint8_t read_thing(void)
{
    uint8_t thing = read_byte();

    return thing == THING ? story_thing : thing == SECOND ? story_second : thing;
}

static uint8_t read_place(void)
{
    uint8_t place = read_byte();

    return place == STORY_HERE ? story.room : place;
}

static const uint8_t *read_address(void)
{
    next += 2;
    return story_data + ((const uint16_t *)next)[-1];
}

uint8_t story_is_present(uint8_t thing)
{
    uint8_t place = story.place[thing];
    const uint8_t *shared;

    if (place != STORY_SEVERAL)
        return place == story.room || place >= STORY_EVERYWHERE;
    for (shared = story_entry(story_room_shares, story.room); *shared; ++shared) {
        slice_check();
        if (*shared == thing)
            return 1;
    }
    return 0;
}

// Returns 0 if there is nothing there.
static uint8_t list(uint8_t place, uint8_t message)
{
    uint8_t thing;

    for (thing = 1; thing <= STORY_THINGS; ++thing) {
        if (story_is_listed(thing, place)) {
            story_listed_place = place;
            story_tell(message);
            return 1;
        }
    }
    return 0;
}

void story_look(void)
{
    window_end_line();
    game_show();
    window_ink(STORY_RUNNER_HEADING_COLOUR);
    story_say(story_entry(story_room_name, story.room));
    window_ink(STORY_RUNNER_COLOUR);
    window_end_line();
    run(story_entry(story_room_body, story.room));
    list(story.room, STORY_SAYS_YOU_SEE);
}

static void enter(uint8_t room)
{
    story.room = room;
    story.picture = story_room_picture[room];
}

static void test(uint8_t op)
{
    uint8_t subject = read_thing(), other = read_place(), holds;
    const uint8_t *otherwise = read_address();

    switch (op & ~NOT) {
    case IF_FLAG:
        holds = story.flag[subject];
        break;
    case IF_ROOM:
        holds = story.room == subject;
        break;
    case IF_PLACE:
        holds = story.place[subject] == other;
        break;
    case IF_PRESENT:
        holds = story_is_present(subject);
        break;
    default:
        holds = story_thing_traits[subject] & other;
    }
    if (op & NOT ? holds : !holds)
        next = otherwise;
}

static void act(uint8_t op)
{
    uint8_t subject = op < LOOK ? read_thing() : 0, other;

    switch (op) {
    case SET:
    case CLEAR:
        story.flag[subject] = op == SET;
        break;
    case MOVE:
        other = read_place();
        if (subject) {
            story.place[subject] = other;
            story.has_moved[subject] = 1;
        }
        break;
    case SCORE:
        other = read_byte();
        if (!story.flag[subject])
            story.score += other;
        story.flag[subject] = 1;
        break;
    case SHOW:
        story.picture = subject;
        game_show();
        break;
    case SIGNAL:
        game_signal(subject);
        break;
    case GO:
        enter(subject);
        // fall through
    case LOOK:
        story_look();
        break;
    case INVENTORY:
        if (!list(STORY_HAND, STORY_SAYS_YOU_CARRY))
            story_tell(STORY_SAYS_EMPTY_HANDED);
        break;
    default:
        if (story_thing)
            run(story_entry(story_thing_body, story_thing));
    }
}

// Returns 1 if the next rule is to be tried.
static uint8_t run(const uint8_t *body)
{
    const uint8_t *caller = next;
    uint8_t op;

    next = body;
    do {
        slice_check();
        op = read_byte();
        if (op >= IF_FLAG) {
            test(op);
        } else if (op == FINISH) {
            story.ending = read_byte();
            op = END;
        } else if (op == SAY || op == SAY_LAST) {
            story_say(read_address());
            window_put(' ');
        } else if (op == JUMP) {
            next = read_address();
        } else if (op > SAY) {
            act(op);
        }
    } while (op > CONTINUE);
    next = caller;
    return op == CONTINUE;
}

static void follow_rules(uint8_t verb)
{
    const Rule *rule = (const Rule *)story_entry(story_verb_rules, verb);
    const Rule *end = (const Rule *)story_entry(story_verb_rules, verb + 1);

    for (; rule != end && !story.ending; ++rule) {
        slice_check();
        if ((rule->room && rule->room != story.room) ||
            (rule->thing && rule->thing != story_thing) ||
            (rule->second && rule->second != story_second))
            continue;
        if (!run(story_data + rule->body) && verb != EVERY_TURN)
            return;
    }
    if (verb != EVERY_TURN && !story.ending)
        story_tell(STORY_SAYS_NOTHING_HAPPENS);
}

void story_obey(void)
{
    uint8_t takes_a_turn = !story_verb_is_free[story_verb];

    if (takes_a_turn && story.turns != 0xFFFF)
        ++story.turns;
    follow_rules(story_verb);
    if (takes_a_turn)
        follow_rules(EVERY_TURN);
    window_end_line();
}

void story_begin(void)
{
    uint8_t *byte, thing;

    story_text_reset();
    for (byte = (uint8_t *)&story; byte != (uint8_t *)&story + sizeof story; ++byte) {
        *byte = 0;
        slice_check();
    }
    for (thing = 1; thing <= STORY_THINGS; ++thing) {
        story.place[thing] = story_thing_start[thing];
        slice_check();
    }
    story_thing = story_second = 0;
    enter(STORY_START);
    game_show();
    window_ink(STORY_RUNNER_COLOUR);
    run(story_data + STORY_OPENING);
    story_look();
}
