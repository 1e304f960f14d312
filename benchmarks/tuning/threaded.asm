; Threaded code: 128 small words, each of which jumps to the next.
; expect: C7C2
%define FRAMES 600
%include "frame.inc"
frame:  mov bx, bp
.again: mov si, thread
        lodsw
        jmp ax
.end:   cmp di, 64000
        jb .again
        ret
%assign i 0
%rep 128
word%[i]:
%if i % 4 == 0
        add bx, i * 77
%elif i % 4 == 1
        rol bx, i % 7 + 1
%elif i % 4 == 2
        xor bl, bh
%else
        mov al, bl
        stosb
%endif
        lodsw
        jmp ax
%assign i i + 1
%endrep
thread:
%assign i 0
%rep 512
%assign j (i * 37 + i / 128 * 4) % 128
        dw word%[j]
%assign i i + 1
%endrep
        dw frame.end
