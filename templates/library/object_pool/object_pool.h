/* object_pool: hands out sprite slots to the things that come and go, in constant time.
 *
 * The pool's count is the number of objects. They get the slots from its option `first` on;
 * the slots below that are the game's own, for the player. */
#ifndef OBJECT_POOL_H
#define OBJECT_POOL_H

#define OBJECT_NONE 0xff /* object_slot when the pool is full */
#define OBJECT_FREE 0    /* object_type of a slot not in use */

extern unsigned char object_type[]; /* by slot; the game gives the types their meaning */

/* The slots in use are object_live[0] to object_live[object_count - 1], in no fixed order.
 * Walk them from the last to the first, and the one in hand may be freed on the way. */
extern unsigned char object_live[];
extern unsigned char object_count;

extern unsigned char object_slot;
extern unsigned char object_new_type;

/* Frees every object. Call it once before any other use. */
void objects_reset(void);

/* Takes a slot for an object of object_new_type (not 0) and leaves it in object_slot. */
void object_alloc(void);

/* Frees object_slot and hides its sprite. A slot that is already free is left alone. */
void object_free(void);

#define object_spawn(type) (object_new_type = (type), object_alloc(), object_slot)
#define object_remove(slot) (object_slot = (slot), object_free())

#endif
