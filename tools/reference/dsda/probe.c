/* Observer for the stock dsda-doom 0.29.0 of Debian 13, on x86-64. engine.py compiles it and
 * preloads it into the process it starts; nothing on disk is changed.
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
#include <link.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

/* Addresses in that one build, whose id engine.py checks. It has no symbols; these have the names
 * of the engine's source, by which `nm` lists them in Debian's dsda-doom-dbgsym. */
enum {
    P_Ticker = 0x115800, P_MobjThinker = 0xecc90, P_Random = 0xbff80, M_ClearRandom = 0xc0040,
    G_CheckDemoStatus = 0x967a0, dsda_FindDehMobjIndex = 0x74740, deh_bexptrs = 0x1b1c40,
    thinkercap = 0x2ebae0, players = 0x2bf640, sectors = 0x2cafb8, numsectors = 0x2cafc0,
    gameaction = 0x2c0f4c, leveltime = 0x2ebb10, compatibility_level = 0x2ad424,
    states = 0x2bbcf0, num_states = 0x2bbce8, mobjinfo = 0x2bab30, weaponinfo = 0x2b1d10,
    maxammo = 0x29aad0, clipammo = 0x29aab0, sprnames = 0x2bbcb8, S_sfx = 0x2bb7d0,
    finesine = 0x2f5920, finetangent = 0x2ff920, tantoangle = 0x2f3900,
};

/* Its byte offsets, sizes and counts. */
enum {
    TH_NEXT = 8, TH_FUNC = 16,
    MO_X = 48, MO_ANGLE = 80, MO_MOMX = 140, MO_TYPE = 156, MO_STATE = 176, MO_HEALTH = 196,
    MO_SPARE = 408,
    ST_ACTION = 24, ST_SIZE = 128, PL_STATE = 8, PLAYER_REBORN = 2, PR_MISC = 48,
    SEC_FLOOR = 8, SEC_CEILING = 12, SEC_LIGHT = 260, SEC_SPECIAL = 262, SEC_SIZE = 344,
    INFO_SIZE = 152, SFX_SIZE = 64, WEAPON_SIZE = 40, BEX_NAME = 8, BEX_SIZE = 96, COLS = 10,
    THINGS = 145, FRAMES = 1076, SPRITES = 245, SOUNDS = 700, AMBIENT_SOUND = 14064,
};
#define AT(type, base, off) (*(type *)((char *)(base) + (off)))

static void die(const char *what)
{
    fprintf(stderr, "probe: %s\n", what);
    _exit(97);
}

static char *engine; /* where it is loaded */
#define ADDRESS(name) ((void *)(engine + (name)))
#define VAR(type, name) AT(type, engine, name)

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

static uint8_t *text;
static size_t text_size;

static int find_text(struct dl_phdr_info *info, size_t size, void *unused)
{
    for (int i = 0; i < info->dlpi_phnum; i++)
        if (info->dlpi_phdr[i].p_type == PT_LOAD && info->dlpi_phdr[i].p_flags & PF_X) {
            engine = (char *)info->dlpi_addr;
            text = (uint8_t *)engine + info->dlpi_phdr[i].p_vaddr;
            text_size = info->dlpi_phdr[i].p_memsz;
        }
    return 1; /* the first object is the executable */
}

static void repoint(void *from, void *to)
{
    uint8_t *page = (uint8_t *)((uintptr_t)text & ~4095UL);
    int sites = 0;
    /* Started through its loader, the engine is mapped among its libraries, within reach. */
    if (labs((uint8_t *)to - text) > 1L << 30 ||
        mprotect(page, text + text_size - page, PROT_READ | PROT_WRITE | PROT_EXEC))
        die("cannot patch the engine in memory");
    for (uint8_t *p = text; p + 5 <= text + text_size; p++) {
        int32_t rel;
        if (*p != 0xe8 && *p != 0xe9)
            continue;
        memcpy(&rel, p + 1, 4);
        if (p + 5 + rel == (uint8_t *)from) {
            rel = (uint8_t *)to - (p + 5);
            memcpy(p + 1, &rel, 4);
            sites++;
        }
    }
    mprotect(page, text + text_size - page, PROT_READ | PROT_EXEC);
    if (!sites)
        die("no call site found; is this the stock Debian binary?");
}

/* A codepointer's name, from the engine's table for [CODEPTR]. */
static const char *name_of(void *code)
{
    for (char *row = ADDRESS(deh_bexptrs); AT(void *, row, 0); row += BEX_SIZE)
        if (AT(void *, row, 0) == code)
            return AT(char *, row, BEX_NAME);
    return "";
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
        int (*internal)(int) = ADDRESS(dsda_FindDehMobjIndex);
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
    char *sector = VAR(char *, sectors);
    int count = VAR(int, numsectors);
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
    char *cap = ADDRESS(thinkercap);
    int cur = tic & 1, n = 0;
    row_t *old = rows[!cur], *old_end = old + row_count[!cur];

    for (char *mo = AT(char *, cap, TH_NEXT); mo != cap; mo = AT(char *, mo, TH_NEXT)) {
        if (AT(void *, mo, TH_FUNC) != ADDRESS(P_MobjThinker))
            continue;
        /* An ambient sound's source has no DeHackEd number, and no part in play. */
        char *info = VAR(char *, mobjinfo) + AT(int, mo, MO_TYPE) * INFO_SIZE;
        if (AT(int, info, 0) == AMBIENT_SOUND && !AT(int, info, 4))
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
        r->col[1] = state ? (state - VAR(char *, states)) / ST_SIZE : 0;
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
    int value = real_random(class);
    if (class == PR_MISC) /* sound pitch, the status bar face: a separate stream */
        return value;
    fprintf(rng_log, "%d,%d,%d,%#lx\n", tic, class, value, (char *)caller - engine);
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
    counter_count = VAR(int, num_states);
    counters = mmap(NULL, counter_count * sizeof *counters, PROT_READ | PROT_WRITE | PROT_EXEC,
                    MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (counters == MAP_FAILED)
        die("out of memory");
    for (int i = 0; i < counter_count; i++) {
        void **action = &AT(void *, VAR(char *, states), (size_t)i * ST_SIZE + ST_ACTION);
        if (!*action)
            continue;
        memcpy(counters[i].code, "\x48\xff\x05\x19\0\0\0", 7); /* incq calls(%rip) */
        memcpy(counters[i].code + 7, "\xff\x25\x1b\0\0\0", 6); /* jmp *action(%rip) */
        counters[i].action = *action;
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
    for (int i = 0; i < count; i++) { /* the engine's names begin with "ds" */
        char *s = base + i * SFX_SIZE, *name = AT(char *, s, 0), *link = AT(char *, s, 16);
        fprintf(tables, "%s\t%d\t%s\t%d\t%s\n", tag, i, name ? name + 2 : "", AT(int, s, 8),
                link ? AT(char *, link, 0) + 2 : "");
    }
}

static void dump_tables(void)
{
    ints("things", VAR(void *, mobjinfo), THINGS, INFO_SIZE);
    frames("frames", VAR(char *, states), FRAMES);
    ints("weapons", VAR(void *, weaponinfo), 9, WEAPON_SIZE);
    ints("maxammo", ADDRESS(maxammo), 4, 4);
    ints("clipammo", ADDRESS(clipammo), 4, 4);
    names("sprites", VAR(char **, sprnames), SPRITES);
    sounds("sounds", VAR(char *, S_sfx), SOUNDS);
    ints("finesine", ADDRESS(finesine), 10240, 4);
    ints("finetangent", ADDRESS(finetangent), 4096, 4);
    ints("tantoangle", ADDRESS(tantoangle), 2049, 4);
    VAR(int, compatibility_level) = 2; /* P_Random now walks the table; the run ends here */
    ((void (*)(void))ADDRESS(M_ClearRandom))();
    for (int i = 1; i <= 256; i++)
        fprintf(tables, "random\t%d\t%d\n", i & 255, real_random(0));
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
            "\"first_tic_at_ns\": %ld}\n", tic, why, VAR(int, compatibility_level), sim_ns,
            first_tic_at);
    fflush(status);
    _exit(0);
}

static void demo_ended(void) { finish("demo"); }

static void ticker(void)
{
    if (!started++) {
        first_tic_at = now();
        if (tables)
            dump_tables(), finish("tables");
        if (actions)
            count_actions();
        if (trace)
            sample();
    }
    if (tic == max_tics)
        finish("limit");
    int before = VAR(int, leveltime);
    tic++;
    int64_t t0 = now();
    real_ticker();
    sim_ns += now() - t0;
    if (VAR(int, leveltime) == before) { /* paused: no world tic ran */
        tic--;
        return;
    }
    if (trace)
        sample();
    if (onward)
        return;
    if (VAR(int, gameaction))
        finish("exit");
    if (VAR(int, players + PL_STATE) == PLAYER_REBORN)
        finish("reborn");
}

__attribute__((constructor)) static void start(void)
{
    if (!(status = output("PROBE_STATUS")))
        return;
    dl_iterate_phdr(find_text, NULL);
    real_ticker = ADDRESS(P_Ticker);
    real_random = ADDRESS(P_Random);
    if (getenv("PROBE_TICS"))
        max_tics = atoi(getenv("PROBE_TICS"));
    onward = !!getenv("PROBE_ONWARD");
    with_sectors = !!getenv("PROBE_SECTORS");
    repoint(real_ticker, ticker);
    repoint(ADDRESS(G_CheckDemoStatus), demo_ended);
    tables = output("PROBE_TABLES");
    if ((trace = output("PROBE_TRACE")))
        fputs("tic,id,type,frame,x,y,z,angle,momx,momy,momz,health\n", trace);
    if ((actions = output("PROBE_ACTIONS")))
        fputs("frame,action,calls\n", actions);
    if ((rng_log = output("PROBE_RNG")))
        repoint(real_random, random_wrapper);
}
