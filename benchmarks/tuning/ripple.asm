; Reads of video memory: water on two halves of the screen, with a table lookup.
; expect: 8369
%define FRAMES 12000
%include "frame.inc"
frame:  push ds
        push es
        pop ds
        imul bx, bp, 7919
        and bx, 3FFFh
        mov byte [bx + 640], 127
        mov si, 320
        mov di, 32320
        test bp, 1
        jz .swapped
        xchg si, di
.swapped: mov cx, 31360
        mov bx, damping
.cell:  mov al, [si - 1]
        add al, [si + 1]
        add al, [si - 320]
        add al, [si + 320]
        sar al, 1
        sub al, [di]
        cs xlatb
        stosb
        inc si
        loop .cell
        pop ds
        ret
damping:
%assign i 0
%rep 256
        db i - i / 32 + i / 128 * 8 & 0FFh
%assign i i + 1
%endrep
