/* Observer for the stock dsda-doom 0.25.6 x86-64 binary. engine.py compiles it and loads it with
 * LD_PRELOAD into the process it starts; nothing on disk is changed.
 *
 * The engine's internal calls are direct, so symbol interposition cannot see them. Instead the
 * probe repoints the engine's `call P_Ticker` (and, on request, `call P_Random`) in memory at
 * wrappers that call the original. The only game datum it writes is a thing's Hexen-only savegame
 * number, where it keeps the trace id.
 *
 * Environment: PROBE_STATUS (required), PROBE_TRACE, PROBE_RNG, PROBE_ACTIONS, PROBE_TABLES
 * (output paths), PROBE_TICS (stop after this many tics), PROBE_ONWARD (go on through deaths and
 * exits), PROBE_SECTORS (add the sectors to the trace, as rows of type 0).
 */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <link.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

/* Byte offsets and sizes in that one build. */
enum {
    TH_NEXT = 8, TH_FUNC = 16, TH_SIZE = 48, TH_ALL = 4,
    MO_X = 48, MO_ANGLE = 80, MO_MOMX = 140, MO_TYPE = 156, MO_STATE = 176, MO_HEALTH = 196,
    MO_SPARE = 368,
    ST_ACTION = 24, ST_SIZE = 128, PL_STATE = 8, PLAYER_REBORN = 2, PR_MISC = 48,
    SEC_FLOOR = 8, SEC_CEILING = 12, SEC_LIGHT = 272, SEC_SPECIAL = 274, SEC_SIZE = 328,
    INFO_SIZE = 152, SFX_SIZE = 64, WEAPON_SIZE = 40, COLS = 10,
};
#define AT(type, base, off) (*(type *)((char *)(base) + (off)))

static void die(const char *what)
{
    fprintf(stderr, "probe: %s\n", what);
    _exit(97);
}

static void *sym(const char *name)
{
    void *p = dlsym(RTLD_DEFAULT, name);
    if (!p)
        die(name);
    return p;
}
#define VAR(type, name) (*(type *)sym(name))

static FILE *output(const char *env)
{
    const char *path = getenv(env);
    FILE *f = path ? fopen(path, "w") : NULL;
    if (path && !f)
        die(path);
    return f;
}

static int64_t now(void)
{
    struct timespec t;
    clock_gettime(CLOCK_MONOTONIC, &t);
    return t.tv_sec * 1000000000LL + t.tv_nsec;
}

static FILE *status, *trace, *rng_log, *actions, *tables;
static int tic, max_tics = -1, started, onward, with_sectors;
static int64_t first_tic_at, sim_ns;
static void (*real_ticker)(void);
static int (*real_random)(int);

/* ---- repointing calls ---- */

static uint8_t *text, *stubs;
static size_t text_size;

static int find_text(struct dl_phdr_info *info, size_t size, void *unused)
{
    for (int i = 0; i < info->dlpi_phnum; i++)
        if (info->dlpi_phdr[i].p_type == PT_LOAD && info->dlpi_phdr[i].p_flags & PF_X) {
            text = (uint8_t *)info->dlpi_addr + info->dlpi_phdr[i].p_vaddr;
            text_size = info->dlpi_phdr[i].p_memsz;
        }
    return 1; /* the first object is the executable */
}

static uint8_t *emit_jump(uint8_t *at, void *to)
{
    memcpy(at, "\xff\x25\0\0\0\0", 6); /* jmp *0(%rip) */
    memcpy(at + 6, &to, 8);
    return at + 14;
}

static void repoint(void *from, void *to)
{
    uint8_t *page = (uint8_t *)((uintptr_t)text & ~4095UL), *stub;
    int sites = 0;
    if (!stubs) /* must lie within reach of a 32-bit displacement */
        stubs = mmap(page - (64 << 20), 4096, PROT_READ | PROT_WRITE | PROT_EXEC,
                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED_NOREPLACE, -1, 0);
    if (stubs == MAP_FAILED ||
        mprotect(page, text + text_size - page, PROT_READ | PROT_WRITE | PROT_EXEC))
        die("cannot patch the engine in memory");
    stubs = emit_jump(stub = stubs, to);
    for (uint8_t *p = text; p + 5 <= text + text_size; p++) {
        int32_t rel;
        if (*p != 0xe8 && *p != 0xe9)
            continue;
        memcpy(&rel, p + 1, 4);
        if (p + 5 + rel == (uint8_t *)from) {
            rel = stub - (p + 5);
            memcpy(p + 1, &rel, 4);
            sites++;
        }
    }
    mprotect(page, text + text_size - page, PROT_READ | PROT_EXEC);
    if (!sites)
        die("no call site found; is this the stock Debian binary?");
}

static const char *name_of(void *code)
{
    Dl_info info;
    return code && dladdr(code, &info) && info.dli_sname ? info.dli_sname : "";
}

/* ---- the trace ---- */

typedef struct { int id; int32_t col[COLS]; } row_t;
static row_t *rows[2];
static int row_count[2], row_room[2], last_id;

/* DSDHacked thing numbers are packed into a dense range inside the engine; undo that. */
static int deh_number(int type)
{
    static int cache[65536];
    if (type >= 65536)
        die("too many thing types");
    if (!cache[type]) {
        int (*internal)(int) = sym("dsda_FindDehMobjIndex");
        int n = 0;
        while (internal(n) != type)
            if (++n == INT32_MAX)
                die("a thing without a DeHackEd number");
        cache[type] = n + 1;
    }
    return cache[type];
}

static void write_row(const row_t *r, int frame)
{
    const int32_t *c = r->col;
    fprintf(trace, "%d,%d,%d,%d,%d,%d,%d,%u,%d,%d,%d,%d\n", tic, r->id, c[0], frame, c[2], c[3],
            c[4], (uint32_t)c[5], c[6], c[7], c[8], c[9]);
}

static void sample_sectors(void)
{
    static row_t known[65536];
    static int known_count;
    char *sector = VAR(char *, "sectors");
    int count = VAR(int, "numsectors");
    if (count > 65536)
        die("too many sectors");
    for (int i = 0; i < count; i++, sector += SEC_SIZE) {
        row_t r = {-1 - i, {0, i, AT(int, sector, SEC_FLOOR), AT(int, sector, SEC_CEILING),
                            AT(short, sector, SEC_SPECIAL), 0, AT(short, sector, SEC_LIGHT)}};
        if (i >= known_count || memcmp(&known[i], &r, sizeof r))
            write_row(&r, i);
        known[i] = r;
    }
    for (int i = count; i < known_count; i++)
        write_row(&known[i], -1);
    known_count = count;
}

/* The thinker list only grows at its end, so ids rise along it and two tics merge in one pass. */
static void sample(void)
{
    char *cap = (char *)sym("thinkerclasscap") + TH_ALL * TH_SIZE, *states = VAR(char *, "states");
    void *mobj_thinker = sym("P_MobjThinker");
    int cur = tic & 1, n = 0;
    row_t *old = rows[!cur], *old_end = old + row_count[!cur];

    for (char *mo = AT(char *, cap, TH_NEXT); mo != cap; mo = AT(char *, mo, TH_NEXT)) {
        if (AT(void *, mo, TH_FUNC) != mobj_thinker)
            continue;
        if (n == row_room[cur] &&
            !(rows[cur] = realloc(rows[cur], (row_room[cur] = 2 * n + 256) * sizeof(row_t))))
            die("out of memory");
        row_t *r = &rows[cur][n++];
        char *state = AT(char *, mo, MO_STATE);
        if (!AT(int, mo, MO_SPARE))
            AT(int, mo, MO_SPARE) = ++last_id;
        r->id = AT(int, mo, MO_SPARE);
        r->col[0] = deh_number(AT(int, mo, MO_TYPE));
        r->col[1] = state ? (state - states) / ST_SIZE : 0;
        memcpy(&r->col[2], mo + MO_X, 12);
        r->col[5] = AT(int32_t, mo, MO_ANGLE);
        memcpy(&r->col[6], mo + MO_MOMX, 12);
        r->col[9] = AT(int, mo, MO_HEALTH);
        while (old < old_end && old->id < r->id)
            write_row(old++, -1);
        if (old < old_end && old->id == r->id && !memcmp(old++->col, r->col, sizeof r->col))
            continue;
        write_row(r, r->col[1]);
    }
    while (old < old_end)
        write_row(old++, -1);
    row_count[cur] = n;
    if (with_sectors)
        sample_sectors();
}

/* ---- random draws ---- */

__attribute__((used)) static int log_random(int class, void *caller)
{
    static struct { void *caller; const char *name; } cache[4093], *c;
    int value = real_random(class);
    if (class == PR_MISC) /* sound pitch, the status bar face: a separate stream */
        return value;
    c = &cache[(uintptr_t)caller % 4093];
    if (c->caller != caller)
        c->caller = caller, c->name = name_of(caller);
    fprintf(rng_log, "%d,%d,%d,%s\n", tic, class, value, c->name);
    return value;
}

/* Callers compiled beside P_Random know which registers it spares, so spare them all. */
void random_wrapper(void);
__asm__(".text\n.local random_wrapper\nrandom_wrapper:\n"
        "push %rbp; mov %rsp,%rbp; push %rcx; push %rdx; push %rsi; push %rdi\n"
        "push %r8; push %r9; push %r10; push %r11; and $-16,%rsp\n"
        "mov 8(%rbp),%rsi; call log_random; lea -64(%rbp),%rsp\n"
        "pop %r11; pop %r10; pop %r9; pop %r8; pop %rdi; pop %rsi; pop %rdx; pop %rcx\n"
        "pop %rbp; ret\n");

/* ---- codepointer counts ---- */

typedef struct { uint8_t code[32]; uint64_t calls; void *action; } counter_t;
static counter_t *counters;
static int counter_count;

static void count_actions(void)
{
    char *states = VAR(char *, "states");
    counter_count = VAR(int, "num_states");
    counters = mmap(NULL, counter_count * sizeof *counters, PROT_READ | PROT_WRITE | PROT_EXEC,
                    MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (counters == MAP_FAILED)
        die("out of memory");
    for (int i = 0; i < counter_count; i++) {
        void **action = &AT(void *, states, (size_t)i * ST_SIZE + ST_ACTION);
        if (!*action)
            continue;
        memcpy(counters[i].code, "\x48\xff\x05\x19\0\0\0", 7); /* incq calls(%rip) */
        emit_jump(counters[i].code + 7, counters[i].action = *action);
        *action = counters[i].code;
    }
}

/* ---- tables ---- */

static void ints(const char *tag, const void *base, int count, int size)
{
    for (int i = 0; i < count; i++) {
        fprintf(tables, "%s\t%d", tag, i);
        for (int at = 0; at < size; at += 4)
            fprintf(tables, "\t%d", AT(int, base, i * size + at));
        fputc('\n', tables);
    }
}

static void frames(const char *tag, const char *s, int count)
{
    for (int i = 0; i < count; i++, s += ST_SIZE)
        fprintf(tables, "%s\t%d\t%d\t%ld\t%ld\t%s\t%d\t%ld\t%ld\t%d\n", tag, i, AT(int, s, 0),
                AT(long, s, 8), AT(long, s, 16), name_of(AT(void *, s, ST_ACTION)), AT(int, s, 32),
                AT(long, s, 40), AT(long, s, 48), AT(int, s, 120));
}

static void names(const char *tag, char **list, int count)
{
    for (int i = 0; i < count; i++)
        fprintf(tables, "%s\t%d\t%s\n", tag, i, list[i] ? list[i] : "");
}

static void sounds(const char *tag, char *base, int count)
{
    for (int i = 0; i < count; i++) {
        char *s = base + i * SFX_SIZE, *name = AT(char *, s, 0), *link = AT(char *, s, 16);
        fprintf(tables, "%s\t%d\t%s\t%d\t%s\n", tag, i, name ? name : "", AT(int, s, 8),
                link ? AT(char *, link, 0) : "");
    }
}

static int length(const char *name, int size)
{
    Dl_info info;
    ElfW(Sym) *entry;
    dladdr1(sym(name), &info, (void **)&entry, RTLD_DL_SYMENT);
    return entry->st_size / size;
}

static void dump_tables(void)
{
    ints("doom/things", VAR(void *, "mobjinfo"), length("doom_mobjinfo", 104), INFO_SIZE);
    frames("doom/frames", VAR(char *, "states"), length("doom_states", ST_SIZE));
    ints("doom/weapons", VAR(void *, "weaponinfo"), 9, WEAPON_SIZE);
    ints("doom/maxammo", sym("maxammo"), 4, 4);
    ints("doom/clipammo", sym("clipammo"), 4, 4);
    names("doom/sprites", VAR(char **, "sprnames"), length("doom_sprnames", 8));
    sounds("doom/sounds", VAR(char *, "S_sfx"), length("doom_S_sfx", SFX_SIZE));
    ints("doom/finesine", sym("finesine"), 10240, 4);
    ints("doom/finetangent", sym("finetangent"), 4096, 4);
    ints("doom/tantoangle", sym("tantoangle"), 2049, 4);
    VAR(int, "compatibility_level") = 2; /* P_Random now walks the table; the run ends here */
    ((void (*)(void))sym("M_ClearRandom"))();
    for (int i = 1; i <= 256; i++)
        fprintf(tables, "doom/random\t%d\t%d\n", i & 255, real_random(0));
    ints("heretic/things", sym("heretic_mobjinfo"), length("heretic_mobjinfo", 104), 104);
    frames("heretic/frames", sym("heretic_states"), length("heretic_states", ST_SIZE));
    ints("heretic/weapons1", sym("wpnlev1info"), 9, WEAPON_SIZE);
    ints("heretic/weapons2", sym("wpnlev2info"), 9, WEAPON_SIZE);
    names("heretic/sprites", sym("heretic_sprnames"), length("heretic_sprnames", 8));
    sounds("heretic/sounds", sym("heretic_S_sfx"), length("heretic_S_sfx", SFX_SIZE));
}

/* ---- the run ---- */

static void finish(const char *why)
{
    for (int i = 0; i < counter_count; i++)
        if (counters[i].calls)
            fprintf(actions, "%d,%s,%lu\n", i, name_of(counters[i].action), counters[i].calls);
    if (fflush(NULL) || (trace && ferror(trace)))
        die("write failed");
    fprintf(status, "{\"tics\": %d, \"end\": \"%s\", \"complevel\": %d, \"sim_ns\": %ld, "
            "\"first_tic_at_ns\": %ld}\n", tic, why, VAR(int, "compatibility_level"), sim_ns,
            first_tic_at);
    fflush(status);
    _exit(0);
}

static void demo_ended(void) { finish("demo"); }

static void ticker(void)
{
    static int *gameaction, *leveltime;
    static char *player;
    if (!started++) {
        first_tic_at = now();
        gameaction = sym("gameaction"), leveltime = sym("leveltime"), player = sym("players");
        if (tables)
            dump_tables(), finish("tables");
        if (actions)
            count_actions();
        if (trace)
            sample();
    }
    if (tic == max_tics)
        finish("limit");
    int before = *leveltime;
    tic++;
    int64_t t0 = now();
    real_ticker();
    sim_ns += now() - t0;
    if (*leveltime == before) { /* paused: no world tic ran */
        tic--;
        return;
    }
    if (trace)
        sample();
    if (onward)
        return;
    if (*gameaction)
        finish("exit");
    if (AT(int, player, PL_STATE) == PLAYER_REBORN)
        finish("reborn");
}

__attribute__((constructor)) static void start(void)
{
    if (!dlsym(RTLD_DEFAULT, "P_Ticker") || !(status = output("PROBE_STATUS")))
        return;
    real_ticker = sym("P_Ticker");
    real_random = sym("P_Random");
    if (getenv("PROBE_TICS"))
        max_tics = atoi(getenv("PROBE_TICS"));
    onward = !!getenv("PROBE_ONWARD");
    with_sectors = !!getenv("PROBE_SECTORS");
    dl_iterate_phdr(find_text, NULL);
    repoint(real_ticker, ticker);
    repoint(sym("G_CheckDemoStatus"), demo_ended);
    tables = output("PROBE_TABLES");
    if ((trace = output("PROBE_TRACE")))
        fputs("tic,id,type,frame,x,y,z,angle,momx,momy,momz,health\n", trace);
    if ((actions = output("PROBE_ACTIONS")))
        fputs("frame,action,calls\n", actions);
    if ((rng_log = output("PROBE_RNG")))
        repoint(real_random, random_wrapper);
}
