/* Reads an ELF shared object as the system loader would, without loading it. Every read is checked against the file. */
#ifdef __linux__

#include <elf.h>
#include <link.h>

#if defined(__x86_64__)
#define ELF_THIS_MACHINE EM_X86_64
#elif defined(__aarch64__)
#define ELF_THIS_MACHINE EM_AARCH64
#elif defined(__powerpc64__)
#define ELF_THIS_MACHINE EM_PPC64
#else
#define ELF_THIS_MACHINE EM_NONE /* Left for the system loader to judge. */
#endif

typedef ElfW(Ehdr) elf_header;
typedef ElfW(Phdr) elf_segment;
typedef ElfW(Dyn) elf_tag;
typedef ElfW(Sym) elf_symbol;

/* The tables are offsets into the file; 0 when absent. */
typedef struct {
    file_view file;
    elf_header header;
    uint64_t dynamic, dynamic_count;
    uint64_t strings, symbols, gnu_hash, sysv_hash, symbol_versions, needed_versions;
} elf_image;

enum { ELF_MOST_SEGMENTS = 256, ELF_MOST_TAGS = 4096, ELF_MOST_VERSIONS = 256 };

static bool elf_holds(const elf_image *image, uint64_t offset, uint64_t size)
{
    return offset <= image->file.size && size <= image->file.size - offset;
}

static bool elf_read(const elf_image *image, uint64_t offset, void *into, size_t size)
{
    if (!elf_holds(image, offset, size)) return false;
    memcpy(into, image->file.data + offset, size);
    return true;
}

#define ELF_READ_ITEM(image, table, index, item) \
    elf_read(image, (table) + (uint64_t)(index) * sizeof *(item), item, sizeof *(item))

static uint64_t elf_offset_of(const elf_image *image, uint64_t address)
{
    elf_segment segment;
    for (int i = 0; i < image->header.e_phnum && ELF_READ_ITEM(image, image->header.e_phoff, i, &segment); i++)
        if (segment.p_type == PT_LOAD && address >= segment.p_vaddr && address - segment.p_vaddr < segment.p_filesz)
            return segment.p_offset + (address - segment.p_vaddr);
    return 0;
}

/* The value of the nth tag of one kind. */
static bool elf_find_tag(const elf_image *image, long kind, int nth, uint64_t *value)
{
    elf_tag tag;
    for (uint64_t i = 0; i < image->dynamic_count && ELF_READ_ITEM(image, image->dynamic, i, &tag) && tag.d_tag; i++) {
        if (tag.d_tag != kind || nth-- > 0) continue;
        *value = tag.d_un.d_val;
        return true;
    }
    return false;
}

static uint64_t elf_table(const elf_image *image, long kind)
{
    uint64_t address;
    return elf_find_tag(image, kind, 0, &address) ? elf_offset_of(image, address) : 0;
}

/* Never NULL: a string that is not in the file reads as empty. */
static const char *elf_string(const elf_image *image, uint64_t index)
{
    uint64_t offset = image->strings + index;
    if (offset >= image->file.size) return "";
    const char *text = (const char *)image->file.data + offset;
    return memchr(text, 0, image->file.size - offset) ? text : "";
}

/* Returns NULL, or what is wrong with the file. A file cut short would kill dlopen() with SIGBUS. */
static const char *elf_parse(elf_image *image, file_view file)
{
    static const char cut_short[] = "is cut short", other_cpu[] = "is built for another CPU";
    static const char not_a_library[] = "is not a shared library";
    const uint16_t one = 1;
    *image = (elf_image){.file = file};
    const elf_header *header = &image->header;
    if (file.size >= SELFMAG && memcmp(file.data, ELFMAG, SELFMAG) != 0) return not_a_library;
    if (!elf_read(image, 0, &image->header, sizeof image->header)) return cut_short;
    if (header->e_ident[EI_CLASS] != (sizeof(void *) == 8 ? ELFCLASS64 : ELFCLASS32) ||
        header->e_ident[EI_DATA] != (*(const char *)&one ? ELFDATA2LSB : ELFDATA2MSB) ||
        (ELF_THIS_MACHINE != EM_NONE && header->e_machine != ELF_THIS_MACHINE))
        return other_cpu;
    if (header->e_type != ET_DYN || header->e_phentsize != sizeof(elf_segment) || header->e_phnum > ELF_MOST_SEGMENTS)
        return not_a_library;

    for (int i = 0; i < header->e_phnum; i++) {
        elf_segment segment;
        if (!ELF_READ_ITEM(image, header->e_phoff, i, &segment)) return cut_short;
        if (segment.p_type != PT_LOAD && segment.p_type != PT_DYNAMIC) continue;
        if (!elf_holds(image, segment.p_offset, segment.p_filesz)) return cut_short;
        if (segment.p_type == PT_LOAD) continue;
        image->dynamic = segment.p_offset;
        image->dynamic_count = segment.p_filesz / sizeof(elf_tag);
        if (image->dynamic_count > ELF_MOST_TAGS) image->dynamic_count = ELF_MOST_TAGS;
    }
    image->strings = elf_table(image, DT_STRTAB);
    image->symbols = elf_table(image, DT_SYMTAB);
    image->gnu_hash = elf_table(image, DT_GNU_HASH);
    image->sysv_hash = elf_table(image, DT_HASH);
    image->symbol_versions = elf_table(image, DT_VERSYM);
    image->needed_versions = elf_table(image, DT_VERNEED);
    return image->strings && image->symbols && (image->gnu_hash || image->sysv_hash) ? NULL : "is damaged";
}

/* The nth string of one kind, such as DT_NEEDED; NULL past the last. */
static const char *elf_name(const elf_image *image, long kind, int nth)
{
    uint64_t index;
    return elf_find_tag(image, kind, nth, &index) ? elf_string(image, index) : NULL;
}

static uint32_t elf_word(const elf_image *image, uint64_t table, uint64_t index)
{
    uint32_t word;
    return ELF_READ_ITEM(image, table, index, &word) ? word : 0;
}

static uint32_t elf_sysv_hash(const char *name)
{
    uint32_t hash = 0;
    for (; *name; name++) {
        hash = (hash << 4) + (unsigned char)*name;
        hash = (hash ^ ((hash & 0xf0000000u) >> 24)) & 0x0fffffffu;
    }
    return hash;
}

typedef struct {
    uint64_t bucket_count, first_symbol, buckets, chains;
} elf_gnu_table;

static elf_gnu_table elf_gnu_layout(const elf_image *image)
{
    elf_gnu_table table = {elf_word(image, image->gnu_hash, 0), elf_word(image, image->gnu_hash, 1), 0, 0};
    table.buckets = image->gnu_hash + 16 + (uint64_t)elf_word(image, image->gnu_hash, 2) * sizeof(ElfW(Addr));
    table.chains = table.buckets + table.bucket_count * 4;
    return table;
}

static bool elf_ends_chain(const elf_image *image, const elf_gnu_table *table, uint64_t index)
{
    uint32_t link;
    return index < table->first_symbol || !ELF_READ_ITEM(image, table->chains, index - table->first_symbol, &link) ||
           (link & 1);
}

static bool elf_defines(const elf_image *image, uint64_t index, const char *name, elf_symbol *symbol)
{
    return ELF_READ_ITEM(image, image->symbols, index, symbol) && symbol->st_shndx != SHN_UNDEF &&
           strcmp(elf_string(image, symbol->st_name), name) == 0;
}

static bool elf_find_export(const elf_image *image, const char *name, elf_symbol *symbol)
{
    if (image->gnu_hash) {
        elf_gnu_table table = elf_gnu_layout(image);
        uint32_t hash = 5381;
        for (const char *letter = name; *letter; letter++) hash = hash * 33 + (unsigned char)*letter;
        for (uint64_t i = table.bucket_count ? elf_word(image, table.buckets, hash % table.bucket_count) : 0; i; i++) {
            if (elf_defines(image, i, name, symbol)) return true;
            if (elf_ends_chain(image, &table, i)) break;
        }
        return false;
    }
    uint64_t buckets = elf_word(image, image->sysv_hash, 0), steps = image->file.size / sizeof *symbol;
    uint64_t i = buckets ? elf_word(image, image->sysv_hash, 2 + elf_sysv_hash(name) % buckets) : 0;
    for (; i && steps--; i = elf_word(image, image->sysv_hash, 2 + buckets + i))
        if (elf_defines(image, i, name, symbol)) return true;
    return false;
}

/* Only the hash tables tell how many symbols there are. */
static uint64_t elf_symbol_count(const elf_image *image)
{
    uint64_t count = 0, most = image->file.size / sizeof(elf_symbol);
    if (image->gnu_hash) {
        elf_gnu_table table = elf_gnu_layout(image);
        for (uint64_t i = 0; i < table.bucket_count && i < image->file.size / 4; i++)
            if (elf_word(image, table.buckets, i) > count) count = elf_word(image, table.buckets, i);
        while (!elf_ends_chain(image, &table, count)) count++;
        count = count ? count + 1 : table.first_symbol;
    } else {
        count = elf_word(image, image->sysv_hash, 1);
    }
    return count < most ? count : most;
}

static bool elf_read_export(const elf_image *image, const char *name, void *into, size_t size)
{
    elf_symbol symbol;
    uint64_t offset = elf_find_export(image, name, &symbol) ? elf_offset_of(image, symbol.st_value) : 0;
    return offset && symbol.st_size == size && elf_read(image, offset, into, size);
}

/* The number that marks the symbols `image` takes from the library `soname`; 0 when they carry none. */
static unsigned elf_version_mark(const elf_image *image, const char *soname)
{
    ElfW(Verneed) need;
    ElfW(Vernaux) version;
    uint64_t offset = image->needed_versions;
    for (int i = 0; offset && i < ELF_MOST_VERSIONS && elf_read(image, offset, &need, sizeof need); i++) {
        if (strcmp(elf_string(image, need.vn_file), soname) == 0)
            return elf_read(image, offset + need.vn_aux, &version, sizeof version) ? version.vna_other : 0;
        offset = need.vn_next ? offset + need.vn_next : 0;
    }
    return 0;
}

/* A symbol that `image` takes from the library `soname` and that `provider` does not export; or NULL. */
static const char *elf_unmet_import(const elf_image *image, const char *soname, const elf_image *provider)
{
    unsigned wanted = image->symbol_versions ? elf_version_mark(image, soname) : 0;
    for (uint64_t i = wanted ? elf_symbol_count(image) : 0; i-- > 0;) {
        uint16_t mark;
        elf_symbol symbol, found;
        if (ELF_READ_ITEM(image, image->symbol_versions, i, &mark) && mark == wanted &&
            ELF_READ_ITEM(image, image->symbols, i, &symbol) && ELF64_ST_BIND(symbol.st_info) != STB_WEAK &&
            !elf_find_export(provider, elf_string(image, symbol.st_name), &found))
            return elf_string(image, symbol.st_name);
    }
    return NULL;
}

#endif
