/* Preloaded into a dedicated QuakeSpasm, in place of its clock, its network and its dice.
 *
 * That engine runs 1,000 frames a second at most, listens on every address, and cannot make a
 * client of its own. With this it never waits, opens no socket, and has one client, who joins in
 * the frame after a `listen 1`. So a run repeats exactly.
 */

#include <arpa/inet.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <pwd.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SERVER_PORT = 26000, FIONREAD = 0x541B, HEADER = 8 };
enum { RELIABLE = 0x01, ACK = 0x02, UNRELIABLE = 0x10 }; /* in a packet's second byte */

static const char REQUEST[] = "\x80\0\0\x0c" "\1QUAKE\0\3";

/* He never sends a move, which would overwrite the referee's buttons and angles. */
static const char GREETING[] = "\4name player\0" "\4spawn\0" "\4notarget\0" "\4begin\0";

static int listener = -1, is_knocking, owes_greeting, owes_ack;
static uint32_t last_sequence;
static FILE *dice;
static void *last_roller, *idle_roller; /* places in the engine that call rand() */

uint32_t SDL_GetTicks(void)
{
    static uint32_t milliseconds;
    return milliseconds += 2;
}

/* Each level reads progs.dat anew. Level N rolls the numbers in $HOME/diceN, if there is one. */
FILE *fopen(const char *path, const char *mode)
{
    static int level;
    FILE *(*real_fopen)(const char *, const char *) = dlsym(RTLD_NEXT, "fopen");
    if (strstr(path, "/progs.dat")) {
        char name[4096];
        if (level == 1) /* the frame that runs this `map` began by throwing a number away */
            idle_roller = last_roller;
        if (dice)
            fclose(dice);
        snprintf(name, sizeof name, "%s/dice%d", getenv("HOME"), level++);
        dice = real_fopen(name, "rb");
    }
    return real_fopen(path, mode);
}

int rand(void)
{
    uint16_t roll;
    last_roller = __builtin_return_address(0);
    if (dice && last_roller != idle_roller && fread(&roll, sizeof roll, 1, dice))
        return roll;
    return random();
}

/* The engine then takes $HOME for its user's folder. */
struct passwd *getpwuid(uid_t user) { return NULL; }

struct hostent *gethostbyname(const char *name) { return NULL; }

int socket(int family, int type, int protocol) { return open("/dev/null", O_RDONLY); }

int ioctl(int file, unsigned long request, int *answer)
{
    if (request == FIONREAD)
        *answer = is_knocking;
    return 0;
}

static void name_loopback(struct sockaddr *address)
{
    struct sockaddr_in ours = {AF_INET, htons(SERVER_PORT + 1), {htonl(INADDR_LOOPBACK)}};
    memcpy(address, &ours, sizeof ours);
}

int getsockname(int file, struct sockaddr *address, socklen_t *size)
{
    name_loopback(address);
    return 0;
}

int bind(int file, const struct sockaddr *address, socklen_t size)
{
    if (((const struct sockaddr_in *)address)->sin_port == htons(SERVER_PORT)) {
        is_knocking = listener >= 0; /* the engine first listens of itself, as it starts */
        listener = file;
    }
    return 0;
}

ssize_t sendto(int file, const void *data, size_t size, int flags, const struct sockaddr *to,
               socklen_t to_size)
{
    const char *packet = data;
    if (size >= HEADER && packet[1] & RELIABLE) {
        memcpy(&last_sequence, packet + 4, 4);
        owes_ack = 1;
    }
    return size;
}

static ssize_t write_packet(char *packet, int kind, uint32_t sequence, const char *body, int size)
{
    uint32_t header[] = {htonl(kind << 16 | (HEADER + size)), sequence};
    memcpy(packet, header, HEADER);
    memcpy(packet + HEADER, body, size);
    return HEADER + size;
}

ssize_t recvfrom(int file, void *data, size_t size, int flags, struct sockaddr *from,
                 socklen_t *from_size)
{
    name_loopback(from);
    if (file == listener && is_knocking) {
        is_knocking = owes_ack = 0;
        owes_greeting = 1;
        memcpy(data, REQUEST, sizeof REQUEST - 1);
        return sizeof REQUEST - 1;
    }
    if (file != listener && owes_greeting) {
        owes_greeting = 0;
        return write_packet(data, UNRELIABLE, 0, GREETING, sizeof GREETING - 1);
    }
    if (file != listener && owes_ack) {
        owes_ack = 0;
        return write_packet(data, ACK, last_sequence, "", 0);
    }
    errno = EWOULDBLOCK;
    return -1;
}
